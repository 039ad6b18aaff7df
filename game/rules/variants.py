"""The games, each a small value."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from game.rules.cards import DECK, Card

Fit = Callable[[Card, Card], bool]
# For each card dealt, in order: its column, and whether it lies face down.
DealPlan = tuple[tuple[int, bool], ...]


def down_in_suit(card: Card, base: Card) -> bool:
    return card.suit == base.suit and card.rank + 1 == base.rank


def up_or_down_in_suit(card: Card, base: Card) -> bool:
    return card.suit == base.suit and abs(card.rank - base.rank) == 1


def down_in_other_colour(card: Card, base: Card) -> bool:
    return card.red != base.red and card.rank + 1 == base.rank


@dataclass(frozen=True, eq=False, repr=False)
class Variant:
    """The rules of one game. Cards that the plan does not deal form the reserve."""

    key: str
    name: str
    plan: DealPlan
    fits: Fit
    foundations: int = 4
    cells: int = 0
    take_back: bool = False
    moves_any_group: bool = True
    kings_only: bool = True

    @cached_property
    def columns(self) -> int:
        return 1 + max(column for column, _ in self.plan)

    @cached_property
    def reserve(self) -> int:
        return len(DECK) - len(self.plan)

    @cached_property
    def hides_cards(self) -> bool:
        return any(face_down for _, face_down in self.plan)

    @cached_property
    def bases(self) -> dict[Card, tuple[Card, ...]]:
        """For each card, the cards that it goes on."""
        return {card: tuple(base for base in DECK if self.fits(card, base)) for card in DECK}

    @cached_property
    def riders(self) -> dict[Card, tuple[Card, ...]]:
        """For each card, the cards that go on it."""
        return {base: tuple(card for card in DECK if self.fits(card, base)) for base in DECK}

    @cached_property
    def dependants(self) -> dict[Card, tuple[Card, ...]]:
        """For each card, those that might lean on it, highest first.

        They are its riders and, where a rider can come back from home to carry more, theirs.
        """
        found: dict[Card, tuple[Card, ...]] = {}
        for card in DECK:
            riders = self.riders[card]
            further = (found.get(rider, ()) for rider in riders if self.take_back)
            found[card] = tuple(sorted(set(riders).union(*further), reverse=True))
        return found

    def __repr__(self) -> str:
        return self.key

    def __reduce__(self) -> tuple[object, tuple[str]]:
        # Variants compare by identity, so another process must get its own single copy.
        return _registered, (self.key,)


_YUKON_PLAN: DealPlan = (
    *((column, True) for row in range(1, 7) for column in range(row, 7)),
    *((column, False) for _ in range(4) for column in range(1, 7)),
    *((column, False) for column in range(7)),
)
_SCORPION_PLAN = tuple((column, row < 3 and column < 4) for row in range(7) for column in range(7))
_OPEN_PLAN = tuple((dealt % 8, False) for dealt in range(52))

RUSSIAN = Variant("russian", "Russian", _YUKON_PLAN, down_in_suit, take_back=True)
ALASKA = replace(RUSSIAN, key="alaska", name="Alaska", fits=up_or_down_in_suit, take_back=False)
YUKON = replace(RUSSIAN, key="yukon", name="Yukon", fits=down_in_other_colour)
SCORPION = Variant("scorpion", "Scorpion", _SCORPION_PLAN, down_in_suit, foundations=0)
BAKERS = Variant(
    "bakers",
    "Baker's Game",
    _OPEN_PLAN,
    down_in_suit,
    cells=4,
    moves_any_group=False,
    kings_only=False,
)

VARIANTS = {variant.key: variant for variant in (RUSSIAN, ALASKA, YUKON, SCORPION, BAKERS)}


def _registered(key: str) -> Variant:
    return VARIANTS[key]
