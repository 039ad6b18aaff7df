"""Pyramid at the table."""

from game.i18n import joined, tr, trc
from game.play.choices import movers, moves_from
from game.play.families.stock import passes_sentence, stock_caption
from game.play.family import Blurb, Family, Guide, Refusal, Rule, Selection
from game.play.session import Session
from game.rules.board import sketch
from game.rules.cards import JACK, KING, Card, card_of
from game.rules.moves import legal_moves
from game.rules.piles import DEAL, REMOVED, STOCK, Area, Move, Pile, Spot
from game.rules.state import State, Variant


class _Pyramid(Family):
    reasons = "pyramid_reasons"
    dims_held_back_cards = True

    def tap(self, session: Session, spot: Spot) -> Move | Selection | Refusal:
        state = session.state
        moves = moves_from(state, spot)
        if len(moves) > 1:
            partners = (other for move in moves for other in movers(state, move) if other != spot)
            return Selection(spot, tuple(partners))
        return DEAL if spot.pile == STOCK and not moves else super().tap(session, spot)

    def has_one_place(self, state: State, spot: Spot) -> bool:
        """A king leaves alone, and a stock card with no partner can only be turned."""
        is_king = state.cards(spot.pile)[spot.depth].rank == KING
        return is_king or self.takes_quick_taps(state, spot)

    def takes_quick_taps(self, state: State, spot: Spot) -> bool:
        """Not where the first tap takes the stock's card, since the second would bury the next."""
        return spot.pile == STOCK and not moves_from(state, spot)

    def best_moves(self, session: Session, spot: Spot) -> list[Move]:
        return moves_from(session.state, spot)

    def why_unmovable(self, state: State, spot: Spot) -> str:
        card = state.cards(spot.pile)[spot.depth]
        rank = card_of(KING - card.rank, card.suit).index
        return tr(
            "The {card} needs any {rank} to make 13, and none is free", card=card.label, rank=rank
        )

    def wanted(self, state: State, spot: Spot) -> set[Spot]:
        card = state.card_at(spot)
        return {
            at
            for at, other in state.face_up()
            if card
            and state.variant.fits(card, other)
            and at == state.top(at.pile)
            and at.pile != REMOVED
        }

    def safe_move(self, state: State) -> Move | None:
        return next((move for move in legal_moves(state) if move.area is Area.FOUNDATION), None)

    def move_name(self, state: State, move: Move) -> str:
        if move.card and move.partner:
            return tr("{card} with {partner}", card=move.card.label, partner=move.partner.label)
        return (
            tr("removing the {card}", card=move.card.label)
            if move.card
            else tr("a turn of the stock")
        )

    def fewest_moves_left(self, state: State) -> int:
        return (sum(map(len, state.columns)) + 1) // 2

    def captions(self, state: State) -> dict[Pile, str]:
        return {STOCK: stock_caption(state), REMOVED: trc("caption of a pile", "Removed")}

    def card_note(self, card: Card) -> str:
        return str(card.rank) if card.rank >= JACK else ""

    def gist(self, variant: Variant) -> str:
        return tr("Pair cards that add to 13. A king goes alone.")

    def blurb(self, variant: Variant) -> Blurb:
        return Blurb(tr("Clear the pyramid in pairs that add to thirteen."), "6H KS 7C")

    def guide(self, variant: Variant) -> Guide:
        rows = "9C", "4S TD", "3D 2C 8S", "KS 6H 7S JD"
        values = tr("An ace is 1, a jack 11 and a queen 12. A king is 13, and leaves alone.")
        stock = joined(
            " ",
            [
                tr("The stock's top card and the waste's top card are free too."),
                passes_sentence(variant),
            ],
        )
        return Guide(
            sketch(variant, *rows, stock="QC 5D AH 9H"),
            (
                Rule(
                    tr("The goal"),
                    tr("Clear the pyramid. Two cards that add to 13 leave together."),
                    "6H+7S",
                ),
                Rule(tr("Court cards"), values, "KS-F"),
                Rule(
                    tr("Free cards"),
                    tr("A card is free once both of the cards that lay on it are gone."),
                    "2C+JD",
                    carried=True,
                ),
                Rule(tr("The stock"), stock, "deal"),
                Rule(tr("Pair from the stock"), tr("Any two free cards may pair."), "5D+8S"),
            ),
            (
                tr(
                    "Each card has four partners. "
                    "Check that the ones above it will still have theirs."
                ),
                tr("Pair inside the pyramid first, and keep the stock for what is left."),
                tr("To turn a stock card that could pair, tap the backs beside it."),
            ),
        )


FAMILY = _Pyramid()
