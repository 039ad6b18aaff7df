"""The ways from one screen to another. The menu is always at the bottom of the stack.

Every other screen is imported on the way to it, which keeps the launch quick.
"""

from collections.abc import Callable
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.i18n import tr
from game.i18n.dates import day_text
from game.play.dealer import WINNABLE, Dealer, daily_game
from game.play.family import Difference
from game.play.occasion import today
from game.play.session import Session
from game.play.tailwind.wind import follow_switch, keep_seen_cards
from game.rules.errors import RulesError
from game.rules.state import Classic, Variant
from game.rules.variants import VARIANTS
from game.solver.grading import Grade
from game.store.online import OnlineFile
from game.ui.app import App
from game.ui.routes import ChallengeRoutes, PlayerRoutes, Routes, StormRoutes
from game.ui.scene import Scene
from game.ui.scenes.menu import Menu
from game.ui.widgets.dialogs import Option, Options, confirm

if TYPE_CHECKING:
    from game.play.daily_grades import DailyGrades
    from game.ui.race.router import RaceRouter
    from game.ui.sofa.router import SofaRouter

_EASY_DEALS = 3  # at most, until a game has been won
_KEPT = tr("The game that you were playing is in History.")


def routes_of(app: App) -> Routes:
    """Each player has a router of their own, which their menu holds."""
    menu = app.scenes[0]
    assert isinstance(menu, Menu)
    return menu.go


class Router:
    """Makes each scene, and hands it what it needs."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._library = app.library
        self.dealer = Dealer(app.runner, app.library.spares, app.library.save_spares)
        self._quitting: Scene | None = None
        app.on_record = self.receive
        app.on_close = self.quit
        app.on_new_player = lambda: Router(app).start(None)

    @cached_property
    def races(self) -> "RaceRouter":
        from game.ui.race.router import RaceRouter

        return RaceRouter(self._app, self, self.dealer)

    @cached_property
    def challenges(self) -> ChallengeRoutes:
        from game.ui.challenges.router import ChallengeRouter

        return ChallengeRouter(self._app, self, self.races)

    @cached_property
    def storm(self) -> StormRoutes:
        from game.ui.storm.router import StormRouter

        return StormRouter(self._app, self)

    @cached_property
    def players(self) -> PlayerRoutes:
        from game.ui.players.router import PlayerRouter

        return PlayerRouter(self._app, partial(routes_of, self._app))

    @cached_property
    def _sofa(self) -> "SofaRouter":
        from game.ui.sofa.router import SofaRouter

        return SofaRouter(self._app, self, self.dealer)

    @cached_property
    def _daily_grades(self) -> "DailyGrades":
        from game.play.daily_grades import DailyGrades

        return DailyGrades(self._app.runner)

    def start(self, wanted: Session | Variant | str | None) -> None:
        """A `str` is a link."""
        app = self._app
        app.push(Menu(app, self, app.library, app.runner))
        if isinstance(wanted, str):
            self._follow(wanted)
        else:
            self._go_to(wanted)

    def menu(self) -> None:
        self._app.pop_to(self._app.scenes[0])

    def table(self, session: Session) -> None:
        """Put a game on the table. One that it replaces stays in the history, not yet lost."""
        left = self._library.displaced_by(session)
        self._show(session)
        if left and left.under_way and not (left.is_same_deal(session) or session.challenge):
            words = _KEPT
            if self._library.is_at_stake(left):
                words = tr("Your other game is in History. It counts as a loss once you move here.")
            self._app.toasts.say(words)

    def new_game(self, variant: Variant, *, asking: bool = True) -> None:
        latest = self._library.latest(variant)
        # A daily deal moves to its own save. A game left unasked is lost with a move in the next.
        if not asking or (latest and latest.daily):
            latest = None
        self._leaving(latest, tr("New Game"), lambda: self._show(self._dealt(variant)))

    def begin(self, session: Session) -> None:
        """Like `table`, but it asks before leaving a game under way, and resumes the same one."""
        if self._app.racing:  # from the replay of a round
            self.races.before_leaving(partial(self._begin, session))
        else:
            self._begin(session)

    def _begin(self, session: Session) -> None:
        latest = self._library.displaced_by(session)
        show = partial(self._show, session)
        if latest and latest.identity.name == session.identity.name:
            self._show(latest)
        elif latest and latest.is_same_deal(session) and latest.under_way and not session.turns:
            words = tr("You are playing it now. This attempt stays in your history.")
            confirm(self._app, tr("Restart this deal?"), words, tr("Restart"), show)
        elif latest and latest.is_same_deal(session):
            show()
        else:
            # Translators: A button: give up the game under way.
            self._leaving(latest, tr("Leave it"), show)

    def daily(self, variant: Variant, day: date | None = None) -> None:
        day = day or today()
        session = self._library.daily(variant, day) or daily_game(variant, day)
        if grade := self._daily_grades.of(variant, day):
            session.grade = grade.value
        self.begin(session)

    def receive(self, path: str | None) -> None:
        """Open a dropped game, picture or export or, with no path, what is on the clipboard."""
        from game.store.archive import is_meant_as_an_export
        from game.ui import sharing
        from game.ui.art.snapshots import is_meant_as_a_picture
        from game.ui.scenes.photo import offer_photo

        app = self._app
        picture = path and is_meant_as_a_picture(Path(path))
        export = path and is_meant_as_an_export(Path(path))
        if self._app.racing and export:
            app.toasts.say(tr("Leave the race first, to import progress"))
        elif path and export:
            self.players.offer_import(Path(path))
        elif self._app.racing and picture:
            app.toasts.say(tr("Leave the race first, to use a photograph"))
        elif self._app.racing:
            app.toasts.say(tr("Leave the race first, to open another game"))
        elif path and picture:
            offer_photo(app, Path(path))
        elif session := sharing.incoming(app, path, self._game_in_view):
            latest = app.library.unfinished(session.variant)
            if latest and latest.start == session.start and latest.moves == session.moves:
                app.toasts.say(tr("That is the game that you are playing"))
                session = latest
            if session.daily and session is not latest:
                self.daily(session.variant, session.daily)
            else:
                self._open(session)

    def share(self, session: Session) -> None:
        from game.ui import sharing

        sharing.share(self._app, self, session)

    def copy_game(self, session: Session) -> None:
        from game.ui import sharing

        sharing.copy_game(self._app, session)

    def more(self) -> None:
        from game.ui.scenes.more import More

        self._app.push(More(self._app, self))

    def game_page(self, variant: Variant) -> None:
        from game.ui.scenes.game_page import GamePage

        self._app.push(GamePage(self._app, self, self._library, variant))

    def today(self, day: date | None = None) -> None:
        from game.ui.scenes.today import TodayPage

        app = self._app
        app.push(TodayPage(app, self, app.library, self._daily_grades, day, self._game_in_view))

    def calendar(self) -> None:
        """The calendar and a day's board lead to each other, and must not pile up."""
        from game.ui.scenes.calendar import CalendarPage

        app = self._app
        if page := next((each for each in app.scenes if isinstance(each, CalendarPage)), None):
            app.pop_to(page)
        else:
            app.push(CalendarPage(app, self, app.library))

    def high_scores(self, variant: Variant | None = None) -> None:
        from game.ui.scenes.high_scores import HighScoresPage

        variant = variant or self._game_in_view
        self._app.push(HighScoresPage(self._app, self, variant))

    def achievements(self) -> None:
        from game.ui.scenes.achievements import AchievementsPage

        self._app.push(AchievementsPage(self._app, self, self._library))

    def sofa(self, variant: Variant) -> None:
        self._sofa.join(variant)

    def lesson(self, variant: Variant, difference: Difference | None = None) -> None:
        from game.ui.modes.lesson import LessonMode
        from game.ui.table.table import Table

        self._app.push(Table(self._app, self, LessonMode(self._app, variant, difference)))

    def replay(
        self,
        session: Session,
        rival: Session | None = None,
        *,
        at_end: bool = False,
        reviewing: bool = False,
    ) -> None:
        from game.ui.scenes.replay import Replay

        app = self._app
        sessions = [session, rival] if rival else [session]
        app.push(Replay(app, self, app.library, app.runner, sessions, at_end, reviewing))

    def help(self, variant: Variant | None = None) -> None:
        from game.ui.scenes.help import HelpPage

        if not any(isinstance(scene, HelpPage) for scene in self._app.scenes):
            variant = variant or self._game_in_view
            self._app.push(HelpPage(self._app, self, variant, with_lesson=not self._app.racing))

    def controls(self) -> None:
        from game.ui.scenes.controls import ControlsPage

        self._app.push(ControlsPage(self._app, self, self._app.devices.pads.signs))

    def settings(self) -> None:
        from game.ui.scenes.settings import SettingsPage

        self._app.push(SettingsPage(self._app, self, self._app.window, self._app.household.home))

    def looks(self) -> None:
        from game.ui.scenes.looks import LooksPage

        self._app.push(LooksPage(self._app, self, self._library.standing().stars))

    def statistics(self, variant: Variant | None = None) -> None:
        from game.ui.scenes.all_statistics import AllStatisticsPage
        from game.ui.scenes.statistics import StatisticsPage

        app = self._app
        if variant:
            app.push(StatisticsPage(app, self, app.library, variant))
        else:
            app.push(AllStatisticsPage(app, self, app.library))

    def history(self) -> None:
        from game.ui.scenes.history import HistoryPage

        self._app.push(HistoryPage(self._app, self, self._library))

    def quit(self) -> None:
        """It asks first if a race or moves would be lost. Closing the window again answers yes."""
        app = self._app
        if self._app.racing and self.races.asks_before_quitting():
            return
        if self._quitting in app.scenes or not (cause := app.library.unsaved()):
            app.quit()
            return
        words = tr("Your latest moves cannot be saved ({cause}), and would be lost.", cause=cause)
        options = [Option(tr("Keep playing")), Option(tr("Quit anyway"), app.quit)]
        self._quitting = Options(app, tr("Quit without saving?"), words, options)
        app.push(self._quitting)

    @property
    def _game_in_view(self) -> Variant:
        named = (scene.variant for scene in reversed(self._app.scenes) if scene.variant)
        return next(named, VARIANTS[self._app.settings.game])

    def _follow(self, link: str) -> None:
        from game.play.links import Daily, Ghost, destination, is_invitation
        from game.ui import sharing

        if is_invitation(link):
            self.races.follow(link)
            return
        try:
            found = destination(link)
        except RulesError as error:
            sharing.refuse(self._app, str(error))
            return
        match found:
            case Daily(variant, day):
                self.daily(variant, day)
            case Ghost(session):
                self.races.race_ghost(session)
            case _:
                self._go_to(found)

    def _go_to(self, wanted: Session | Variant | None) -> None:
        if isinstance(wanted, Variant):
            wanted = self._app.library.unfinished(wanted) or self._dealt(wanted)
        if wanted:
            self._open(wanted)
        elif OnlineFile(self._app.library).ticket():
            self.races.offer_return()

    def _open(self, session: Session) -> None:
        """A game that is already won is there to be watched, and takes no other's place."""
        if session.state.won:
            self.replay(session)
            return
        left = self._library.displaced_by(session)
        self.table(session)
        if left and left is not session and left.under_way and left.is_same_deal(session):
            self._app.toasts.say(_KEPT)  # `table` takes it for a restart

    def _show(self, session: Session) -> None:
        if session.challenge:
            self.challenges.resume(session)
            return
        from game.ui.modes.solo import SoloMode
        from game.ui.table.table import Table

        app = self._app
        self.menu()
        follow_switch(session, session.variant.key in app.settings.tailwind.split())
        for other in app.library.last_attempts_at(session) if session.wind else ():
            keep_seen_cards(session, other)
        app.library.take_up(session)
        app.settings_changed()
        kind = SoloMode
        if session.variant.classic is Classic.VEGAS:
            from game.ui.modes.vegas import VegasMode

            kind = VegasMode
        mode = kind(app, self, session, app.library, app.runner, self.dealer)
        app.push(Table(app, self, mode))

    def _dealt(self, variant: Variant) -> Session:
        kind = self._app.settings.deal_kind_of(variant)
        if kind == WINNABLE and not self._library.has_won_or_played(variant, _EASY_DEALS):
            kind = Grade.EASY
        return self.dealer.new_game(variant, kind)

    def _leaving(self, latest: Session | None, yes: str, action: Callable[[], None]) -> None:
        if not (latest and latest.under_way):
            action()
            return
        at_stake = self._library.is_at_stake(latest)

        def leave() -> None:
            if at_stake:
                self._library.leave(latest)
            action()

        words = tr("You can pick it up again from History.")
        if at_stake:
            words = tr(
                "You can pick it up again from History. Until you win it, it counts as a loss."
            )
        question = tr("Leave this game of {game}?", game=latest.variant.name)
        if latest.daily:
            question = tr("Leave the daily deal of {day}?", day=day_text(latest.daily))
        confirm(self._app, question, words, yes, leave)
