"""What a turn of the stock is good for in Klondike."""

import math

from game.play.families.building_objections import objection
from game.play.families.building_reasons import BuildingExplainer
from game.play.help.claims import Claim
from game.play.help.plan import Plan
from game.play.help.reasons import Clause, Reason
from game.rules.families.klondike import Klondike


class _Klondike(BuildingExplainer):
    def dealing_purpose(self, plan: Plan) -> Clause:
        return plan.turning()

    def dealing_reason(self, plan: Plan, aim: Clause | None) -> Reason:
        turning = plan.turning()
        state = plan.state
        assert isinstance(state.variant, Klondike)
        if turning.claim is Claim.SHOWS_STOCK and not aim and state.variant.comes_round(state):
            turns = math.ceil(len(state.stock) / state.variant.turn)
            cost = Clause(Claim.LOOKING_COSTS, count=turns)
            return Reason.of(Clause(Claim.LOOKS_THROUGH), cost, objection(plan))
        return Reason.of(aim or plan.aim(), turning, objection(plan))


EXPLAINER = _Klondike()
