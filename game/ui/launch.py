"""Opens the window, runs the game, and sees that an unexpected error loses nothing."""

import gc
import signal
from contextlib import closing, suppress

import pygame

from game.host.interface import Host
from game.i18n import joined, tr, translated
from game.play.recording import saved_record
from game.play.session import Session
from game.rules.state import Variant
from game.rules.variants import VARIANTS
from game.store.crashes import log_crash
from game.store.drawings import Drawings
from game.store.files import data_folder
from game.store.household import Household
from game.ui.app import App
from game.ui.art import svg
from game.ui.loop import Loop
from game.ui.router import Router
from game.ui.window import TITLE, NoDisplayError, Window, start_video


class LaunchError(Exception):
    def __init__(self, message: str, exit_status: int) -> None:
        super().__init__(message)
        self.exit_status = exit_status


def open_app(host: Host, size: tuple[int, int] | None, name: str | None = None) -> App:
    """The window, with no scene yet, and the data of the player named or who played last."""
    try:
        household = Household(data_folder())
    except OSError as error:
        raise LaunchError(str(error), 1) from None
    player = household.choose(name)
    try:
        start_video()
        library = household.play_as(player, host.new_writer)
        window = Window(library.settings, size, host.video)
    except (NoDisplayError, pygame.error) as error:
        advice = "Commands such as show and solve work without one."
        raise LaunchError(
            f"there is no display to open a window on: {error}. {advice}", 2
        ) from None
    return App(host, household, library, window)


def start(app: App, wanted: Session | Variant | str | None) -> Router:
    """Show a session, a game's latest save, what a link names, or the menu. A `Loop` goes on."""
    router = Router(app)
    router.start(wanted)
    app.draw(0.0)
    app.start_devices()
    return router


def launch(
    host: Host,
    wanted: Session | Variant | None,
    size: tuple[int, int] | None,
    name: str | None = None,
) -> None:
    """Run the game until it ends."""
    app = open_app(host, size, name)
    stops = (signal.SIGINT, signal.SIGTERM)
    handlers = {stop: signal.signal(stop, lambda *_: app.quit()) for stop in stops}
    try:
        _start_with_kept_drawings(app, wanted)
        gc.freeze()  # or a full collection would spend a frame on all that was imported
        gc.enable()
        Loop(app).run()
    except Exception as error:
        raise LaunchError(_after_crash(app, error), 1) from None
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler or signal.SIG_DFL)
    app.close()
    pygame.quit()


def _start_with_kept_drawings(app: App, wanted: Session | Variant | None) -> None:
    with closing(Drawings(app.household.home)) as drawings, svg.reusing(drawings):
        start(app, wanted)
    app.library.writer.submit(Drawings, drawings.write)


def _after_crash(app: App, error: Exception) -> str:
    library = app.library
    record = ""
    with suppress(Exception):
        if session := library.latest(VARIANTS[app.settings.game]):
            record = saved_record(session).text()
            library.save(session)
    saved = library.writer.flush()
    with suppress(Exception):
        app.close()
    log = log_crash(app.household.home, error, record)
    sentences = [
        tr(
            "Sorry, something went wrong ({error}) and the game has to close.",
            error=type(error).__name__,
        ),
        tr("Your game is saved.") if saved else tr("Your game could not be saved."),
        tr("The details are in {path}", path=log) if log else tr("No log could be written."),
    ]
    return joined(" ", sentences)


def show_error(message: str) -> None:
    """For a player who has no terminal to read. It waits until it is dismissed."""
    if pygame.display.get_init() and pygame.display.get_driver() not in ("dummy", "offscreen"):
        with suppress(pygame.error):
            pygame.display.message_box(TITLE, translated(message).replace(". ", ".\n"), "error")
