"""Watching a game again, or both games of a race, and reviewing where it was lost."""

from bisect import bisect_left
from dataclasses import replace
from functools import partial
from itertools import accumulate

from pygame import Rect

from game.i18n import joined, tr, trc
from game.play.gameplay import Tone
from game.play.help.chances import Chances
from game.play.help.review import Kind, Review
from game.play.recording import has_move_times
from game.play.session import Aid, Session
from game.play.tailwind.hindsight import ask_for_review
from game.play.tailwind.second_chance import could_use_wind, give_second_chance
from game.play.tailwind.wind import EFFECT, gusts_by_move
from game.play.wording import clock_text, deal_text, score_text
from game.solver.worker import Job, Runner
from game.store.library import Library
from game.ui.fonts import Face
from game.ui.input.intents import Action, Device, Hover, Intent, Press, Release
from game.ui.routes import Routes
from game.ui.scene import Scene, Stage
from game.ui.table.bar import Bar, Info, bar_button, leaves_room_for_cards
from game.ui.table.board import Board
from game.ui.table.drawing import draw_board
from game.ui.table.marks import Marks
from game.ui.table.remarks import draw_at_the_foot, height_at_the_foot
from game.ui.table.transport import Transport
from game.ui.widgets.buttons import Style
from game.ui.widgets.dialogs import Option, Options, confirm
from game.ui.widgets.form import Form
from game.ui.widgets.prompts import draw_prompts
from game.ui.widgets.timeline import Timeline

_MOVE_SECONDS = 0.5
_PLAY_ON_KEY = "bar:Play from here"
_CURVE_IS_HELP = tr("Review draws your chances too. If you play on, that counts as help.")
_PROMPTS = (
    (Action.ACCEPT, tr("Select")),
    (Action.UNDO, trc("replay", "Step back")),
    (Action.REDO, trc("replay", "Step on")),
    (Action.BACK, tr("Back")),
)


class Replay(Scene):
    """With a rival, `step` counts the moves of both, in the order of the race."""

    def __init__(
        self,
        stage: Stage,
        go: Routes,
        library: Library,
        runner: Runner,
        sessions: list[Session],
        at_end: bool,
        reviewing: bool,
    ) -> None:
        super().__init__(stage)
        self.go = go
        self._library = library
        self._sessions = sessions
        moments = sorted(
            (turn.seconds, side)
            for side, each in enumerate(self._sessions)
            for turn in each.turns[: each.played]
        )
        self._mine = list(accumulate((side == 0 for _, side in moments), initial=0))
        self._times = [0.0, *(seconds for seconds, _ in moments)]
        self.step = len(moments) if at_end else 0
        self.playing = not at_end
        self.message = ""
        self.marks = Marks()
        self.boards = [Board(self.painter, each.states[n]) for each, n in self._positions()]
        self.form = Form(self.painter, self._refresh)
        self.form.focus = "play"
        self._runner = runner
        session = sessions[0]
        self._reviewing: Job[Review | None] | None = None
        self._review: Review | None = None
        self._chances = Chances(runner, session.states[: session.played + 1])
        self._gusts = gusts_by_move(session)
        self._shows_curve = session.state.won  # of an unfinished game it would be help
        self._scrubbing = False
        self._wait = _MOVE_SECONDS
        if reviewing:
            self._start_review()

    def go_to(self, step: int, *, playing: bool = False) -> None:
        self.step = max(0, min(step, len(self._mine) - 1))
        self.playing = playing and self.step < len(self._mine) - 1
        self.message = ""
        self.marks = Marks()
        self._wait = _MOVE_SECONDS
        self._stop_review()
        for board, (session, played) in zip(self.boards, self._positions(), strict=True):
            board.show(session.states[played])
        self._refresh()

    def lay_out(self) -> None:
        self.zoom_to_fit(self._place)

    def _place(self) -> bool:
        painter = self.painter
        px = self.painter.px
        session, played = self._positions()[0]
        play_on = bar_button(
            tr("Play from here"), self._offer_to_play_on, "play", not session.states[played].won
        )
        play_on.key = _PLAY_ON_KEY
        right = [
            bar_button(tr("Review"), self._start_review, "compass", not session.state.won),
            play_on,
            bar_button(tr("More"), self._more, "menu"),
        ]
        if self._offers_wind:
            right[0] = bar_button(
                tr("Tailwind"), self._offer_wind, "wind"
            )  # Review has had its say
        if self.marks.advised:
            play_on.style = Style.PRIMARY
        self.bar = Bar(painter, [bar_button(tr("Back"), self.stage.pop, "left")], right)
        self._show_controls()
        foot = self._transport.top - px(2)
        footer = self.bar.footer
        height = height_at_the_foot(painter, footer, self.message) if self.message else 0
        self._message_room = footer.move_to(height=height, bottom=foot)
        if self._transport.leaves_footer and height <= footer.height:
            # and the cards stay where they are
            self._message_room = footer
            height = 0
        area = self.bar.table.move_to(height=foot - height - px(4) - self.bar.table.y)
        if painter.zoom > 1 and not leaves_room_for_cards(painter, area):
            return False
        self._areas = [area]
        if len(self.boards) > 1:
            half = (
                area.move_to(width=area.width // 2)
                if area.width > area.height
                else area.move_to(height=area.height // 2)
            )
            halves = [half, half.move_to(bottomright=area.bottomright)]
            self._areas = [
                each.move_to(y=each.y + px(24), height=each.height - px(28)) for each in halves
            ]
        for board, each in zip(self.boards, self._areas, strict=True):
            board.fit(each.inflate(-px(12) * (len(self.boards) - 1), 0), self.stage.pace)
        return True

    def handle(self, intent: Intent) -> None:
        timeline = self.form.controls[Timeline.key]
        if isinstance(intent, Press | Release) or intent is Action.LET_GO:
            self._scrubbing = isinstance(intent, Press) and timeline.rect.collidepoint(intent.at)
        if isinstance(intent, Hover | Press):
            if self._scrubbing:
                timeline.activate((intent.at[0] - timeline.rect.x, 0))
            for board in self.boards:
                board.spread(board.layout.fan_under(intent.at))
        if intent is Action.BACK:
            self.stage.pop()
        elif intent is Action.MENU:
            self._more()
        elif intent is Action.COPY:
            self.go.copy_game(self._sessions[0])
        elif intent in (Action.UNDO, Action.REDO):
            self.go_to(self.step + (1 if intent is Action.REDO else -1))
        else:
            self.form.handle(intent)

    def update(self, seconds: float) -> bool:
        moving = [board.update(seconds) for board in self.boards]
        self._wait -= seconds * (self.stage.pace or 1) * len(self.boards)
        if self.playing and self.on_top and self._wait <= 0:
            self.go_to(self.step + 1, playing=True)
        if self._reviewing and self._reviewing.done and self.on_top:
            self._review = self._reviewing.result
            self._show_review(self._review or Review(tr("The review failed. Try it again.")))
            return True
        if self._shows_curve and self.on_top and self._chances.update():
            self._show_controls()
            return True
        return any(moving)

    def draw(self, blend: float) -> None:
        painter = self.painter
        device = self.stage.device
        session = self._sessions[0]
        place = tr(
            "Move {step:,} of {steps:,} · {time}",
            step=self.step,
            steps=len(self._mine) - 1,
            time=clock_text(self._times[self.step]),
        )
        self.bar.draw(
            Info(joined(" · ", [session.variant.name, deal_text(session.deal)]), place, "", "")
        )
        if painter.reading and (mine := self._mine[self.step]) and not self.playing:
            last = session.turns[mine - 1].move
            painter.alt_text(self.boards[0].family.move_name(session.states[mine - 1], last))
        for board, area, (each, played) in zip(
            self.boards, self._areas, self._positions(), strict=True
        ):
            if len(self.boards) > 1:
                mat = area.inflate(-painter.px(4), painter.px(32)).move(0, -painter.px(12))
                painter.box(mat, (0, 0, 0, 50), painter.theme.edge)
                line = Rect(area.x, area.y - painter.px(28), area.width, painter.px(24))
                painter.text(
                    joined(" · ", [each.player, score_text(board.state)]),
                    line,
                    16,
                    None,
                    Face.SEMIBOLD,
                    0.5,
                )
            marks = self.marks if each is session else Marks()
            captions = board.family.captions(each.states[played])
            draw_board(board, replace(marks, captions=captions), blend)
        self.form.draw(
            show_focus=self.on_top and device.has_cursor,
            show_hover=self.on_top and device is Device.MOUSE,
        )
        words = self._chances.words(self._mine[self.step]) if self._shows_curve else _CURVE_IS_HELP
        if card := self._gusts.get(self._mine[self.step]):
            words = tr(
                "Tailwind moved the unseen cards here, and the {card} came up.", card=card.label
            )
        painter.paragraph(words, self._transport.caption, 14, align=0.5)
        if self.message:
            draw_at_the_foot(painter, self._message_room, self.message, Tone.ADVICE)
        footer_taken = self.message and self._message_room == self.bar.footer
        if self.on_top and self._transport.leaves_footer and not footer_taken:
            draw_prompts(painter, self.bar.footer, self.stage.signs, _PROMPTS)

    def close(self) -> None:
        self._stop_review()
        self._chances.rest()

    @property
    def _offers_wind(self) -> bool:
        unlucky = self._review and self._review.kind is Kind.BAD_LUCK and self.marks.advised
        return bool(unlucky) and could_use_wind(self._sessions[0])

    def _positions(self) -> list[tuple[Session, int]]:
        mine = self._mine[self.step]
        return list(zip(self._sessions, (mine, self.step - mine), strict=False))

    def _refresh(self) -> None:
        if self.on_top:
            self.lay_out()

    def _show_controls(self) -> None:
        last = len(self._mine) - 1
        step_of = partial(bisect_left, self._mine)
        found = self._review
        curve = tuple((step_of(played), *chance) for played, chance in self._chances.curve.items())
        slip = step_of(found.place) if found and found.kind and found.place is not None else None
        timeline = Timeline(
            self.step, last, self.go_to, curve, slip, list(map(step_of, self._gusts))
        )
        toggle = partial(self.go_to, self.step if self.step < last else 0, playing=not self.playing)
        with self.painter.zoomed(self.zoom):
            self._transport = Transport(self.painter, self.bar, timeline, toggle, self.playing)
        self.form.show([*self.bar.buttons, *self._transport.widgets])

    def _offer_wind(self) -> None:
        play_on = partial(self._play_on, with_wind=True)
        confirm(self.stage, tr("Play on from here with Tailwind?"), EFFECT, tr("Play on"), play_on)

    @property
    def _is_over(self) -> bool:
        """A race, or a game with a result. Going back in any other is only an undo."""
        return len(self._sessions) > 1 or bool(self._sessions[0].result)

    def _offer_to_play_on(self) -> None:
        if self._is_over and self._mine[self.step]:
            words = tr("That counts as a rewind, so this attempt can earn only one star.")
            confirm(self.stage, tr("Play on from here?"), words, tr("Play on"), self._play_on)
        else:
            self._play_on()

    def _play_on(self, *, with_wind: bool = False) -> None:
        session, played = self._positions()[0]
        if played < session.played or self._is_over:
            seconds = session.seconds
            session = session.branch(played)
            if played and self._is_over:
                session.note_aid(Aid.REWIND)
            elif played:
                session.seconds = seconds  # no undo turns the clock back
        if with_wind:
            give_second_chance(session)
        self.go.begin(session)

    def _more(self) -> None:
        go = self.go
        session = self._sessions[0]
        options = [
            Option(
                tr("Try again"),
                lambda: go.begin(session.branch(0)),
                "restart",
                tr("The same deal, from the start"),
            ),
            Option(
                tr("Race its ghost"),
                lambda: go.races.race_ghost(session),
                "ghost",
                tr("Against these moves, at their pace"),
                has_move_times(session),
            ),
            Option(
                tr("Share"),
                partial(go.share, session),
                "share",
                tr("Copy it, or save it to a file"),
            ),
            Option(tr("Close")),
        ]
        self.stage.push(Options(self.stage, tr("This game"), "", options))

    def _start_review(self) -> None:
        session = self._sessions[0]
        self._shows_curve = True
        self._library.note_review(session)
        if self._review:
            self._show_review(self._review)
        elif not self._reviewing:
            self._reviewing = ask_for_review(session, self._runner)
            self.playing = False
            self.message = tr("Looking for the move that lost it…")

    def _stop_review(self) -> None:
        if self._reviewing:
            self._reviewing.cancel()
        self._reviewing = None

    def _show_review(self, found: Review) -> None:
        session = self._sessions[0]
        place = found.place
        self.go_to(self.step if place is None else self._mine.index(place))
        self.message = found.words
        if place is not None and found.better:
            blunder = session.turns[place].move if place < session.played else None
            self.marks = Marks(blunder=blunder, advised=found.better.move)
            if found.kind is Kind.MISTAKE and found.better.move:  # only then is its reason given
                reason = found.better.reason
                self.marks.mentioned = reason.spots_beside(session.states[place], found.better.move)
            self.form.focus = _PLAY_ON_KEY
            self._chances.look_closely_at(place)
        self._refresh()
