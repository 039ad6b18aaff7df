"""The rules shared by the games in which overlapping rows of cards are cleared away."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import cached_property
from itertools import accumulate

from game.i18n import tr, trc
from game.rules.cards import Card, Cards
from game.rules.errors import NotationError, listed
from game.rules.piles import STOCK, Area, Move, Pile, Place, Spot
from game.rules.state import Namer, Removed, State, Variant


class Clearing(Variant):
    """Each place in the rows is a column of its own, numbered from the top row down."""

    score_words = trc("cards that count", "cleared")

    @abstractmethod
    def first_cover(self, row: int, place: int) -> int:
        """Which place of the next row covers this one, together with the place after it."""

    @abstractmethod
    def stock_places(self) -> dict[Pile, Place]: ...

    @cached_property
    def covers(self) -> tuple[tuple[int, ...], ...]:
        """For each place, the places that lie on it."""
        next_rows = list(accumulate(self.rows))
        covered = (
            next_rows[row] + self.first_cover(row, place)
            for row, length in enumerate(self.rows[:-1])
            for place in range(length)
        )
        return (*((first, first + 1) for first in covered), *[()] * self.rows[-1])

    @cached_property
    def places(self) -> Mapping[Pile, Place]:
        def x_of(slot: int) -> float:
            covers = self.covers[slot]
            return x_of(covers[0]) + 0.5 if covers else slot - self.columns + self.rows[-1]

        rows = (row for row, length in enumerate(self.rows) for _ in range(length))
        places = {
            Pile(Area.COLUMN, slot): Place(
                x_of(slot), row, covered_by=tuple(Pile(Area.COLUMN, s) for s in self.covers[slot])
            )
            for slot, row in enumerate(rows)
        }
        return places | self.stock_places()

    def covering(self, state: State, slot: int) -> list[Card]:
        return [card for cover in self.covers[slot] for card in state.columns[cover]]

    def uncovered(self, state: State) -> list[Card]:
        places = enumerate(state.columns)
        return [place[0] for slot, place in places if place and not self.covering(state, slot)]

    def held_back(self, state: State, spot: Spot, name: Namer) -> str | None:
        (area, slot) = spot.pile
        (card, *above) = state.cards(spot.pile)[spot.depth :]
        if area is Area.REMOVED:
            return tr("the {card} is already gone", card=name(card))
        if spot.depth < state.face_down(spot.pile):
            if spot.pile == STOCK:
                return tr(
                    "the {card} is still in the {pile}", card=name(card), pile=self.stock_name
                )
            return tr("the {card} is face down", card=name(card))
        match self.covering(state, slot) if area is Area.COLUMN else above[-1:]:
            case [cover]:
                return tr(
                    "the {card} is covered by the {cover}", card=name(card), cover=name(cover)
                )
            case [cover, other]:
                return tr(
                    "the {card} is covered by the {cover} and the {other}",
                    card=name(card),
                    cover=name(cover),
                    other=name(other),
                )
        return None

    def destination(self, state: State, move: Move) -> Pile:
        return Pile(move.area)

    def score(self, state: State) -> int:
        return state.columns.count(())

    @property
    def top_score(self) -> int:
        return self.columns

    def columns_alike(self, state: State) -> bool:
        return False

    def could_be_gone(self, missing: Cards, count: int) -> Cards | None:
        return missing[:count]

    def stock_may_be_spent(self, state: State) -> bool:
        """Whether a board shows enough play for an empty stock to go without saying."""
        return not all(state.columns)

    def check_left_out(self, state: State, cards: Cards, *, names_stock: bool) -> None:
        if not names_stock and not self.stock_may_be_spent(state):
            raise NotationError(
                tr(
                    "the board is missing {cards}; add a 'Stock:' line, even for an empty stock",
                    cards=listed(cards),
                )
            )

    def from_board(self, state: State, missing: Cards) -> State:
        for slot, place in enumerate(state.columns):
            if not place and (covers := self.covering(state, slot)):
                raise NotationError(
                    tr("the card under {card} cannot be gone before it", card=covers[0])
                )
        return state._replace(removed=Removed(missing))
