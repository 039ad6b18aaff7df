"""The map of the voyage, a chapter at a time or whole, and the stop that is chosen on it."""

from functools import partial

from pygame import Rect, Vector2

from game.i18n import tr, trc, trn
from game.play.challenges.voyage import (
    Stop,
    chapter_of,
    chapters,
    farthest_open,
    next_stop,
    stop_after,
    stops,
    voyage_stars,
)
from game.play.family import blurb_of
from game.play.rewards.stars import MOST_STARS
from game.ui.challenges.chart import Chart, position
from game.ui.challenges.goal_strip import ICONS
from game.ui.challenges.stop_mark import Sign, StopMark
from game.ui.challenges.ways import Ways
from game.ui.fonts import Face
from game.ui.input.intents import DIRECTIONS, Action, Intent
from game.ui.paint.figures import draw_hand
from game.ui.paint.stars import draw_stars
from game.ui.routes import Routes
from game.ui.scene import Stage
from game.ui.widgets.base import TOUCH_SIZE, Picture, Widget
from game.ui.widgets.buttons import Button, Shape, Style
from game.ui.widgets.page import Page
from game.ui.widgets.stack import Stack

_HEADER = 56
_PANEL_WIDTH = 350
_PANEL_HEIGHT = 296
_PADDING = 14
_LEAST_SEA = 270
_SAILING_SECONDS = 1.6
_STEPS = {Action.NEXT: 1, Action.PREVIOUS: -1}


class VoyagePage(Page):
    """Arrows follow the course, so Enter always means the chosen stop."""

    title = tr("The Voyage")

    def __init__(self, stage: Stage, go: Routes, ways: Ways, stop: Stop) -> None:
        super().__init__(stage, go)
        self._ways = ways
        self._tries = ways.tries()
        self._panel = Rect()
        self._labels = dict[Stop, Rect | None]()
        # and the share of its last leg that it has come
        self.ship = stop
        self._sailed = 1.0
        self.choose(stop)

    def sail_to(self, stop: Stop) -> None:
        if stop is stop_after(self.ship) and self.stage.pace:
            self._sailed = 0.0
        self.ship = stop
        self.choose(stop)

    def choose(self, stop: Stop, *, whole: bool = False) -> None:
        self.stop = stop
        self.whole = whole
        self.variant = stop.variant

    def corner_button(self) -> Button:
        return Button(
            # Translators: A button that zooms the map to one chapter.
            tr("Chapter") if self.whole else tr("Whole sea"),
            self._zoom,
            "globe",
            Style.FLAT,
            key="Zoom",
        )

    def lay_out(self) -> None:
        self.zoom_to_fit(self._place)

    def _place(self) -> bool:
        painter = self.painter
        px = self.painter.px
        screen = self.painter.screen
        self._tries = self._ways.tries()
        self._reached = farthest_open(self._tries).number
        self._farthest_sailed = max(self.ship.number, next_stop(self._tries).number)
        footer = self._footer_height() * self.stage.device.has_cursor
        sea = Rect(0, px(_HEADER), screen.width, screen.height - px(_HEADER) - footer)
        if screen.width < screen.height:
            self._panel = sea.move_to(height=px(_PANEL_HEIGHT), bottom=sea.bottom)
            sea.height -= self._panel.height
        else:
            self._panel = sea.move_to(width=px(_PANEL_WIDTH), right=sea.right)
            sea.width -= self._panel.width
        stack = Stack(
            painter,
            self._panel.x + px(_PADDING),
            self._panel.width - px(2 * _PADDING),
            self._panel.y + px(8),
        )
        self.build(stack)
        foot = self._panel.bottom - px(48 + _PADDING)
        cramped = stack.height > foot or min(sea.size) < px(_LEAST_SEA)
        if cramped and painter.zoom > 1:
            return False
        stack.y = foot
        stack.row(self._buttons(), whole=True)
        marks = self._marks(sea)
        self.form.show([*self._header(), *marks, *stack.widgets])
        self.form.focus = "Play"
        self.prompts = (
            (Action.ACCEPT, trc("verb", "Open") if self.whole else tr("Play")),
            (Action.NEXT, tr("Next chapter") if self.whole else tr("Next stop")),
            (Action.PICK, tr("Chapter") if self.whole else tr("Whole sea")),
            (Action.BACK, tr("Back")),
        )
        return all(sea.contains(mark.rect) for mark in marks)

    def build(self, stack: Stack) -> None:
        painter = self.painter
        stop = self.stop
        number = chapter_of(self.stop).number
        room = self._panel.height / painter.unit
        before, after = (
            Button(key, partial(self._turn_to, number + step), icon, Style.FLAT, shape=Shape.ICON)
            for key, icon, step in ((tr("Earlier"), "left", -1), (tr("Later"), "right", 1))
        )
        before.enabled = number > 1
        after.enabled = number < len(chapters())
        stack.row(
            [before, Picture(self._draw_chapter), after],
            TOUCH_SIZE,
            [44, stack.points - 88, 44],
            0,
            whole=True,
        )
        stack.space(6)
        if room > 520:
            stack.picture(lambda rect: draw_hand(painter, rect, blurb_of(stop.variant).cover), 130)
        stack.picture(self._draw_place, 30)
        if room >= _PANEL_HEIGHT:
            stack.space(-6)
            stack.picture(
                lambda rect: painter.paragraph(stop.about, rect, 15, painter.theme.dim), 40
            )
        stack.picture(self._draw_goal, 54)
        if room > 400:
            stack.note(stop.goal.advice)
            stack.note(
                trn(
                    "Three stars need no help at all, and at most {count} move.",
                    "Three stars need no help at all, and at most {count} moves.",
                    stop.par,
                )
            )

    def handle(self, intent: Intent) -> None:
        if intent is Action.PICK or (intent is Action.ACCEPT and self.whole):
            self._zoom()
        elif isinstance(intent, Action) and (intent in DIRECTIONS or intent in _STEPS):
            self._sail(intent)
        else:
            super().handle(intent)
            return
        self.lay_out()

    def update(self, seconds: float) -> bool:
        before = self._sailed
        self._sailed = min(1.0, self._sailed + seconds / _SAILING_SECONDS)
        return before < 1

    def draw(self, blend: float) -> None:
        self._chart.draw(self._farthest_sailed, self._names)
        for stop, place in self._labels.items():
            if place:
                self._chart.draw_label(self._name(stop), place, self._is_chosen(stop))
        self.painter.canvas.fill(self._panel, self.painter.theme.panel)
        super().draw(blend)
        self._chart.draw_ship(self.ship, self._sailed)

    def _marked(self) -> list[Stop]:
        """On the whole sea, a stop in the middle of each chapter stands for it."""
        if self.whole:
            return [chapter.stops[len(chapter.stops) // 2] for chapter in chapters()]
        return list(chapter_of(self.stop).stops)

    def _is_chosen(self, stop: Stop) -> bool:
        return stop.chapter == self.stop.chapter if self.whole else stop is self.stop

    def _name(self, stop: Stop) -> str:
        return stop.chapter if self.whole else stop.place

    def _marks(self, sea: Rect) -> list[Widget]:
        marked = self._marked()
        side = self.painter.px(TOUCH_SIZE)
        self._chart = chart = Chart(
            self.painter, sea, stops() if self.whole else marked, marked, TOUCH_SIZE + 2
        )
        marks: dict[Stop, Widget] = {}
        for stop in marked:
            mark = StopMark(
                tr("Stop {number}", number=stop.number), self._sign(stop), partial(self._tap, stop)
            )
            marks[stop] = mark
            mark.rect = Rect(0, 0, side, side).move_to(center=chart.pixel(chart.marks[stop]))
            chart.taken += [mark.rect, *[mark.rect.move(0, -side * 2 // 3)] * (stop is self.ship)]
        in_turn = sorted(marked, key=lambda stop: self.whole and not self._is_chosen(stop))
        self._labels = {stop: chart.label(self._name(stop), marks[stop].rect) for stop in in_turn}
        self._names = chart.water_names()
        return list(marks.values())

    def _sign(self, stop: Stop) -> Sign:
        run = chapter_of(stop).stops if self.whole else (stop,)
        return Sign(
            chapter_of(stop).number if self.whole else stop.number,
            None if self.whole else stop.goal.rival,
            run[0].number <= self._reached,
            min(each.stars(self._tries) for each in run),
            self._is_chosen(stop),
        )

    def _buttons(self) -> list[Widget]:
        stop = self.stop
        ways = self._ways
        if stop.number > self._reached:
            return [Button(tr("Not reached yet"), self.back, "padlock", enabled=False, key="Play")]
        done = stop.stars(self._tries)
        label = tr("Continue") if ways.under_way(stop) else tr("Play again") if done else tr("Play")
        buttons: list[Widget] = [
            Button(label, partial(ways.play, stop), "play", Style.PRIMARY, key="Play")
        ]
        if not done and stop.number < self._reached and (onward := stop_after(stop)):
            buttons.append(Button(tr("Skip"), partial(self.sail_to, onward), "last"))
        return buttons

    def _tap(self, stop: Stop) -> None:
        if self.whole:
            self._turn_to(chapter_of(stop).number)
            self.whole = False
        elif stop is self.stop and stop.number <= self._reached:
            self._ways.play(stop)
        else:
            self.choose(stop)

    def _zoom(self) -> None:
        self.whole = not self.whole

    def _turn_to(self, number: int) -> None:
        run = chapters()[number - 1].stops
        stop = next((stop for stop in run if stop.number == self._reached), run[0])
        self.choose(stop, whole=self.whole)

    def _sail(self, action: Action) -> None:
        """An arrow goes to whichever neighbour on the course lies most nearly its way."""
        course = self._marked() if self.whole else stops()
        here = next(place for place, stop in enumerate(course) if self._is_chosen(stop))

        def heading(step: int) -> float:
            if not 0 <= here + step < len(course):
                return 0
            if action in _STEPS:
                return step * _STEPS[action]
            way = position(course[here + step]) - position(course[here])
            return way.normalize().dot(Vector2(DIRECTIONS[action]))

        if heading(step := max((1, -1), key=heading)) > 0:
            self.stage.sounds.play("click")
            self._turn_to(here + step + 1) if self.whole else self.choose(course[here + step])

    def _draw_chapter(self, rect: Rect) -> None:
        painter = self.painter
        px = self.painter.px
        chapter = chapter_of(self.stop)
        stars = trn(
            "{done} of {count} star",
            "{done} of {count} stars",
            MOST_STARS * len(chapter.stops),
            done=chapter.stars(self._tries),
        )
        if self.whole:
            stars = trn(
                "{done} of {count} star in all",
                "{done} of {count} stars in all",
                MOST_STARS * len(stops()),
                done=voyage_stars(self._tries),
            )
        painter.text(chapter.title, rect.move(0, -px(9)), 19, painter.theme.accent, Face.SERIF, 0.5)
        painter.text(
            tr("Chapter {number} · {stars}", number=chapter.number, stars=stars),
            rect.move(0, px(12)),
            14,
            painter.theme.dim,
            align=0.5,
        )

    def _draw_place(self, rect: Rect) -> None:
        stars = rect.move_to(width=self.painter.px(72), right=rect.right)
        self.painter.text(
            self.stop.place, rect.move_to(width=stars.x - rect.x), 25, None, Face.SERIF
        )
        draw_stars(self.painter, stars, self.stop.stars(self._tries))

    def _draw_goal(self, rect: Rect) -> None:
        painter = self.painter
        px = self.painter.px
        theme = self.painter.theme
        stop = self.stop
        painter.box(rect, theme.bar, theme.button)
        painter.icon(ICONS[stop.goal.kind], (rect.x + px(26), rect.centery), 24, theme.accent)
        words = rect.move_to(x=rect.x + px(52), width=rect.width - px(58))
        painter.text(stop.goal.text, words.move(0, -px(10)), 18, None, Face.SEMIBOLD)
        painter.text(
            tr(
                "{game} · Stop {number} of {count}",
                game=stop.variant.name,
                number=stop.number,
                count=len(stops()),
            ),
            words.move(0, px(12)),
            14,
            theme.dim,
        )
