"""Draws a board: its slots, its cards and the marks on them."""

import math
from collections.abc import Mapping
from itertools import pairwise

import pygame
from pygame import Rect

from game.play.choices import movers
from game.rules.cards import JACK
from game.rules.moves import destination
from game.rules.piles import STOCK, Move, Spot
from game.ui.art.decks import PAPER, card_height, corner_radius, index_width
from game.ui.geometry import Point
from game.ui.paint import shapes
from game.ui.paint.cards import DIMMED_PAPER, index_image, margin
from game.ui.paint.painter import Painter
from game.ui.paint.themes import WHITE, Colour, mixed
from game.ui.table import marks as mark
from game.ui.table.board import Board
from game.ui.table.layout import Layout
from game.ui.table.marks import Marks
from game.ui.table.slots import (
    draw_captions,
    draw_counts,
    draw_note,
    draw_slots,
    note_plate,
    note_plates,
)
from game.ui.table.sprite import RESTING, Sprite

_Placed = list[tuple[Sprite, Point, float]]  # each with where it is and how far it has turned
_TAB_EDGE = (150, 156, 170)


def draw_board(board: Board, marks: Marks, blend: float) -> None:
    """All but the cards in the hand, which `draw_held` puts over whatever is drawn next."""
    painter = board.painter
    layout = board.layout

    kinds = (
        (mark.MOVABLE, marks.movable),
        (mark.NEWCOMER, marks.newcomers),
        (mark.BASE, marks.bases),
        (mark.MENTIONED, marks.mentioned),
    )

    def draw_resting() -> None:
        draw_slots(painter, layout)
        placed = _placed(board, blend, held=False)
        marked = {card: kind for kind, spots in kinds for card in board.identities(spots)}
        _draw_cards(board, [each for each in placed if each[0].order[0] == RESTING], marked)
        _draw_tabs(board, blend, marked)
        draw_counts(painter, layout)
        _draw_cards(board, [each for each in placed if each[0].order[0] != RESTING], marked)

    # Most of a frame's work in a drag would otherwise go on what has not changed.
    canvas = painter.canvas
    look = board, board.still_life, tuple(board.held), painter.cards.redrawn, kinds
    with_marks = look, layout, marks
    with canvas.clipped(painter.screen.move_to(height=board.edge)):
        canvas.reuse("resting cards", look, draw_resting)
        canvas.reuse("marks", with_marks, lambda: _draw_marks(board, marks))
    canvas.reuse("captions", with_marks, lambda: draw_captions(painter, layout, marks.captions))
    board.sparks.draw(painter, blend)


def _draw_marks(board: Board, marks: Marks) -> None:
    """Those that lie over the cards."""
    painter = board.painter
    layout = board.layout
    for pile in marks.targets:
        mark.draw_target(painter, layout.rect(layout.end(pile)), pile == marks.chosen_target)
    if marks.selected:
        mark.draw_selected(painter, layout.group(marks.selected))
    if not board.held:
        draw_move(painter, layout, marks.blunder, mark.RED, "close")
        draw_move(painter, layout, marks.example, mark.MINT, "play")
        draw_move(painter, layout, marks.advised, mark.GOLD, "hint")
    if marks.pointed:
        mark.draw_pointed(painter, layout.group(marks.pointed))
    if marks.cursor:
        room = _room_above(layout, marks.cursor)
        mark.draw_cursor(painter, layout.group(marks.cursor), room, marks.emblem)


def _room_above(layout: Layout, spot: Spot) -> int:
    """Between a card and the rank and suit of any that it lies on."""
    card = layout.rect(spot)
    if layout.runs_down(spot.pile) and spot.depth > layout.state.face_down(spot.pile):
        return card.y - layout.places[spot.pile][spot.depth - 1].y - layout.frame.gaps.strip
    return card.height


def draw_held(board: Board, blend: float) -> None:
    if held := _placed(board, blend, held=True):
        _draw_lifted_shadow(board.painter, held[0][1], held[-1][1], board.layout.frame.width)
        _draw_cards(board, held, {})


def _placed(board: Board, blend: float, *, held: bool) -> _Placed:
    """From the bottom up."""
    cards = board.held if held else (card for card in board.sprites if card not in board.held)
    sprites = [board.sprites[card] for card in cards]
    sprites.sort(key=lambda sprite: sprite.order)
    width = board.layout.frame.width
    return [(sprite, sprite.position(blend, width), sprite.turned(blend)) for sprite in sprites]


def _draw_cards(board: Board, placed: _Placed, marked: Mapping[int, mark.CardMark]) -> None:
    painter = board.painter
    width = board.layout.frame.width
    strip = board.layout.frame.gaps.strip
    pad = margin(width)
    height = card_height(width)
    for this, following in pairwise([*placed, None]):
        assert this
        sprite, (x, y), turn = this
        card = sprite.card
        # Most of a covered card is never seen, so most of it is never drawn.
        showing = 0
        if following and following[1][0] == x and following[2] in (0, 1) and following[1][1] >= y:
            if following[1][1] == y:
                continue
            showing = pad + following[1][1] - y + corner_radius(width)
        face = card if turn > 0.5 else None
        image = painter.cards.get(face, width, painter.deck, painter.theme.name, sprite.dimmed)
        if 0 < turn < 1:
            painter.image(_turning(image, turn), (x + width // 2, y + height // 2))
            continue
        painter.canvas.put(image, (x - pad, y - pad), showing)
        kind = marked.get(card.identity)
        if not turn:
            if kind:
                mark.draw_rim(painter, Rect(x, y, width, height), kind.colour)
            continue
        if card.rank < JACK and 0 < showing < height * 0.75:
            # Sliced-off pips under each strip would only make a column harder to read.
            blank = Rect(x + pad // 2, y + strip + 1, width - pad, showing - pad - strip - 1)
            painter.canvas.fill(blank, DIMMED_PAPER if sprite.dimmed else PAPER)
        place = Rect(x, y, width, height)
        if note := board.family.card_note(card):
            draw_note(painter, place, strip, note, sprite.dimmed)
        if kind:
            notes = [note_plate(place, strip)] if note else []
            mark.draw_card_mark(painter, place, strip, kind, notes)


def _draw_tabs(board: Board, blend: float, marked: Mapping[int, mark.CardMark]) -> None:
    painter = board.painter
    layout = board.layout
    tabs = []
    for spot, tab in reversed(layout.tabs.items()):
        place = layout.rect(spot)
        card = layout.state.cards(spot.pile)[spot.depth]
        sprite = board.sprites[card.identity]
        if sprite.order[0] == RESTING and sprite.order[2] == spot.depth:
            x, y = sprite.position(blend, place.width)
            paper = DIMMED_PAPER if sprite.dimmed else PAPER
            band = layout.rect(Spot(spot.pile, spot.depth + 1)).y - place.y
            painter.canvas.fill(Rect(x + 2, y + 1, place.width - 4, band), paper)
            kind = marked.get(card.identity)
            paper = mixed(WHITE, kind.colour, kind.stain or 0.5) if kind else paper
            tabs.append((card, tab.move(x - place.x, y - place.y), paper))
    for card, tab, paper in tabs:
        painter.canvas.put(shapes.box(tab.size, 2, paper, _TAB_EDGE, 1), tab.topleft)
        painter.canvas.put(index_image(card, tab.size, painter.deck), tab.topleft)


def _turning(image: pygame.Surface, turn: float) -> pygame.Surface:
    """A card part of the way over: narrower, raised towards the eye, and turned from the light."""
    across = abs(math.cos(turn * math.pi))
    raised = 1 + 0.1 * math.sin(turn * math.pi)
    size = max(2, round(image.width * across * raised)), round(image.height * raised)
    turned = pygame.transform.scale(image, size)
    turned.fill([round(170 + 85 * across)] * 3, special_flags=pygame.BLEND_RGB_MULT)
    return turned


def _draw_lifted_shadow(painter: Painter, first: Point, last: Point, width: int) -> None:
    spread = max(4, width // 9)
    size = (width, card_height(width) + max(0, last[1] - first[1]))
    shadow = shapes.glow(size, corner_radius(width), spread, (0, 0, 0, 130))
    painter.canvas.put(shadow, (first[0] - spread // 2, first[1] - spread // 4))


def draw_move(
    painter: Painter, layout: Layout, move: Move | None, colour: Colour, icon: str = ""
) -> None:
    if move is None:
        return
    state = layout.state
    strip = layout.frame.gaps.strip
    source = layout.group(movers(state, move)[0]) if move.card else layout.extent(STOCK)
    notes = note_plates(layout)
    mark.draw_frame(painter, source, colour)
    if move.card:
        target = layout.rect(layout.end(destination(state, move)))
        mark.draw_frame(painter, target, colour, 0.3)
        cards = (place for places in layout.places.values() for place in places)
        indices = [card.move_to(size=(index_width(strip), strip)) for card in cards]
        mark.draw_arrow(painter, source, target, colour, indices, notes)
    if icon:
        size = max(18, layout.frame.width // 5)
        corner = min(source.right, painter.screen.right - size // 2), source.top
        mark.draw_badge(painter, corner, size, colour, icon, notes)
