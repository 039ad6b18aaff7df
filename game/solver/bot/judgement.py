"""How bad a position looks. Whole numbers only, so that every platform agrees."""

import random
from typing import NamedTuple

from game.rules.cards import DECK, KING
from game.solver.bot.imagination import FIRST_BACK, FIRST_BLANK, Imagination, Position


class Taste(NamedTuple):
    """What each flaw of a position costs."""

    card: int = 0  # not yet home
    face_down: int = 0
    loose: int = 0  # not on a card that it fits
    blocking: int = 0  # above a lower card of its suit
    tangled: int = 0  # loose, in the same column as a card that it fits
    load: int = 0  # face up, in a column with face-down cards
    column: int = 0  # in use, and not headed by a king
    cell: int = 0  # in use
    undealt: int = 0
    move: int = 0  # each move on the way

    def varied(self, rng: random.Random, percent: int) -> "Taste":
        """Each cost moved by up to `percent`, for a fresh look at the same cards."""
        return Taste(*(cost + int(cost * percent * (2 * rng.random() - 1)) // 100 for cost in self))


class Judge(dict[bytes, int]):
    """Costs positions, and keeps each column's cost. Valid until the bot learns a card."""

    def __init__(self, imagination: Imagination, taste: Taste) -> None:
        super().__init__({b"": 0})
        self.taste = taste
        self._faces = imagination.faces
        self._riders = imagination.riders

    def cost(self, position: Position) -> int:
        columns, cells, _, reserve = position
        total = sum(map(self.__getitem__, columns))
        if cells or reserve:
            taste = self.taste
            total += len(cells) * (taste.card + taste.cell) + len(reserve) * taste.undealt
        return total

    def __missing__(self, column: bytes) -> int:
        taste, riders = self.taste, self._riders
        face_down = 0
        while FIRST_BACK <= column[face_down] < FIRST_BLANK:
            face_down += 1
        cards = column.translate(self._faces)
        lowest = [FIRST_BACK] * 4
        loose = blocking = tangled = 0
        fitting: tuple[int, ...] = _KINGS
        for card in cards:
            if card not in fitting:
                loose += 1
            for rider in fitting:
                if rider != card and rider in cards:
                    tangled += 1
            fitting = riders[card]
            if card < lowest[card & 3]:
                lowest[card & 3] = card
            elif card < FIRST_BACK:
                blocking += 1
        self[column] = total = (
            taste.card * len(column)
            + taste.face_down * face_down
            + taste.loose * loose
            + taste.blocking * blocking
            + taste.tangled * tangled
            + (taste.load * (len(column) - face_down) if face_down else 0)
            + (taste.column if column[0] not in _KINGS else 0)
        )
        return total


_KINGS = tuple(card for card in DECK if card.rank == KING)
