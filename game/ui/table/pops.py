"""Points that pop from the cards, and the colours of the chain that multiplies them."""

from dataclasses import dataclass

from pygame import Rect

from game.play.rewards.scales import Scale, gain_text
from game.ui.fonts import Face
from game.ui.geometry import Point
from game.ui.paint.painter import Painter
from game.ui.paint.shapes import box
from game.ui.paint.text import text_image
from game.ui.paint.themes import INK, Colour

# By multiplier, rising through the colours of an aurora and on to those of lightning.
_COLOURS = (
    *((255, 246, 214), (255, 214, 102), (110, 240, 200), (130, 200, 255), (255, 150, 210)),
    *((200, 160, 255), (255, 160, 100), (250, 255, 130)),
)
_FLIGHT_SECONDS = 0.16
_POP_SECONDS = 0.9
_FADE_SECONDS = 0.3
_RISE = 34


def chain_colour(multiplier: int) -> Colour:
    return _COLOURS[multiplier - 1]


@dataclass(eq=False)
class _Pop:
    """Points that rise from where they were won."""

    at: Point
    points: int
    multiplier: int
    age: float
    scale: Scale


class Pops:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._pops: list[_Pop] = []

    def add(self, at: Point, points: int, multiplier: int, scale: Scale = Scale.CHAINS) -> None:
        """Points that land where others still show add to those, so that none hides another."""
        reach = self._painter.px(60)
        near = [p for p in self._pops if abs(p.at[0] - at[0]) + abs(p.at[1] - at[1]) < reach]
        self._pops = [pop for pop in self._pops if pop not in near]
        points += sum(pop.points for pop in near)
        self._pops.append(_Pop(at, points, multiplier, 0 if near else -_FLIGHT_SECONDS, scale))

    def clear(self) -> None:
        self._pops = []

    def update(self, seconds: float) -> bool:
        showing = bool(self._pops)
        for pop in self._pops:
            pop.age += seconds
        self._pops = [pop for pop in self._pops if pop.age < _POP_SECONDS]
        return showing

    def draw(self, moving: bool) -> None:
        painter = self._painter
        for pop in (pop for pop in self._pops if pop.age >= 0):
            size = painter.px(17 + 2 * min(5, pop.multiplier))
            colour = chain_colour(pop.multiplier)
            image = text_image(gain_text(pop.points, pop.scale), size, Face.BOLD, colour)
            rise = painter.px(_RISE * (1 - (1 - pop.age / _POP_SECONDS) ** 3)) if moving else 0
            plate = Rect(0, 0, image.width + painter.px(14), size + painter.px(6))
            plate = plate.move_to(center=(pop.at[0], pop.at[1] - rise)).clamp(painter.screen)
            alpha = min(255, round(255 * (_POP_SECONDS - pop.age) / _FADE_SECONDS))
            painter.image(box(plate.size, plate.height // 2, INK, colour, 1), plate.center, alpha)
            painter.image(image, plate.center, alpha)
