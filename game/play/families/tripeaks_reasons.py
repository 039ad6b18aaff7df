"""What a move is good for in TriPeaks, and why another is passed over."""

from collections.abc import Sequence
from itertools import takewhile

from game.play.help.claims import Claim
from game.play.help.explainer import Explainer
from game.play.help.plan import Plan, passing_over
from game.play.help.reasons import Clause, Reason
from game.rules.piles import WASTE, Move


class _TriPeaks(Explainer):
    def purpose(self, plan: Plan) -> Clause:
        first = plan.first
        if first.card is None:
            if not plan.options:
                return Clause(Claim.NOTHING_FITS, base=plan.state.waste[-1])
            wanted = plan.line[1].card if plan.line[1:] else None
            if wanted and not any(option.card == wanted for option in plan.options):
                return Clause(Claim.TURNS_FOR, wanted)
            return Clause(Claim.TURNS_STOCK)
        if first.after.won:
            return Clause(Claim.WINS, first.card)
        if first.finishes:
            return Clause(Claim.CLEARS_PEAK, first.card)
        if spots := first.turned_up:
            return Clause(Claim.PLAY_TURNS_UP, first.card, count=len(spots))
        return Clause(Claim.STREAK, first.card, count=_streak(plan.line))

    def reason(self, plan: Plan, aim: Clause | None = None) -> Reason:
        own_aim = None if plan.first.turned_up else plan.aim()
        return Reason.of(aim or own_aim, self.purpose(plan), _objection(plan))


def _objection(plan: Plan) -> Clause | None:
    """Why a line turns the stock though a card fits, or passes over one that turns up another."""
    first = plan.first
    option = max(plan.options, key=lambda each: len(each.turned_up), default=None)
    if option is None or first.turned_up or (first.card and not option.turned_up):
        return None
    if option.move in plan.line:
        return passing_over(option, Claim.COMES_LATER)
    in_view = [card for spot, card in plan.state.face_up() if spot.pile != WASTE]
    if option.card and not any(plan.state.variant.fits(card, option.card) for card in in_view):
        return passing_over(option, Claim.WOULD_END_STREAK)
    return passing_over(option, Claim.RATED_LOWER)


def _streak(moves: Sequence[Move]) -> int:
    return len(list(takewhile(lambda move: move.card, moves)))


EXPLAINER = _TriPeaks()
