"""A place along a line, such as a move in a game."""

from collections.abc import Callable

from pygame import Rect

from game.ui.geometry import Point
from game.ui.paint.painter import Painter
from game.ui.widgets.base import Mood, Widget


class Slider(Widget):
    key = "slider"

    def __init__(self, value: int, most: int, change: Callable[[int], object]) -> None:
        super().__init__()
        self._value, self._most, self._change = value, max(1, most), change

    def activate(self, at: Point | None) -> None:
        if at:
            track = self._track(self.rect.move_to(topleft=(0, 0)))
            self._change(round((at[0] - track.x) / track.width * self._most))

    def adjust(self, step: int) -> bool:
        self._change(self._value + step * max(1, self._most // 100))
        return True

    def draw(self, painter: Painter, rect: Rect, mood: Mood) -> None:
        px, track = painter.px, self._track(rect)
        done = track.width * self._value // self._most
        painter.box(track, painter.theme.edge, radius=3)
        painter.canvas.fill(track.move_to(width=done), painter.theme.accent)
        knob = Rect(0, 0, px(20), px(20)).move_to(center=(track.x + done, track.centery))
        painter.box(knob, painter.theme.accent, painter.theme.bar, 10, 2)

    @staticmethod
    def _track(rect: Rect) -> Rect:
        return rect.inflate(-rect.height * 2 // 3, rect.height // 7 - rect.height)
