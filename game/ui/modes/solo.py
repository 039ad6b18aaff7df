"""An ordinary game or a daily deal."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.i18n import joined, tr, trc
from game.play.dealer import Dealer
from game.play.gameplay import Tone
from game.play.rewards.scales import Scale
from game.play.rewards.stars import stars_in_reach
from game.play.session import Session
from game.play.tailwind.wind import EFFECT
from game.play.wording import GRADE_NAMES, occasion_text, progress_text
from game.solver.worker import Runner
from game.store.library import Library
from game.ui.input.intents import Action
from game.ui.modes import alone
from game.ui.modes.offer import AutoHomeOffer, LessonOffer
from game.ui.routes import Centres, Routes
from game.ui.scene import Stage
from game.ui.table.adviser import adviser_option
from game.ui.table.bar import Info, bar_button
from game.ui.table.help import REWIND_KEY
from game.ui.table.mode import Mode, Offers
from game.ui.table.notices import Banner, setback_banner
from game.ui.widgets.base import Callback
from game.ui.widgets.buttons import Button, Style
from game.ui.widgets.dialogs import Option, Options, confirm

_FIGURES_WIDTH = 160  # of the score and the clock, beside the title
_BAD_LUCK = tr("Bad luck. Go back and play with Tailwind?")
_STARS_LEFT = tr("Tailwind leaves two stars within reach, and Rewind one.")
_RESTART_WITH_WIND = tr(
    "The cards that you have seen stay in their places. Any help from Tailwind so far still counts."
)
_AT_THE_START = {
    True: tr("Winnable at the start"),
    False: tr("Could never be won"),
    None: tr("Not proved winnable"),
}


class SoloMode(Mode):
    offers = Offers(score=True)

    def __init__(
        self,
        stage: Stage,
        go: Routes,
        session: Session,
        library: Library,
        runner: Runner,
        dealer: Dealer,
    ) -> None:
        self._play = alone.solo_play(library, runner, session)
        super().__init__(self._play.gameplay)
        self.assistant = self._play.assistant
        self._stage = stage
        self._go = go
        self._library = library
        self._dealer = dealer
        self._offer = LessonOffer(stage, go, session)
        self._auto_home = AutoHomeOffer(stage, session)

    def open_menu(self) -> None:
        stage = self._stage
        session = self.session
        assistant = self._play.assistant
        options = [
            Option(tr("Resume"), None, "play"),
            Option(tr("New Game"), self._new_game, "new"),
            Option(tr("Restart"), self._restart, "restart"),
            Option(tr("Choose a deal"), partial(self._go.game_page, session.variant), "number"),
            adviser_option(stage, session, assistant),
            Option(tr("Show me"), assistant.show_me, "hint"),
            Option(tr("Rewind"), assistant.rewind, "rewind", enabled=session.played > 0),
            # Translators: Find the move that lost the game. A button.
            Option(tr("Review"), self._review, "compass", enabled=session.played > 0),
            *alone.last_options(stage, self._go, session),
        ]
        footnote = alone.star_rule(stage, session)
        stage.push(Options(stage, tr("Paused"), progress_text(session), options, footnote=footnote))

    def buttons(self) -> Sequence[Button]:
        return [
            bar_button(trc("new game, on the bar", "New"), self._new_game, "new"),
            bar_button(tr("Restart"), self._restart, "restart"),
        ]

    def commands(self) -> Mapping[Action, Callback]:
        copy = partial(self._go.copy_game, self.session)
        return {Action.NEW: self._new_game, Action.COPY: copy}

    def info(self) -> Info:
        session = self.session
        painter = self._stage.painter
        title: str = joined(" · ", [session.variant.name, occasion_text(session)])
        fact: str = _AT_THE_START[session.winnable]
        if painter.width(title, 17) > painter.screen.width - painter.px(_FIGURES_WIDTH):
            title = session.variant.name
            fact = occasion_text(session) if session.winnable else fact
        subtitle = joined(" · ", [fact, GRADE_NAMES[session.grade]]) if session.grade else fact
        if session.wind:
            # Translators: A kind of help: hidden cards move in your favour.
            subtitle = joined(" · ", [tr("Tailwind"), subtitle])
        return alone.info(self._stage, session, title, subtitle)

    @property
    def scale(self) -> Scale:
        return self._stage.settings.scale_of(self.session.variant)

    def banner(self) -> Banner | None:
        play = self._play
        if not (setback := play.setback(knows_verdict=self._stage.settings.indicator)):
            return self._offer.banner() or self._auto_home.banner()
        buttons = alone.ways_back(play)
        if play.may_rewind:
            buttons.append(Button(tr("Review"), self._review, "compass"))
        buttons.append(Button(tr("New Game"), self._new_game, "new"))
        banner = setback_banner(setback, self.session.winnable, buttons)
        if play.has_second_chance:
            return banner._replace(text=_BAD_LUCK, buttons=self._with_tailwind(buttons))
        return banner

    def layout_key(self) -> object:
        assistant = self._play.assistant
        offer = self._play.has_second_chance
        return assistant.verdict, assistant.told_lost, self.session.winnable, offer

    def update(self, seconds: float, *, in_front: bool, hands_full: bool) -> bool:
        self.session.minds_redeals = self.scale in (Scale.STANDARD, Scale.TIMED)
        if in_front and not self.session.is_over:
            self._dealer.refill(self.session.variant)
        return alone.step(
            self._stage, self._play, seconds, in_front=in_front, hands_full=hands_full
        )

    def keep_watch(self) -> None:
        self._play.find_par()

    @property
    def has_ended(self) -> bool:
        return self.session.is_over

    def follow(self, centres: Centres) -> None:
        from game.ui.modes.solo_report import SoloReport  # these load all the achievements
        from game.ui.table.result import ResultScreen

        report = SoloReport(self._stage, self._go, self._library, self.session, self._take_back)
        self._stage.push(ResultScreen(self._stage, self._library, report, centres))

    def close(self) -> None:
        self._play.close()

    def _take_back(self) -> None:
        self.gameplay.undo()
        self.gameplay.say(tr("The result stands. Restart for a new attempt."), Tone.QUIET)

    def _with_tailwind(self, buttons: Sequence[Button]) -> list[Button]:
        """It comes late, so it takes Rewind's place and moves no other button."""
        offer = Button(tr("Tailwind"), self._offer_tailwind, "wind", Style.PRIMARY)
        return [offer if each.key == REWIND_KEY else each for each in buttons]

    def _offer_tailwind(self) -> None:
        play = self._play
        options = [
            Option(
                tr("Play on with Tailwind"),
                lambda: play.take_second_chance(self._library.last_attempts_at(self.session)),
                "wind",
                tr("From the unlucky move"),
            ),
            Option(
                tr("Rewind without it"), play.assistant.rewind, "rewind", tr("To the same move")
            ),
            Option(tr("Cancel")),
        ]
        stars_at_stake = (
            not self._stage.settings.hide_score and (stars_in_reach(self.session) or 0) > 1
        )
        footnote = _STARS_LEFT if stars_at_stake else ""
        self._stage.push(Options(self._stage, tr("Tailwind"), EFFECT, options, footnote=footnote))

    def _new_game(self) -> None:
        self._go.new_game(self.session.variant)

    def _review(self) -> None:
        self._play.assistant.dismiss()
        self._play.rest()
        self._go.replay(self.session.snapshot(), at_end=True, reviewing=True)

    def _restart_words(self) -> str:
        stage = self._stage
        has_stars = alone.star_rule(stage, self.session) and not stage.settings.indicator
        if has_stars and self.session.winnable is not False:
            return tr("The same cards are dealt again, and all three stars are within reach.")
        return tr("The same cards are dealt again. This attempt stays in your history.")

    def _restart(self) -> None:
        def start_again() -> None:
            self._go.table(self.session.branch(0))

        if self.session.under_way:
            words = _RESTART_WITH_WIND if self.session.wind else self._restart_words()
            confirm(self._stage, tr("Restart this deal?"), words, tr("Restart"), start_again)
        else:
            start_again()
