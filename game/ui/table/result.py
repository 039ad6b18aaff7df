"""The one screen that follows an attempt. It is given its words, its figures and its choices."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from game.i18n import joined, number, tr
from game.play.rewards.attempt import attempt_of
from game.play.rivals import Bot
from game.play.session import Session
from game.play.wording import clock_text
from game.store.designs import Design, newly_unlocked
from game.store.library import Library
from game.ui.art.portraits import PLEASED, STARTLED, draw_portrait
from game.ui.fonts import Face
from game.ui.input.intents import Action, Intent
from game.ui.routes import Centres
from game.ui.scene import Stage
from game.ui.table.celebration import Celebration
from game.ui.table.sparks import Sparks
from game.ui.table.tally import Tally, toast_awards
from game.ui.table.unlock import Unlock
from game.ui.widgets.base import Callback
from game.ui.widgets.buttons import Button
from game.ui.widgets.figure import Figure
from game.ui.widgets.page import Announcement
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.stack import Stack


class Cheer(Enum):
    TRIUMPH = auto()
    QUIET = auto()  # for a game that was shown, or a race that the rival gave up
    SETBACK = auto()


_SOUNDS = {Cheer.TRIUMPH: "win", Cheer.QUIET: "suit", Cheer.SETBACK: "dead-end"}
_STIRS = {Cheer.TRIUMPH: 1.0, Cheer.QUIET: 0.3, Cheer.SETBACK: 0.0}
_TWO_COLUMNS = 500  # points of width


class Words(NamedTuple):
    title: str
    note: str = ""
    text: Sequence[str] = ()  # sentences
    figures: Sequence[tuple[str, str]] = ()  # names and values; shown where there is no tally
    series: str = ""  # how a run of races, or the bank, stands
    status: str = ""  # what a rival is doing now


class CountUp(Protocol):
    """The part of the screen that counts an attempt up."""

    sparks: Sparks

    def build(self, stack: Stack) -> None: ...
    def update(self, seconds: float) -> bool: ...


class Report(NamedTuple):
    cheer: Cheer
    words: Words
    choices: Sequence[Sequence[Button]]  # in rows
    back: Callback
    scored: Session | None = None  # a win, whose points and stars are counted up
    bot: Bot | None = None
    commands: Mapping[Action, Callback] = {}
    prompts: Sequence[Prompt] = Announcement.prompts
    tally: CountUp | None = None  # for what is counted up otherwise than a win
    cuts_in: bool = False  # it comes in mid-play, so any key may still be meant for the table


def time_and_moves(session: Session) -> list[tuple[str, str]]:
    attempt = attempt_of(session)
    return [(tr("Time"), clock_text(attempt.seconds)), (tr("Moves"), number(attempt.moves))]


class ResultScreen(Announcement):
    """`report` is asked again as time passes. The cards dance from `centres`, if there are any."""

    def __init__(
        self, stage: Stage, library: Library, report: Callable[[], Report], centres: Centres
    ) -> None:
        super().__init__(stage)
        self.report = first = report()
        self.prompts = first.prompts
        self._library = library
        self._ask = report
        self.unlocks: list[Unlock] = []
        self.tally = first.tally
        if first.scored and not stage.settings.hide_score:
            self.tally = Tally(stage, first.scored)
        self.celebration: Celebration | None = None
        if centres and first.cheer is not Cheer.SETBACK:
            still = first.cheer is Cheer.QUIET or not stage.pace
            self.celebration = Celebration(self.painter, centres, still, stage.settings.celebration)
            self.covers_screen = True
            self.darkens = False
        stage.sounds.play(_SOUNDS[first.cheer])
        stage.aurora.stir(_STIRS[first.cheer])

    def lay_out(self) -> None:
        painter = self.painter
        self.widest = 320 if painter.narrow else 640 if painter.short else 380
        self.report = self._ask()
        if self.celebration:
            self.celebration.change_to(self.stage.settings.celebration)
        super().lay_out()

    def build(self, stack: Stack) -> None:
        if self.tally and stack.points > _TWO_COLUMNS:
            stack.columns(self.tally.build, self._build_beside_tally, least_width=0)
            return
        self._build_heading(stack)
        if self.tally:
            self.tally.build(stack)
        elif figures := self.report.words.figures:
            stack.row([Figure(*figure) for figure in figures], 62)
        self._build_foot(stack)

    def back(self) -> None:
        self.report.back()

    def handle(self, intent: Intent) -> None:
        if self.report.cuts_in and self.is_fresh and isinstance(intent, Action):
            return
        if isinstance(intent, Action) and intent in self.report.commands:
            self.report.commands[intent]()
        else:
            super().handle(Action.BACK if intent is Action.MENU else intent)

    def update(self, seconds: float) -> bool:
        super().update(seconds)
        changed = self._hear_news()
        if self._ask().words != self.report.words:
            self.lay_out()
            changed = True
        if self.celebration and self.celebration.update(seconds):
            self.stage.aurora.sustain(0)  # the dance needs most of each frame
            changed = True
        if self.tally:
            changed |= self.tally.update(seconds)
        return changed

    def draw(self, blend: float) -> None:
        if self.celebration:
            self.celebration.draw(blend)
        super().draw(blend)
        if self.tally and self.on_top:
            self.tally.sparks.draw(self.painter, blend)

    def close(self) -> None:
        if isinstance(self.tally, Tally):
            self.tally.close()

    def _hear_news(self) -> bool:
        news = self._library.news
        heard = bool(news)
        while news:
            item = news.popleft()
            if (win := self.report.scored) and win.identity.name == item.attempt.id:
                win.aids |= item.attempt.aids  # another copy of the game may have given help
            self._offer(newly_unlocked(item.stars_before, item.stars))
            if isinstance(self.tally, Tally):
                self.tally.hear(item)
            else:
                toast_awards(self.stage, item.awards)
        if isinstance(self.tally, Tally) and self.tally.has_heard_nothing:
            self.tally.show_total(self._library.standing().stars)
            heard = True
        return heard

    def _offer(self, designs: Sequence[Design]) -> None:
        if designs and not self.stage.settings.hide_score:
            self.unlocks += [Unlock(self.stage, design) for design in designs]
            self.lay_out()

    def _build_beside_tally(self, stack: Stack) -> None:
        stack.space(0 if self.unlocks else 24)
        self._build_heading(stack)
        self._build_foot(stack)

    def _build_heading(self, stack: Stack) -> None:
        painter = self.painter
        report = self.report
        words = report.words
        if report.bot and not painter.short:
            expression = PLEASED if report.cheer is Cheer.SETBACK else STARTLED
            face = draw_portrait(report.bot, painter.px(72), expression)
            stack.picture(lambda rect: painter.image(face, rect.center), 64)
        fits = painter.width(words.title, 36, Face.SERIF) < stack.width
        self.add_title(stack, words.title, 36 if fits else 28)
        if words.note:
            stack.space(-8)
            stack.note(words.note, 0.5)
        if any(words.text):
            stack.text(joined(" ", words.text), 16, align=0.5)

    def _build_foot(self, stack: Stack) -> None:
        words = self.report.words
        if words.series:
            stack.text(words.series, 18, self.painter.theme.accent, Face.SEMIBOLD, 0.5)
        if words.status:
            stack.note(words.status, 0.5)
        for unlock in self.unlocks:
            stack.add(unlock, 76 if self.painter.short else 100)
        rows = [row for row in self.report.choices if row]
        if stack.points > _TWO_COLUMNS and sum(map(len, rows)) <= 4:  # a low window has no room
            rows = [[button for row in rows for button in row]]
        for row in rows:
            stack.row(row, gap=8)
