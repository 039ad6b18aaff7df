"""A position, its piles, and what a move is."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from game.rules.cards import ACE, KING, Card, card_of
from game.rules.variants import Variant

Cards = tuple[Card, ...]


class Area(Enum):
    COLUMN = ""
    FOUNDATION = "F"
    CELL = "C"
    RESERVE = "R"


class Pile(NamedTuple):
    area: Area
    slot: int


class Move(NamedTuple):
    """A card and where it goes. A foundation or cell with no `slot` means any that will do."""

    card: Card | None
    area: Area
    slot: int | None = None

    def __str__(self) -> str:
        if self.card is None:
            return "deal"
        return f"{self.card}-{self.area.value}{'' if self.slot is None else self.slot + 1}"

    def __repr__(self) -> str:
        return str(self)

    def unpinned(self) -> Move:
        """The move as lists of legal moves write it, with no foundation or cell named."""
        return self if self.area is Area.COLUMN else Move(self.card, self.area)


DEAL_RESERVE = Move(None, Area.RESERVE)
RESERVE = Pile(Area.RESERVE, 0)


class State(NamedTuple):
    """A position. Columns run from the buried end; `hidden` counts each one's face-down cards."""

    variant: Variant
    columns: tuple[Cards, ...]
    hidden: tuple[int, ...]
    foundations: tuple[Card | None, ...]  # the top card of each
    cells: tuple[Card | None, ...]
    reserve: Cards

    def piles(self) -> list[Pile]:
        counts = {
            Area.COLUMN: len(self.columns),
            Area.CELL: len(self.cells),
            Area.FOUNDATION: len(self.foundations),
            Area.RESERVE: min(1, self.variant.reserve),
        }
        return [Pile(area, slot) for area, count in counts.items() for slot in range(count)]

    def cards(self, pile: Pile) -> Cards:
        """A pile's cards, bottom first."""
        if pile.area is Area.COLUMN:
            return self.columns[pile.slot]
        if pile.area is Area.RESERVE:
            return self.reserve
        top = (self.cells if pile.area is Area.CELL else self.foundations)[pile.slot]
        if top is None:
            return ()
        if pile.area is Area.CELL:
            return (top,)
        return tuple(card_of(rank, top.suit) for rank in range(ACE, top.rank + 1))

    def face_down(self, pile: Pile) -> int:
        """How many of a pile's cards, counted from the bottom, are face down."""
        if pile.area is Area.RESERVE:
            return len(self.reserve)
        return self.hidden[pile.slot] if pile.area is Area.COLUMN else 0

    def find(self, card: Card) -> tuple[Pile, int]:
        """The pile that holds a card, and the card's depth from the bottom."""
        for slot, column in enumerate(self.columns):
            if card in column:
                return Pile(Area.COLUMN, slot), column.index(card)
        if card in self.cells:
            return Pile(Area.CELL, self.cells.index(card)), 0
        if card in self.reserve:
            return RESERVE, self.reserve.index(card)
        for slot, top in enumerate(self.foundations):
            if top and top.suit == card.suit and top.rank >= card.rank:
                return Pile(Area.FOUNDATION, slot), card.rank - 1
        raise LookupError(f"{card} is not in this position")

    def home_rank(self, suit: int) -> int:
        """The highest rank of a suit that is home, or 0."""
        return next((top.rank for top in self.foundations if top and top.suit == suit), 0)

    @property
    def home(self) -> int:
        """How many cards are home."""
        return sum(top.rank for top in self.foundations if top)

    @property
    def unseen(self) -> int:
        """How many cards are face down or undealt."""
        return sum(self.hidden) + len(self.reserve)

    @property
    def finished_suits(self) -> frozenset[int]:
        """Suits that are all home or, with no foundations, fill a column from king to ace."""
        if self.foundations:
            return frozenset(top.suit for top in self.foundations if top and top.rank == KING)
        return frozenset(
            column[0].suit
            for column, hidden in zip(self.columns, self.hidden, strict=True)
            if len(column) == KING and not hidden and self._in_sequence(column, 0) == KING
        )

    @property
    def won(self) -> bool:
        if self.foundations:
            return not any(self.columns) and not any(self.cells) and not self.reserve
        return len(self.finished_suits) == 4

    @property
    def score(self) -> int:
        """Progress out of 52: cards home or, with no foundations, cards in sequence."""
        if self.foundations:
            return self.home
        return sum(map(self._in_sequence, self.columns, self.hidden))

    def _in_sequence(self, column: Cards, hidden: int) -> int:
        """Face-up cards that lie on a card that they fit, and a king that heads the column."""
        heads = bool(column) and not hidden and column[0].rank == KING
        return heads + sum(map(self.variant.fits, column[hidden + 1 :], column[hidden:]))

    def key(self) -> object:
        """Equal for positions that differ only in which column, cell or foundation is which."""
        columns = list(zip(self.columns, self.hidden, strict=True))
        if not self.reserve:  # the reserve falls on particular columns
            columns.sort()
        return tuple(columns), frozenset(self.cells), self.reserve
