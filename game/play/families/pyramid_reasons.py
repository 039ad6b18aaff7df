"""What a move is good for in Pyramid, and why another is passed over."""

from game.play.help.claims import Claim
from game.play.help.explainer import Explainer
from game.play.help.plan import Plan, passing_over
from game.play.help.reasons import Clause, Reason
from game.rules.cards import Card
from game.rules.clearing import Clearing
from game.rules.piles import Move
from game.rules.state import State


class _Pyramid(Explainer):
    def purpose(self, plan: Plan) -> Clause:
        before, move, after = plan.first
        if move.card is None:
            return plan.turning()
        freed = [card for card in _free(after) if card not in _free(before)]
        soon = [card for step in plan.followers for card in _cards_of(step.move) if card in freed]
        other = next(iter(soon + freed), None)
        if move.partner is None:
            if after.won:
                return Clause(Claim.WINS, move.card)
            return Clause(Claim.KING_FREES if other else Claim.KING, move.card, other=other)
        if after.won:
            return Clause(Claim.PAIR_WINS, move.card, move.partner)
        if other:
            return Clause(Claim.PAIR_FREES, move.card, move.partner, other)
        cleared = after.score - before.score
        claim = Claim.PAIR_CLEARS if cleared else Claim.PAIR_THINS
        return Clause(claim, move.card, move.partner, count=cleared)

    def reason(self, plan: Plan, aim: Clause | None = None) -> Reason:
        return Reason.of(aim or plan.aim(), self.purpose(plan), _objection(plan))


def _free(state: State) -> list[Card]:
    assert isinstance(state.variant, Clearing)
    return state.variant.uncovered(state)


def _cards_of(move: Move) -> list[Card]:
    return [card for card in (move.card, move.partner) if card]


def _objection(plan: Plan) -> Clause | None:
    """Why a line that clears no card of the pyramid now passes over a move that would."""
    state = plan.state
    tempting = [option for option in plan.options if option.after.score > state.score]
    if plan.first.after.score > state.score or not tempting:
        return None
    option = max(tempting, key=lambda each: each.after.score)
    move = option.move
    cards = _cards_of(move)
    if move in plan.line:
        return passing_over(option, Claim.COMES_LATER)
    # A card that the plan pairs otherwise is the best witness.
    planned = [
        card for each in plan.line if set(cards) & {*_cards_of(each)} for card in _cards_of(each)
    ]
    pyramid = [place[0] for place in state.columns if place]
    for other in sorted(pyramid, key=lambda card: card not in planned):
        if other not in cards and any(state.variant.fits(other, card) for card in cards):
            claim = Claim.WOULD_TAKE_PARTNER
            return Clause(claim, move.card, move.partner, other, passed_over=move)
    return passing_over(option, Claim.STAYS_OPEN if plan.stays_open(option) else Claim.RATED_LOWER)


EXPLAINER = _Pyramid()
