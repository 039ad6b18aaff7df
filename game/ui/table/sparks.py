"""Bursts of stars and suit signs."""

import math
import random
from dataclasses import dataclass
from functools import lru_cache

from pygame import Surface, Vector2

from game.ui.art.faces import draw_suit
from game.ui.geometry import Point
from game.ui.paint.painter import Painter
from game.ui.paint.shapes import icon
from game.ui.paint.themes import Colour

_COLOURS = ((255, 214, 102), (255, 246, 214), (110, 240, 200), (255, 138, 160), (160, 200, 255))
_LIFE_SECONDS, _DRAG, _GRAVITY = 1.3, 2.4, 0.9


@dataclass(eq=False)
class _Spark:
    """One star or suit sign of a burst."""

    image: Surface
    at: Vector2
    velocity: Vector2
    reach: float
    life: float
    last_step: Vector2


@lru_cache(maxsize=96)
def _image(suit: int | None, size: int, colour: Colour) -> Surface:
    return icon("star", size, colour) if suit is None else draw_suit(suit, size, colour)


class Sparks:
    def __init__(self) -> None:
        self._sparks: list[_Spark] = []
        self._random = random.Random(0)

    def burst(self, at: Point, reach: float, suit: int, count: int = 30) -> None:
        draw = self._random
        for _ in range(count):
            size = max(4, round(reach * draw.choice((0.07, 0.1, 0.14))))
            image = _image(draw.choice((suit, None)), size, draw.choice(_COLOURS))
            velocity = Vector2(reach * _DRAG * math.sqrt(draw.uniform(0.1, 1)), 0)
            velocity.rotate_ip(draw.uniform(0, 360))
            life = _LIFE_SECONDS * draw.uniform(0.6, 1)
            self._sparks.append(_Spark(image, Vector2(at), velocity, reach, life, Vector2()))

    def update(self, seconds: float) -> bool:
        if not self._sparks:
            return False
        for spark in self._sparks:
            spark.velocity *= 1 - _DRAG * seconds
            spark.velocity.y += spark.reach * _GRAVITY * seconds
            spark.last_step = spark.velocity * seconds
            spark.at += spark.last_step
            spark.life -= seconds
        self._sparks = [spark for spark in self._sparks if spark.life > 0]
        return True

    def draw(self, painter: Painter, blend: float) -> None:
        for spark in self._sparks:
            x, y = spark.at - spark.last_step * (1 - blend)
            painter.image(spark.image, (round(x), round(y)), min(255, round(spark.life * 600)))
