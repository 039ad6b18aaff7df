"""Frames, badges and arrows on the table. Each has a shape of its own as well as a colour."""

import math
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.rules.piles import Move, Pile, Spot
from game.ui.art.decks import corner_radius
from game.ui.geometry import Point
from game.ui.paint import shapes
from game.ui.paint.painter import Painter
from game.ui.paint.themes import INK, WHITE, Colour, mixed

# These stay apart under the three common kinds of colour blindness.
GOLD: Colour = (255, 204, 48)
MINT: Colour = (40, 222, 180)
SKY: Colour = (140, 176, 255)
RED: Colour = (255, 68, 84)
VIOLET: Colour = (152, 92, 240)
_BLUE: Colour = (0, 96, 255)  # the cursor's alone, as gold is a hint's
_CURSOR_REACH = 0.085  # of a card's width, which is about the gap between two columns


class CardMark(NamedTuple):
    colour: Colour
    icon: str
    stain: float = 0.42


class Emblem(NamedTuple):
    """One of two players' colour, for paper and for cloth, and shape."""

    dark: Colour
    light: Colour
    icon: str


BASE = CardMark(VIOLET, "down", stain=0.24)
NEWCOMER = CardMark(MINT, "play")
MENTIONED = CardMark(SKY, "eye")
MOVABLE = CardMark(MINT, "play", stain=0)


@dataclass
class Marks:
    """All that a frame shows on the board, besides its cards."""

    bases: Set[Spot] = frozenset()  # what the card pointed at goes on
    newcomers: Set[Spot] = frozenset()  # what could come to the pile pointed at
    movable: Set[Spot] = frozenset()
    mentioned: Set[Spot] = frozenset()  # what advice speaks of, besides its move
    captions: Mapping[Pile, str] = field(default_factory=dict)
    targets: Sequence[Pile] = ()
    chosen_target: Pile | None = None
    selected: Spot | None = None
    cursor: Spot | None = None
    emblem: Emblem | None = None  # the cursor's owner, where two share the screen
    pointed: Spot | None = None
    advised: Move | None = None
    example: Move | None = None
    blunder: Move | None = None


def _line(width: int) -> int:
    return max(2, round(width * 0.028))


def _stain(painter: Painter, card: Rect, colour: Colour, strength: float) -> None:
    """Multiplying colours the paper and leaves the ink as dark as it was."""
    inside = card.inflate(-2 * _line(card.width), -2 * _line(card.width))
    painter.canvas.fill(inside, mixed(WHITE, colour, strength), pygame.BLEND_RGB_MULT)


def draw_frame(painter: Painter, rect: Rect, colour: Colour, stain: float = 0) -> None:
    """A bright outline between dark ones, so that it shows on both paper and cloth."""
    if stain:
        _stain(painter, rect, colour, stain)
    line = _line(rect.width)
    _draw_rings(painter, rect, [(line + 1, INK), (line, colour)], line // 2)


def _draw_rings(
    painter: Painter, rect: Rect, rings: Sequence[tuple[int, Colour]], above: int
) -> None:
    """Each by how far it reaches out, the widest first.

    They reach only `above` over the top, where they would cut into another card's rank and suit.
    """
    radius = corner_radius(rect.width)
    for place, (reach, paint) in enumerate(rings):
        outline = rect.inflate(2 * reach, 2 * reach)
        inwards = 1 if place else 2
        image = shapes.box(outline.size, radius + reach, None, paint, reach + inwards)
        with painter.canvas.clipped(outline.move_to(top=max(outline.top, rect.top - above))):
            painter.canvas.put(image, outline.topleft)


def draw_badge(
    painter: Painter,
    centre: Point,
    size: int,
    colour: Colour,
    icon: str,
    notes: Sequence[Rect] = (),
) -> None:
    """It sits on top of any of the `notes` that it would hide."""
    place = Rect(0, 0, size, size).move_to(center=centre)
    if (hidden := place.collidelist(notes)) >= 0:
        centre = place.move_to(bottom=notes[hidden].top).center
    painter.image(shapes.box((size, size), size // 2, colour, INK, max(1, size // 14)), centre)
    if icon:
        painter.image(shapes.icon(icon, round(size * 0.66), INK), centre)


def _corner(card: Rect, strip: int) -> tuple[Point, int]:
    """Where a badge sits on a card's strip, and its size, clear of the rank and suit."""
    if card.width < 4 * strip:
        return (card.right - strip // 8, card.y + strip // 4), round(strip * 0.66)
    return (card.right - round(strip * 0.62), card.y + strip // 2 + 1), round(strip * 0.86)


def draw_rim(painter: Painter, card: Rect, colour: Colour) -> None:
    rim = shapes.box(card.size, corner_radius(card.width), None, colour, _line(card.width))
    painter.canvas.put(rim, card.topleft)


def draw_card_mark(
    painter: Painter, card: Rect, strip: int, mark: CardMark, notes: Sequence[Rect]
) -> None:
    if mark.stain:
        _stain(painter, card, mark.colour, mark.stain)
        draw_rim(painter, card, mark.colour)
    draw_badge(painter, *_corner(card, strip), mark.colour, mark.icon, notes)


def draw_target(painter: Painter, card: Rect, chosen: bool) -> None:
    draw_frame(painter, card, WHITE if chosen else MINT)
    _stain(painter, card, MINT, 0.5 if chosen else 0.22)
    draw_badge(painter, card.midbottom, max(16, card.width // 5), MINT, "tick")


def draw_pointed(painter: Painter, group: Rect) -> None:
    line = max(2, _line(group.width) // 2)
    painter.canvas.put(
        shapes.box(group.size, corner_radius(group.width), None, SKY, line), group.topleft
    )


def draw_selected(painter: Painter, group: Rect) -> None:
    draw_frame(painter, group, SKY, 0.55)


def draw_cursor(painter: Painter, group: Rect, room_above: int, emblem: Emblem | None) -> None:
    """The heaviest mark: blue to show on paper, inside white to show on the cloth."""
    reach = max(5, round(group.width * _CURSOR_REACH))
    _stain(painter, group, emblem.light if emblem else SKY, 0.4)
    rings = [
        (reach + 1, INK),
        (reach, WHITE),
        (round(reach * 0.6), emblem.dark if emblem else _BLUE),
    ]
    _draw_rings(painter, group, rings, max(_line(group.width), room_above))
    if emblem:
        draw_emblem(painter, group.midbottom, max(18, group.width * 2 // 7), emblem)


def draw_emblem(painter: Painter, centre: Point, size: int, emblem: Emblem) -> None:
    draw_badge(painter, centre, size, emblem.light, emblem.icon)


@lru_cache(maxsize=16)
def _arrow_head(size: int, degrees: int, colour: Colour) -> Surface:
    large = shapes.blank((4 * size, 4 * size))
    shape = [
        Vector2(x, y).rotate(degrees) * size
        for x, y in ((1.9, 0), (-1.2, 1.4), (-0.5, 0), (-1.2, -1.4))
    ]
    for paint, scale in ((INK, 1.0), (colour, 0.76)):
        pygame.draw.polygon(
            large, paint, [point * scale + large.get_rect().center for point in shape]
        )
    return pygame.transform.smoothscale(large, (size, size))


def draw_arrow(
    painter: Painter,
    source: Rect,
    target: Rect,
    colour: Colour,
    indices: Sequence[Rect],
    notes: Sequence[Rect],
) -> None:
    """A dotted arc from a card to its place, which hides no rank, suit or note."""
    width = source.width
    start = Vector2(
        source.centerx + math.copysign(width * 0.36, target.x - source.x), source.y + width * 0.3
    )
    end = Vector2(target.centerx + math.copysign(width * 0.3, source.x - target.x), target.centery)
    head = max(20, round(width * 0.3))
    if (hidden := Rect(0, 0, head, head).move_to(center=end).collidelist(notes)) >= 0:
        end.y = notes[hidden].bottom + head / 2
    bend = (start + end) / 2 - Vector2(
        0, min(abs(end.x - start.x) * 0.2, max(0, min(start.y, end.y) - width * 0.6))
    )
    dot = max(6, round(width * 0.066))
    last: Vector2 | None = None
    for step in range(240):
        point = start.lerp(bend, step / 240).lerp(bend.lerp(end, step / 240), step / 240)
        if (last is None or point.distance_to(last) > dot * 2) and point.distance_to(
            end
        ) > head * 0.6:
            spot = Rect(0, 0, dot, dot).move_to(center=point)
            if spot.collidelist(indices) < 0 and spot.collidelist(notes) < 0:
                draw_badge(painter, spot.center, dot, colour, "")
            last = point
    degrees = round(Vector2(1, 0).angle_to(end - bend))
    painter.image(_arrow_head(head, degrees, colour), (round(end.x), round(end.y)))
