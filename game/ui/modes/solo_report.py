"""What the result screen says and offers after an ordinary game or a daily deal."""

from functools import partial

from game.i18n import joined, tr, trc, trn
from game.i18n.dates import day_text
from game.play.occasion import today
from game.play.rewards.attempt import attempt_of
from game.play.rewards.bank import Account
from game.play.rewards.dailies import result_text, streak
from game.play.rewards.standing import days_won
from game.play.rewards.stars import MOST_STARS, stars_in_reach
from game.play.session import Aid, Ending, Session
from game.play.wording import deal_text, money_text
from game.rules.state import Classic
from game.store.library import Library
from game.ui.input.intents import Action
from game.ui.routes import Routes
from game.ui.scene import Stage
from game.ui.sharing import copy
from game.ui.table.result import Cheer, Report, Words, time_and_moves
from game.ui.widgets.base import Callback
from game.ui.widgets.buttons import Button, Shape, Style

_AIDS = {
    # Translators: These follow "With", in a list.
    Aid.HINT: trc("help that was used", "hints"),
    Aid.COACH: trc("help that was used", "the coach"),
    Aid.INDICATOR: trc("help that was used", "Winnable?"),
    Aid.REWIND: trc("help that was used", "rewind"),
    Aid.SHOW_ME: trc("help that was used", "Show me"),
    Aid.REVIEW: trc("help that was used", "a review"),
    Aid.TAILWIND: trc("help that was used", "Tailwind"),
    Aid.SHARED: trc("help that was used", "a shared record"),
}
_FEW_GUSTS = {1: tr("Tailwind helped once."), 2: tr("Tailwind helped twice.")}
_PROMPTS = ((Action.ACCEPT, tr("Select")), (Action.UNDO, tr("Undo")), (Action.BACK, tr("Menu")))


def _wind_report(session: Session) -> str:
    if not session.wind:
        return ""
    gusts = len(session.gusts)
    if gusts:
        return _FEW_GUSTS.get(
            gusts, trn("Tailwind helped {count} time.", "Tailwind helped {count} times.", gusts)
        )
    if session.wind.second_chance:
        return tr("Tailwind gave you a second chance.")
    return tr("Tailwind was never needed.")


class SoloReport:
    def __init__(
        self, stage: Stage, go: Routes, library: Library, session: Session, undo: Callback
    ) -> None:
        self._stage = stage
        self._go = go
        self._library = library
        self._session = session
        self._undo_on_the_table = undo
        self._won = session.ending is Ending.WON
        self._bank = ""
        if session.variant.classic is Classic.VEGAS and not stage.settings.hide_score:
            balance = Account(library.standing(), session).balance
            self._bank = tr("The bank stands at {bank}.", bank=money_text(balance))

    def __call__(self) -> Report:
        commands: dict[Action, Callback] = {
            Action.UNDO: self._undo,
            Action.NEW: self._next_deal,
            Action.COPY: partial(self._go.copy_game, self._session),
        }
        return Report(
            Cheer.TRIUMPH if self._won else Cheer.QUIET,
            self._words(),
            self._choices(),
            self._go.menu,
            scored=self._session if self._won else None,
            commands=commands,
            prompts=_PROMPTS,
        )

    def _words(self) -> Words:
        session = self._session
        which = day_text(session.daily) if session.daily else deal_text(session.deal)
        if not self._won:
            note = joined(
                " · ", [session.variant.name, which, tr("Shown, so it is not counted as a win")]
            )
            return Words(tr("That is the solution"), note, series=self._bank)
        how = tr("With help") if session.aids else tr("Unaided")
        if aids := joined(", ", [name for aid, name in _AIDS.items() if aid in session.aids]):
            how = tr("With {aids}", aids=aids)
        return Words(
            tr("Daily deal won!") if session.daily else tr("You won!"),
            joined(" · ", [session.variant.name, which, how]),
            text=[_wind_report(session)],
            figures=time_and_moves(session),
            series=self._bank,
        )

    def _choices(self) -> list[list[Button]]:
        go = self._go
        session = self._session
        onward = [
            Button(
                tr("Next deal"), self._next_deal, "new", Style.PRIMARY if self._won else Style.PLAIN
            )
        ]
        if session.daily:
            onward.append(Button(tr("Daily deals"), partial(go.today, session.daily), "calendar"))
        rest = [
            Button(tr("Undo"), self._undo, "undo", enabled=session.played > 0),
            # Translators: Watch the game again. A button.
            Button(tr("Replay"), partial(go.replay, session), "play"),
            Button(tr("Share"), self._share, "share"),
            Button(tr("Menu"), go.menu, "home"),
        ]
        most = MOST_STARS - 1 if session.cards_moved else MOST_STARS
        if self._won and stars_in_reach(session) not in (None, most):
            rest.insert(1, Button(tr("Try again"), self._try_again, "restart"))
        for button in rest:
            button.shape = Shape.STACKED
        if self._won:
            return [onward, rest]
        return [
            [Button(tr("Try it yourself"), self._try_again, "restart", Style.PRIMARY)],
            onward,
            rest,
        ]

    def _share(self) -> None:
        session = self._session
        if session.daily and self._won:
            days = streak(days_won(self._library.standing().dailies), today())
            copy(self._stage, result_text(attempt_of(session), days), tr("Result copied"))
        else:
            self._go.share(session)

    def _try_again(self) -> None:
        self._go.table(self._session.branch(0))

    def _next_deal(self) -> None:
        self._go.new_game(self._session.variant)

    def _undo(self) -> None:
        if self._session.played:
            self._stage.pop()
            self._undo_on_the_table()
