"""Jacks, queens and kings. Each file holds one half-length figure."""

from functools import lru_cache

import pygame

from game.rules.cards import SUIT_NAMES, Card
from game.ui.art import svg
from game.ui.art.decks import Colour

_RANK_NAMES = {"J": "jack", "Q": "queen", "K": "king"}

# In the units of the files, where x = 0 is the figure's middle.
_TOP = -3
_PANEL_HEIGHT = 268
_FIGURE_HEIGHT = 154
_PANEL_WIDTH = 224
_PORTRAIT_WIDTH, _PORTRAIT_HEIGHT = 106, 112
_SASH_SLOPE = 0.15

_FRAME = "#b58a35"


def draw_double_figure(card: Card, size: tuple[int, int], colour: Colour) -> pygame.Surface:
    """The figure and its inverted twin, joined under a slanting sash."""
    width, height = size
    scale = height / _PANEL_HEIGHT
    half = _draw_figure(card, (width, round(_FIGURE_HEIGHT * scale)), scale, colour)
    panel = pygame.Surface(size, pygame.SRCALPHA)
    panel.blit(pygame.transform.flip(half, True, True), (0, height - half.height))
    rise = width / 2 * _SASH_SLOPE
    below_sash = [(0, height / 2 + rise), (width, height / 2 - rise), size, (0, height)]
    pygame.draw.polygon(half, (0, 0, 0, 0), below_sash)
    panel.blit(half)
    sash = _sash(card.suit, width, scale, height % 2)
    panel.blit(sash, (0, (height - sash.height) // 2))
    return _framed(panel)


def draw_single_figure(card: Card, width: int, colour: Colour) -> pygame.Surface:
    scale = width / _PANEL_WIDTH
    return _framed(_draw_figure(card, (width, int(_FIGURE_HEIGHT * scale)), scale, colour))


def draw_portrait(card: Card, size: tuple[int, int], colour: Colour) -> pygame.Surface:
    """Head and shoulders alone, for cards too small to show two figures."""
    scale = max(size[0] / _PORTRAIT_WIDTH, size[1] / _PORTRAIT_HEIGHT)
    return _framed(_draw_figure(card, size, scale, colour))


def _draw_figure(card: Card, size: tuple[int, int], scale: float, colour: Colour) -> pygame.Surface:
    figure = svg.load(f"cards/courts/{_RANK_NAMES[card.index]}-{SUIT_NAMES[card.suit]}.svg")
    width, height = size[0] / scale, size[1] / scale
    return svg.render(figure.cropped((-width / 2, _TOP, width, height)), size, colour)


@lru_cache(maxsize=4)
def _sash(suit: int, width: int, scale: float, parity: int) -> pygame.Surface:
    """`parity` is that of the panel's height, so that the sash can lie exactly in its middle."""
    drawing = svg.load("cards/courts/parts.svg", f"sash-{SUIT_NAMES[suit]}")
    height = 2 * round(drawing.box[3] * scale / 2) + parity
    box = (-width / scale / 2, -height / scale / 2, width / scale, height / scale)
    return svg.render(drawing.cropped(box), (width, height))


def _framed(panel: pygame.Surface) -> pygame.Surface:
    mask, frame = _mask_and_frame(panel.size)
    panel.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    panel.blit(frame)
    return panel


@lru_cache(maxsize=2)
def _mask_and_frame(size: tuple[int, int]) -> tuple[pygame.Surface, pygame.Surface]:
    width, height = size
    line = max(1, round(width / 150))
    outline = (
        f'<rect x="{line / 2}" y="{line / 2}" width="{width - line}" height="{height - line}"'
        f' rx="{width * 0.04:f}"'
    )
    mask = svg.Drawing(f'{outline} fill="#fff"/>', (0, 0, *size))
    frame = f'{outline} fill="none" stroke="{_FRAME}" stroke-width="{line}"/>'
    return svg.render(mask, size), svg.render(svg.Drawing(frame, mask.box), size)
