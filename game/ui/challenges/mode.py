"""A puzzle, or a stop of the voyage other than a race: a game with a goal."""

from collections.abc import Mapping, Sequence
from functools import partial

from pygame import Rect

from game.i18n import joined, tr
from game.play.challenges.goals import Goal, Kind
from game.play.challenges.refutation import Refutation
from game.play.challenges.voyage import Challenge, Stop
from game.play.gameplay import Tone
from game.play.session import Ending, Session
from game.solver.worker import Runner
from game.store.library import Library
from game.ui.challenges import goal_strip
from game.ui.challenges.report import ChallengeReport
from game.ui.challenges.ways import Ways
from game.ui.input.intents import Action, Hover, Intent, Release
from game.ui.modes import alone
from game.ui.modes.offer import LessonOffer
from game.ui.routes import Centres, Routes
from game.ui.scene import Stage
from game.ui.table.adviser import adviser_option
from game.ui.table.bar import Info, bar_button
from game.ui.table.marks import Marks
from game.ui.table.mode import Mode, Offers
from game.ui.table.notices import Banner, setback_banner
from game.ui.table.result import ResultScreen
from game.ui.widgets.base import Callback
from game.ui.widgets.buttons import Button, Style
from game.ui.widgets.dialogs import Option, Options, confirm

_TAKE_BACK = (Action.UNDO, Action.REDO, Action.REWIND)


class ChallengeMode(Mode):
    def __init__(
        self,
        stage: Stage,
        go: Routes,
        session: Session,
        library: Library,
        runner: Runner,
        ways: Ways,
        challenge: Challenge,
    ) -> None:
        self._play = alone.solo_play(library, runner, session)
        super().__init__(self._play.gameplay)
        self.assistant = self._play.assistant
        self._stage = stage
        self._go = go
        self._library = library
        self._ways = ways
        self._challenge = challenge
        self._goal = goal = Goal(Kind.WIN) if session.playing_on else challenge.goal
        self._offer = LessonOffer(stage, go, session)
        self._strip = Rect()
        self._failure = goal.failure(session)
        self.refutation = challenge.puzzle and Refutation(self.gameplay, challenge.puzzle)
        self.offers = Offers(undo=goal.allows_undo, score=True)
        if challenge.puzzle:
            self.offers = Offers(score=True, deal="", ice=True)
        self.assistant.challenge = None if session.playing_on else challenge

    def open_menu(self) -> None:
        stage = self._stage
        session = self.session
        challenge = self._challenge
        assistant = self._play.assistant
        onward = self._ways.following(challenge)
        options = [
            # Translators: Go on with a paused game.
            Option(tr("Resume"), None, "play"),
            Option(tr("Restart"), self._restart, "restart"),
            Option(
                # Translators: Go on without this lesson, stop or board.
                tr("Skip"),
                partial(self._ways.show, onward) if onward else None,
                "last",
                enabled=bool(onward),
            ),
            self._way_out(),
            adviser_option(stage, session, assistant),
            # Translators: The game plays the winning line by itself.
            Option(tr("Show me"), assistant.show_me, "hint"),
            Option(
                # Translators: Go back to the last position that can be won.
                tr("Rewind"),
                assistant.rewind,
                "rewind",
                enabled=self.may_undo and session.played > 0,
            ),
            *alone.last_options(stage, self._go, session),
        ]
        words = joined(" · ", [challenge.title, self._goal.text])
        footnote = self._ways.skip_advice(challenge) or alone.star_rule(stage, session)
        stage.push(Options(stage, tr("Paused"), words, options, footnote=footnote))

    def buttons(self) -> Sequence[Button]:
        way_out = self._way_out()
        return [
            bar_button(way_out.label, self._leave, way_out.icon),
            bar_button(tr("Restart"), self._restart, "restart"),
        ]

    def commands(self) -> Mapping[Action, Callback]:
        commands: dict[Action, Callback] = {
            Action.NEW: self._leave,
            Action.COPY: partial(self._go.copy_game, self.session),
        }
        if not self.offers.undo:
            words = tr("There is no undo at this stop. Restart to try again.")
            commands |= dict.fromkeys(_TAKE_BACK, partial(self.gameplay.say, words, Tone.QUIET))
        return commands

    def takes(self, intent: Intent) -> bool:
        if self.session.is_over:
            return True  # the last cards are landing
        if not (self.refutation and self.refutation.showing) or isinstance(intent, Hover | Release):
            return False
        if intent is not Action.LET_GO:
            self.refutation.take_back()
        return True

    @property
    def sends_cards_home(self) -> bool:
        return not self.refutation or self.refutation.found

    @property
    def is_scoring(self) -> bool:
        return not (self.refutation and self.refutation.showing)

    def info(self) -> Info:
        challenge = self._challenge
        title = challenge.place if isinstance(challenge, Stop) else challenge.title
        return alone.info(self._stage, self.session, title, challenge.variant.name)

    def banner(self) -> Banner | None:
        session = self.session
        if session.is_over or not self.is_scoring:
            return None
        if failure := self._goal.failure(session):
            return self._failure_banner(failure)
        # A puzzle hides nothing, so being told that a move loses is no help.
        knows = self.refutation.found if self.refutation else self._stage.settings.indicator
        if not (setback := self._play.setback(knows_verdict=knows)):
            return self._offer.banner()
        if self.may_undo:
            return setback_banner(setback, True, self._with_ways_on(alone.ways_back(self._play)))
        advice = self._ways.skip_advice(self._challenge)
        banner = setback_banner(setback, True, self._with_ways_on([]))
        return banner._replace(text=advice or tr("The cards will lie the same way next time."))

    def mark(self, marks: Marks) -> None:
        if self.refutation and not (marks.blunder or marks.advised):
            marks.blunder = self.refutation.failed

    def make_room(self, table: Rect) -> Rect:
        self._strip, cards = goal_strip.split(self._stage.painter, table)
        return cards

    def goal_words(self) -> tuple[str, str]:
        goal = self._goal
        if self.session.playing_on:
            return tr("Finish the deal"), tr("The goal is met, and your stars are kept.")
        if self.refutation and self.refutation.found:
            return tr("Found it. Now win"), tr("You will be told if a move loses.")
        if self.refutation and any(self.session.state.hidden):
            return goal.text, tr("A card under ice is face down until it is uncovered.")
        return goal.text, goal.advice

    def draw(self) -> None:
        progress = self._goal.progress(self.session)
        painter = self._stage.painter
        goal_strip.draw_goal(painter, self._strip, self._goal.kind, *self.goal_words(), progress)

    def layout_key(self) -> object:
        assistant = self._play.assistant
        return assistant.verdict, assistant.told_lost, self._failure

    def update(self, seconds: float, *, in_front: bool, hands_full: bool) -> bool:
        stage = self._stage
        changed = alone.step(stage, self._play, seconds, in_front=in_front, hands_full=hands_full)
        if self.refutation and in_front:
            changed |= self.refutation.update(seconds)
        failure = "" if self.session.is_over else self._goal.failure(self.session)
        if failure and not self._failure:
            stage.sounds.play("dead-end")
        self._failure = failure
        return changed

    @property
    def has_ended(self) -> bool:
        return self.session.is_over

    def follow(self, centres: Centres) -> None:
        session = self.session
        failure = self._goal.failure(session)
        finish = None
        if session.ending is Ending.WON and not session.state.won:
            finish = partial(self._ways.play_on, self._challenge, session)
        report = ChallengeReport(self._ways, self._challenge, session, failure, finish)
        dancers = centres if session.state.won else {}
        self._stage.push(ResultScreen(self._stage, self._library, report, dancers))

    def close(self) -> None:
        self._play.close()

    def _way_out(self) -> Option:
        if isinstance(self._challenge, Stop):
            return Option(tr("Map"), self._leave, "ship")
        return Option(tr("Puzzles"), self._leave, "puzzle")

    def _failure_banner(self, failure: str) -> Banner:
        advice = self._ways.skip_advice(self._challenge)
        if self._goal.kind is Kind.CLOCK or not self.may_undo:
            words = advice or tr("You know the cards better now.")
            return Banner(failure, words, self._with_ways_on([]))
        buttons = self._with_ways_on([Button(tr("Undo"), self.gameplay.undo, "undo")])
        return Banner(failure, advice or tr("Undo, and look for a shorter way."), buttons)

    def _with_ways_on(self, ways_back: Sequence[Button]) -> list[Button]:
        again = Button(tr("Try again"), partial(self._ways.try_again, self._challenge), "restart")
        if not any(button.style is Style.PRIMARY for button in ways_back):
            again.style = Style.PRIMARY
        buttons = [*ways_back, again]
        if isinstance(self._challenge, Stop) and (onward := self._ways.following(self._challenge)):
            buttons.append(Button(tr("Skip"), partial(self._ways.show, onward), "last"))
        return buttons

    def _leave(self) -> None:
        self._ways.leave(self._challenge)

    def _restart(self) -> None:
        again = partial(self._ways.try_again, self._challenge)
        if self.session.under_way and not self._failure:
            words = tr("The cards will lie the same way.")
            confirm(self._stage, tr("Start again?"), words, tr("Restart"), again)
        else:
            again()
