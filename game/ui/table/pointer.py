"""Tapping and dragging cards, with a mouse or a finger."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect

from game.i18n import tr
from game.play.choices import landing_pile, targets
from game.play.gameplay import Gameplay, Tone
from game.rules.moves import can_lift
from game.rules.piles import Pile, Spot
from game.rules.state import State
from game.ui.geometry import Point
from game.ui.table.board import Board

_DRAG_POINTS = {False: 6, True: 10}  # a finger wobbles more than a mouse
_SLIP_POINTS = 14  # a press on a card's very edge may slip this far off it
_LONG_PRESS_SECONDS = 0.35
_SECOND_CLICK_SECONDS = 2.5  # from one card of a pair to the other, at an easy pace
_LIFT = 0.025  # of a card's width
# Of a card's area.
_STILL_AT_HOME = 0.8
_MOSTLY = 0.5


@dataclass(eq=False)
class _Grip:
    """A press on a card, until it is let go."""

    spot: Spot
    pressed_at: Point
    card: Rect
    touch: bool
    may_tap: bool
    dragging: bool = False
    double: bool = False
    seconds: float = 0.0


@dataclass(eq=False)
class _OtherEnd:
    """Of a move that one tap has just made. Habit taps here too, and must move nothing more."""

    place: Rect
    before: State
    seconds_left: float = _SECOND_CLICK_SECONDS


class Pointer:
    def __init__(self, board: Board, gameplay: Gameplay, lifted: Callable[[], None]) -> None:
        self.at: Point = (-1, -1)
        self.click_to_place = False
        self._board = board
        self._gameplay = gameplay
        self._lifted = lifted
        self._other_end: _OtherEnd | None = None
        self._grip: _Grip | None = None
        self._next_tap_repeats = False

    @property
    def spot(self) -> Spot | None:
        """What is being held or pointed at."""
        return self._grip.spot if self._grip else self._board.layout.spot_at(self.at)

    @property
    def dragging(self) -> bool:
        return self._grip is not None and self._grip.dragging

    def hover(self, at: Point, touch: bool) -> None:
        self.at = at
        grip = self._grip
        board = self._board
        if grip:
            travelled = math.dist(at, grip.pressed_at)
            # A card that has been carried right away and brought back was not tapped.
            grip.may_tap &= travelled < grip.card.height or grip.card.collidepoint(at)
            if board.held:
                grip.dragging |= travelled > board.painter.margin(_DRAG_POINTS[grip.touch])
                board.hold(grip.spot, self._carried(grip).topleft)
        elif not touch and not board.held:
            board.spread(board.layout.fan_under(at))

    def press(self, at: Point, double: bool, touch: bool) -> None:
        self.let_go()
        # The second half of a double-click may drag, but it is seldom another tap.
        may_tap = not (double and self._next_tap_repeats)
        self._next_tap_repeats = False
        end = self._other_end
        if may_tap:
            self._other_end = None
        if end and end.place.collidepoint(at) and self._board.state is not end.before:
            may_tap = False
            self._gameplay.say(tr("One click was enough for that move"), Tone.QUIET)
        self._take(at, touch, may_tap)
        if self._grip:
            self._grip.double = double

    def release(self, at: Point) -> None:
        grip = self._grip
        board = self._board
        gameplay = self._gameplay
        if grip:
            self.hover(at, grip.touch)
            pile = self.landing()
            tapped = self._is_tap(grip)
            self._grip = None
            if tapped:
                self._tap(grip)
            elif pile:
                gameplay.deselect()
                gameplay.put(grip.spot, pile)
            elif (over := board.layout.spot_at(at)) is None or over.pile != grip.spot.pile:
                gameplay.tug(grip.spot)
            board.put_back()
            if grip.touch:
                self.at = (-1, -1)

    def let_go(self) -> None:
        self._grip = None
        self._board.put_back()

    def update(self, seconds: float) -> bool:
        """A finger has no hover, so holding it still fans a squeezed column out."""
        grip = self._grip
        board = self._board
        if end := self._other_end:
            end.seconds_left -= seconds
            self._other_end = end if end.seconds_left > 0 else None
        if not grip or not grip.touch or grip.dragging or not grip.may_tap:
            return False
        grip.seconds += seconds
        if grip.seconds < _LONG_PRESS_SECONDS or not board.layout.is_squeezed(grip.spot):
            return False
        self.let_go()
        board.spread(board.layout.fan_under(grip.pressed_at))
        self._take(grip.pressed_at, touch=True, may_tap=False)
        return True

    def landing(self) -> Pile | None:
        """The legal pile that the dragged card overlaps most or, failing that, any other."""
        grip = self._grip
        layout = self._board.layout
        if not grip or not grip.dragging or self._is_tap(grip):
            return None
        if self._overlap(grip, grip.spot.pile) > _STILL_AT_HOME:
            return None
        for piles in (targets(layout.state, grip.spot), filter(layout.shows, layout.places)):
            if touched := [pile for pile in piles if self._overlap(grip, pile)]:
                best = max(touched, key=lambda pile: self._overlap(grip, pile))
                return None if best == grip.spot.pile else best
        return None

    def _tap(self, grip: _Grip) -> None:
        gameplay = self._gameplay
        layout = self._board.layout
        before = layout.state
        spot = grip.spot
        self._next_tap_repeats = not gameplay.family.takes_quick_taps(before, spot)
        selection = gameplay.selection
        asks_for_best = grip.double and selection and selection.spot == spot
        if asks_for_best:
            gameplay.deselect()
        places_by_hand = self.click_to_place and not asks_for_best
        move = gameplay.click(spot) if places_by_hand else gameplay.tap(spot)
        if places_by_hand and gameplay.selection:
            self._next_tap_repeats = False
        if move and move.card and (move.partner or places_by_hand):
            other_end = layout.end(landing_pile(before, spot, move))
            self._other_end = _OtherEnd(layout.rect(other_end), before)

    def _is_tap(self, grip: _Grip) -> bool:
        """Whether the press ends on the card where it began, and not over a place for it."""
        slipped = math.dist(self.at, grip.pressed_at) <= self._board.painter.margin(_SLIP_POINTS)
        if not grip.may_tap or slipped:
            return grip.may_tap
        places = targets(self._board.state, grip.spot) if grip.dragging else ()
        return grip.card.collidepoint(self.at) and all(
            self._overlap(grip, pile) < _MOSTLY for pile in places
        )

    def _overlap(self, grip: _Grip, pile: Pile) -> float:
        carried = self._carried(grip)
        shared = carried.clip(self._board.layout.extent(pile))
        return shared.width * shared.height / (carried.width * carried.height)

    def _take(self, at: Point, touch: bool, may_tap: bool) -> None:
        self.at = at
        board = self._board
        spot = board.layout.spot_at(at, by_tab=touch and may_tap)
        if spot is None:
            self._gameplay.deselect()
            if touch:
                board.spread(None)
            return
        card = board.layout.rect(spot) if spot.depth >= 0 else board.layout.extent(spot.pile)
        self._grip = _Grip(spot, at, card, touch, may_tap)
        if can_lift(board.state, spot):
            board.hold(spot, self._carried(self._grip).topleft)
            self._lifted()

    def _carried(self, grip: _Grip) -> Rect:
        lift = round(grip.card.width * _LIFT)
        x, y = self.at
        from_x, from_y = grip.pressed_at
        return grip.card.move(x - from_x - lift // 2, y - from_y - lift)
