"""The 52 cards."""

from __future__ import annotations

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SIGNS = "♣♦♥♠"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
ACE, JACK, KING = 1, 11, 13


class Card(int):
    """A card. It is the int `rank * 4 + suit`, so positions hash and sort quickly."""

    rank: int
    suit: int
    red: bool

    def __new__(cls, value: int) -> Card:
        self = super().__new__(cls, value)
        self.rank, self.suit = divmod(value, 4)
        self.red = self.suit in (DIAMONDS, HEARTS)
        return self

    def __str__(self) -> str:
        """As records write it: `TH`."""
        return RANKS[self.rank - 1] + SUITS[self.suit]

    __repr__ = __str__

    def __reduce__(self) -> tuple[object, tuple[int, int]]:
        return card_of, (self.rank, self.suit)

    @property
    def index(self) -> str:
        """The rank as a card prints it: `10`."""
        return "10" if self.rank == 10 else RANKS[self.rank - 1]

    @property
    def label(self) -> str:
        """As the table writes it: `10♥`."""
        return self.index + SUIT_SIGNS[self.suit]


DECK = tuple(Card(value) for value in range(4, 56))


def card_of(rank: int, suit: int) -> Card:
    return DECK[(rank - 1) * 4 + suit]
