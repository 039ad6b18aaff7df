"""The game's own marks, each drawn in a square."""

import pygame

from game.ui.art import svg


def draw_icon(size: int) -> pygame.Surface:
    return svg.render(svg.load("icon.svg"), (size, size))


def draw_emblem(size: int) -> pygame.Surface:
    """The title mark, for dark backgrounds."""
    return svg.render(svg.load("emblem.svg"), (size, size))
