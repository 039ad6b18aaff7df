"""Klondike: runs in red and black, and a stock turned onto a waste."""

from dataclasses import dataclass, replace
from functools import cached_property

from game.i18n import trc
from game.rules.building import Building
from game.rules.cards import DECK, KING, Card, Cards, down_in_other_colour
from game.rules.piles import STOCK, WASTE, Lie, Pile, Place
from game.rules.state import Classic, State
from game.rules.stock import turn_refusal, turned


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Klondike(Building):
    """The stock is turned onto a waste."""

    family = "klondike"

    turn: int = 1  # cards turned at a time

    def stock_places(self) -> dict[Pile, Place]:
        return {STOCK: Place(0, -1), WASTE: Place(1, -1, Lie.ACROSS, shown=self.turn, room=1)}

    def deal_refusal(self, state: State) -> str | None:
        return turn_refusal(state)

    def dealt(self, state: State) -> State:
        return turned(state, self.turn)

    def comes_round(self, state: State) -> bool:
        """Whether turning the stock, and nothing else, comes back to the same cards for ever."""
        return self.most_redeals is None and not len(state.waste) % self.turn

    def may_send_home_early(self, source: Pile) -> bool:
        return source != WASTE or self.turn == 1  # or other cards would come up in later passes

    @cached_property
    def dependants(self) -> dict[Card, Cards]:
        """Once these are home, a card's riders and their riders can go home instead of on it."""
        return {
            card: tuple(
                other
                for other in reversed(DECK)
                if other.suit != card.suit and card.rank - other.rank >= 2 + (other.red == card.red)
            )
            for card in DECK
        }


_FACE_DOWN = ((column, True) for row in range(1, 7) for column in range(6, row - 1, -1))

KLONDIKE = Klondike(
    key="klondike",
    name=trc("game", "Klondike"),
    edition=trc("edition of Klondike", "Turn 1"),
    plan=(*_FACE_DOWN, *((column, False) for column in reversed(range(7)))),
    fits=down_in_other_colour,
    run=down_in_other_colour,
    take_back=True,
    most_redeals=None,
    classic=Classic.STANDARD,
    long_column=KING,
    longest_column=KING,
    par_slack=30,
)
KLONDIKE3 = replace(
    KLONDIKE,
    key="klondike3",
    name=trc("game", "Klondike, turn 3"),
    edition=trc("edition of Klondike", "Turn 3"),
    turn=3,
)
VEGAS = replace(
    KLONDIKE,
    key="vegas",
    name=trc("game", "Klondike, Vegas"),
    edition=trc("edition of Klondike", "Vegas"),
    most_redeals=0,
    classic=Classic.VEGAS,
)
VEGAS3 = replace(
    KLONDIKE3,
    key="vegas3",
    name=trc("game", "Klondike, Vegas turn 3"),
    edition=trc("edition of Klondike", "Vegas turn 3"),
    most_redeals=2,
    classic=Classic.VEGAS,
)
