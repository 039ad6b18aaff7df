"""What the modes for a solo game and for a challenge both put on the table."""

from functools import partial

from game.i18n import tr, trn
from game.play.rewards.stars import STAR_RULE, stars_in_reach
from game.play.session import Session
from game.play.solo import SoloPlay
from game.play.wording import clock_text
from game.solver.worker import Runner
from game.store.library import Library
from game.ui.routes import Routes
from game.ui.scene import Stage
from game.ui.table.bar import Info
from game.ui.table.help import REWIND_KEY
from game.ui.widgets.buttons import Button, Style
from game.ui.widgets.dialogs import Option, full_screen_option


def solo_play(library: Library, runner: Runner, session: Session) -> SoloPlay:
    def save(session: Session) -> None:
        if library.settings.name_asked:
            session.player = library.settings.name
        library.save(session)

    return SoloPlay(session, runner, save)


def step(stage: Stage, play: SoloPlay, seconds: float, *, in_front: bool, hands_full: bool) -> bool:
    changed = play.find_par()
    if in_front:
        changed |= play.update(
            seconds,
            stage.pace or 1,
            hands_full=hands_full,
            focused=stage.focused,
            indicator=stage.settings.indicator,
        )
    return changed


def info(stage: Stage, session: Session, title: str, subtitle: str) -> Info:
    settings = stage.settings
    moves = trn("{count:,} move", "{count:,} moves", session.move_count)
    if session.par and not settings.hide_score:
        moves = tr("{moves} · par {par}", moves=moves, par=session.par)
    return Info(title, subtitle, "" if settings.hide_clock else clock_text(session.seconds), moves)


def star_rule(stage: Stage, session: Session) -> str:
    """For a menu, where there are stars to explain."""
    return "" if stage.settings.hide_score or stars_in_reach(session) is None else STAR_RULE


def ways_back(play: SoloPlay) -> list[Button]:
    """For a banner at a dead end."""
    buttons = [Button(tr("Undo"), play.gameplay.undo, "undo", enabled=play.session.played > 0)]
    if play.may_rewind:
        rewind = play.assistant.rewind
        buttons.append(Button(tr("Rewind"), rewind, "rewind", Style.PRIMARY, key=REWIND_KEY))
    return buttons


def last_options(stage: Stage, go: Routes, session: Session) -> list[Option]:
    """Those with which the menu ends."""
    return [
        # Translators: A button: copy or save the game.
        Option(tr("Share"), partial(go.share, session), "share"),
        Option(tr("How to play"), partial(go.help, session.variant), "help"),
        Option(tr("Settings"), go.settings, "settings"),
        *full_screen_option(stage),
        Option(tr("Main menu"), go.menu, "home"),
        *([Option(tr("Quit"), go.quit, "quit")] if stage.host.can_quit else []),
    ]
