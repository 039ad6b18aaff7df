"""The score at the table: points that pop from the cards, and the chain's glow."""

import math

from pygame import Rect

from game.i18n import tr
from game.play.rewards.scales import Scale
from game.play.rewards.score import MOST_MULTIPLIER, Score
from game.ui.fonts import Face
from game.ui.geometry import Point
from game.ui.paint.painter import Painter
from game.ui.paint.themes import INK
from game.ui.table.bar import Bar
from game.ui.table.pops import Pops, chain_colour

_FULL_CHAIN = 2 * MOST_MULTIPLIER - 1
_GLOW_A_SECOND = 2.5
_SWELL_SECONDS = 0.3
_SWELL = 6  # points
_CAP = 32
_UNREMARKABLE = (0, -1)  # Spider takes a point for every move


class Scoring:
    """`score` is that of the move last shown, which may be behind the game's."""

    def __init__(self, painter: Painter, score: Score) -> None:
        self.score = score
        self.pops = Pops(painter)
        self._painter = painter
        self._glow = self._chain_share
        self._swelling = 0.0

    def gain(self, score: Score, at: Point, scale: Scale) -> bool:
        """True if the multiplier has risen."""
        if scale is not Scale.CHAINS:
            points = (score.classic or 0) - (self.score.classic or 0)
            self.score = score
            if points not in _UNREMARKABLE:
                self.pops.add(at, points, 1, scale)
            return False
        points = score.points - self.score.points
        lifted = score.multiplier > self.score.multiplier
        self.score = score
        if points > 0 and score.chain:
            self.pops.add(at, points, score.multiplier)
        if lifted:
            self._swelling = _SWELL_SECONDS
        return lifted

    def update(self, seconds: float, pace: float) -> bool:
        wanted = self._chain_share
        moving = self.pops.update(seconds) or self._glow != wanted or self._swelling > 0
        self._swelling = max(0.0, self._swelling - seconds) if pace else 0.0
        step = _GLOW_A_SECOND * seconds if pace else 1
        self._glow = min(max(wanted, self._glow - step), self._glow + step)
        return moving

    def draw_chain(self, bar: Bar) -> None:
        """A light along the bar's edge, which spreads from the middle as the chain grows."""
        look = bar, self.score, self._glow, self._swelling
        self._painter.canvas.reuse("chain", look, lambda: self._draw_chain(bar))

    def _draw_chain(self, bar: Bar) -> None:
        painter = self._painter
        score = self.score
        line = Rect(0, 0, round(bar.band.width * self._glow), painter.px(3))
        colour = chain_colour(score.multiplier)
        painter.canvas.fill(line.move_to(midbottom=bar.band.midbottom), colour)
        if score.chain < 2:
            return
        swell = painter.px(_SWELL * math.sin(math.pi * self._swelling / _SWELL_SECONDS))
        pill = bar.chain.inflate(2 * swell, swell)
        painter.box(pill, INK, colour, 12)
        words = pill.copy()
        if score.multiplier > 1:
            cap = pill.move_to(width=painter.px(_CAP) + swell, right=pill.right)
            words.width -= cap.width
            painter.box(cap, colour, radius=12)
            painter.text(f"×{score.multiplier}", cap, 13, INK, Face.BOLD, 0.5)
        painter.text(tr("Chain {chain}", chain=score.chain), words, 13, colour, Face.SEMIBOLD, 0.5)

    @property
    def _chain_share(self) -> float:
        return min(1, self.score.chain / _FULL_CHAIN)
