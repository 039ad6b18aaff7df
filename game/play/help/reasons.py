"""Advice as values: what is claimed, and of which cards. The words are made last."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from game.i18n import joined, tr
from game.play.choices import movers
from game.rules.cards import Card
from game.rules.moves import destination
from game.rules.piles import Area, Move, Spot
from game.rules.state import State

if TYPE_CHECKING:
    from game.play.help.claims import Claim


@dataclass(frozen=True)
class Clause:
    """One sentence. Its cards are the table's own, so that twins are told apart."""

    claim: "Claim"
    card: Card | None = None
    partner: Card | None = None
    other: Card | None = None
    base: Card | None = None
    count: int = 0
    amount: int = 0
    face_down: Spot | None = None  # the card that is to be turned up
    passed_over: Move | None = None

    @property
    def cards(self) -> dict[str, Card]:
        places = {
            "card": self.card,
            "partner": self.partner,
            "other": self.other,
            "base": self.base,
        }
        return {place: card for place, card in places.items() if card}

    @property
    def text(self) -> str:
        return Reason.of(self).text

    def worded(self, name: Callable[[Card], str]) -> str:
        labels = {place: name(card) for place, card in self.cards.items()}
        return self.claim.value.format(count=self.count, amount=self.amount, **labels)


class Reason(NamedTuple):
    """The purpose first, then what the move does, and last why not the obvious move."""

    clauses: tuple[Clause, ...] = ()

    @classmethod
    def of(cls, *clauses: Clause | None) -> "Reason":
        return cls(tuple(filter(None, clauses)))

    @property
    def text(self) -> str:
        first_named: dict[Card, Card] = {}

        def name(card: Card) -> str:
            is_twin = first_named.setdefault(card, card).identity != card.identity
            # Translators: The twin of a card just named, as in "move the other 7♣".
            return tr("other {card}", card=card.label) if is_twin else card.label

        return joined(" ", [clause.worded(name) for clause in self.clauses])

    def spots(self, state: State) -> set[Spot]:
        """Where the cards that it speaks of lie, if a mark can show them."""
        named = {card.identity for clause in self.clauses for card in clause.cards.values()}
        return {clause.face_down for clause in self.clauses if clause.face_down} | {
            spot
            for spot, card in state.face_up()
            if card.identity in named
            and (spot.pile.area is Area.COLUMN or spot == state.top(spot.pile))
        }

    def spots_beside(self, state: State, move: Move) -> set[Spot]:
        """Without the two ends of the move, which has a mark of its own."""
        if move.card is None:
            return self.spots(state)
        return self.spots(state) - {*movers(state, move), state.top(destination(state, move))}
