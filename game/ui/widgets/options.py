"""Rows that hold a setting."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from pygame import Rect

from game.ui.fonts import Face
from game.ui.geometry import Point
from game.ui.paint.painter import Painter
from game.ui.widgets.base import TOUCH_SIZE, Mood, Widget, draw_plate

Value = TypeVar("Value")


def _draw_label(painter: Painter, rect: Rect, label: str, detail: str, right: int) -> None:
    px = painter.px
    line = Rect(rect.x + px(14), rect.y, right - rect.x - px(20), rect.height)
    painter.text(label, line.move(0, -px(9) if detail else 0), 17, face=Face.SEMIBOLD)
    if detail:
        painter.text(detail, line.move(0, px(11)), 14, painter.theme.dim)


class Toggle(Widget):
    def __init__(
        self, label: str, on: bool, change: Callable[[bool], object], detail: str = ""
    ) -> None:
        super().__init__()
        self.key = label
        self._on, self._change, self._detail = on, change, detail

    def activate(self, at: Point | None) -> None:
        self._change(not self._on)

    def draw(self, painter: Painter, rect: Rect, mood: Mood) -> None:
        px, theme = painter.px, painter.theme
        draw_plate(painter, rect, mood)
        track = Rect(0, 0, px(48), px(26)).move_to(midright=(rect.right - px(12), rect.centery))
        _draw_label(painter, rect, self.key, self._detail, track.left)
        knob = Rect(0, 0, px(20), px(20))
        knob.center = (track.right - px(13) if self._on else track.left + px(13), track.centery)
        painter.box(
            track, theme.accent if self._on else theme.bar, None if self._on else theme.dim, 13
        )
        painter.box(knob, theme.on_accent if self._on else theme.dim, radius=10)
        if self._on:
            painter.icon("tick", knob.center, 13, theme.accent)


class Choice(Widget, Generic[Value]):
    """One of a few values, changed by its arrows, by left and right, or by pressing it."""

    def __init__(
        self,
        label: str,
        names: Mapping[Value, str],
        value: Value,
        change: Callable[[Value], object],
    ) -> None:
        super().__init__()
        self.key = label
        self._names, self._value, self._change = names, value, change
        self._back_arrow = range(0)

    def activate(self, at: Point | None) -> None:
        self.adjust(-1 if at and at[0] in self._back_arrow else 1)

    def adjust(self, step: int) -> bool:
        values = list(self._names)
        self._change(values[(values.index(self._value) + step) % len(values)])
        return True

    def draw(self, painter: Painter, rect: Rect, mood: Mood) -> None:
        draw_plate(painter, rect, mood)
        arrow = painter.px(TOUCH_SIZE)
        widest = max(painter.width(name, 17, Face.SEMIBOLD) for name in self._names.values())
        width = min(max(widest, painter.px(96)), rect.width * 2 // 5)
        value = Rect(rect.right - arrow - width, rect.y, width, rect.height)
        self._back_arrow = range(value.x - arrow - rect.x, value.x - rect.x)
        _draw_label(painter, rect, self.key, "", value.x - arrow + painter.px(12))
        painter.icon("left", (value.x - arrow // 2, rect.centery), 18)
        painter.icon("right", (value.right + arrow // 2, rect.centery), 18)
        painter.text(self._names[self._value], value, 17, painter.theme.accent, Face.SEMIBOLD, 0.5)
