"""Suit signs and rank glyphs. The surfaces are cached and shared: do not draw on them."""

from functools import lru_cache

import pygame

from game.rules.cards import SUIT_NAMES
from game.ui.art import svg
from game.ui.art.decks import Colour

_SIGN_BOX = (-50, -50, 100, 100)


@lru_cache(maxsize=32)
def suit_sign(suit: int, size: int, colour: Colour) -> pygame.Surface:
    drawing = svg.load("cards/suits.svg", SUIT_NAMES[suit]).cropped(_SIGN_BOX)
    return svg.render(drawing, (size, size), colour)


@lru_cache(maxsize=64)
def rank_glyph(index: str, height: int, widest: int, colour: Colour) -> pygame.Surface:
    """A rank, condensed if it would be wider than `widest`."""
    drawing = svg.load("cards/ranks.svg", f"rank-{index}")
    return svg.render(drawing, (min(widest, round(height * drawing.aspect)), height), colour)
