"""What a move is good for, in the games that build on columns."""

from game.play.families.building_objections import objection
from game.play.help.claims import Claim
from game.play.help.explainer import Explainer
from game.play.help.plan import Plan, Step
from game.play.help.reasons import Clause, Reason
from game.rules.cards import Card
from game.rules.homing import is_safe_home
from game.rules.moves import source
from game.rules.piles import DEAL, WASTE, Area


class BuildingExplainer(Explainer):
    def purpose(self, plan: Plan) -> Clause:
        return _purpose(plan) if plan.first.card else self.dealing_purpose(plan)

    def dealing_purpose(self, plan: Plan) -> Clause:
        return Clause(Claim.DEALS, count=min(len(plan.state.stock), len(plan.state.columns)))

    def reason(self, plan: Plan, aim: Clause | None = None) -> Reason:
        if plan.first.card is None:
            return self.dealing_reason(plan, aim)
        if gained := _gain(plan.first):
            return Reason.of(aim, gained, objection(plan) or _kept_free(plan))
        step = _purpose(plan)
        aim = aim or plan.aim()
        if aim and step.claim is Claim.FREES_FOR_HOME and aim.card is step.other:
            aim = None  # it would say the same
        return Reason.of(aim, step, objection(plan))

    def dealing_reason(self, plan: Plan, aim: Clause | None) -> Reason:
        return Reason.of(aim, self.purpose(plan), objection(plan) or Clause(Claim.NO_TURN_UP))


def _purpose(plan: Plan) -> Clause:
    """For a line that begins with a card."""
    return _gain(plan.first) or _opening(plan) or _effect(plan)


def _gain(step: Step) -> Clause | None:
    """What makes a move worth playing, whatever follows."""
    card = step.card
    goes_home = step.move.area is Area.FOUNDATION
    if step.after.won:
        return Clause(Claim.WINS, card)
    if step.finishes:
        return Clause(Claim.FINISHES_SUIT, card)
    if step.turned_up:
        spot = step.turned_up[0]
        others = [down for slot, down in enumerate(step.before.hidden) if slot != spot.pile.slot]
        claim = Claim.TURNS_UP_DEEPEST if 0 < max(others) <= spot.depth else Claim.TURNS_UP
        return Clause(Claim.HOME_TURNS_UP if goes_home else claim, card, face_down=spot)
    if goes_home and card and is_safe_home(step.before, card):
        return Clause(Claim.HOME_SAFELY, card)
    return None


def _kept_free(plan: Plan) -> Clause | None:
    """The card had another base, which a further card can still use."""
    first = plan.first
    if not (first.turned_up and first.base):
        return None
    pile = source(plan.state, first.move).pile
    spare = [o for o in plan.options if o.card is first.card and o.move.slot != first.move.slot]
    slots = {option.move.slot for option in spare if option.base}
    for option in plan.options:
        elsewhere = source(plan.state, option.move).pile != pile
        if option.base and option.move.slot in slots and elsewhere and plan.stays_open(option):
            return Clause(Claim.KEEPS_FREE, other=option.card, base=option.base)
    return None


def _opening(plan: Plan) -> Clause | None:
    """The first later move that this one makes possible."""
    links = (_link(plan.first, follower) for follower in plan.followers)
    return next(filter(None, links), None)


def _link(first: Step, follower: Step) -> Clause | None:
    card = first.card
    other = follower.card
    pile, depth = source(first.before, first.move)
    beneath = first.before.cards(pile)[first.before.face_down(pile) : depth]
    uncovered = beneath[-1] if beneath and pile.area is not Area.FOUNDATION else None
    goes_home = follower.move.area is Area.FOUNDATION
    if other is card:
        return None
    if first.move.area is Area.FOUNDATION:
        if goes_home and card and other and (other.suit, other.rank) == (card.suit, card.rank + 1):
            return Clause(Claim.HOME_LEADS, card, other=other)
        return None
    if other is uncovered:
        return Clause(Claim.FREES_FOR_HOME if goes_home else Claim.FREES_TO_MOVE, card, other=other)
    if uncovered and follower.base is uncovered:
        return Clause(Claim.UNCOVERS_FOR, card, other=other, base=uncovered)
    if pile.area is Area.COLUMN:
        if any(other is buried for buried in beneath):
            return Clause(Claim.DIGS, card, other=other)
        comes_here = follower.move.area is Area.COLUMN and follower.move.slot == pile.slot
        if comes_here and not depth and not follower.base:
            return Clause(Claim.EMPTIES_FOR, card, other=other)
    if follower.base and follower.base is _last_carried(first):
        if pile.area is Area.FOUNDATION:
            return Clause(Claim.TAKES_BACK_FOR, card, other=other)
        if pile.area is not Area.COLUMN:
            return Clause(Claim.GIVES_PLACE, card, other=other)
    return None


def _last_carried(step: Step) -> Card:
    return step.before.cards(source(step.before, step.move).pile)[-1]


def _effect(plan: Plan) -> Clause:
    """What the move does by itself."""
    first = plan.first
    state = plan.state
    card = first.card
    base = first.base
    pile, depth = source(state, first.move)
    beneath = state.cards(pile)[depth - 1] if depth and pile.area is Area.COLUMN else None
    if first.move.area is Area.FOUNDATION:
        return Clause(Claim.HOME_UNCOVERS if beneath else Claim.HOME, card, other=beneath)
    if pile.area is Area.CELL:
        return Clause(Claim.FREES_CELL, card)
    if pile.area is Area.FOUNDATION:
        return Clause(Claim.TAKES_BACK, card)
    if pile == WASTE:
        return Clause(Claim.LEAVES_WASTE, card)
    gaps = state.columns.count(())
    gaps_after = first.after.columns.count(())
    if gaps_after > gaps:
        return Clause(Claim.EMPTIES, card)
    must_fill = WASTE not in state.variant.places and state.variant.refusal(state, DEAL, str)
    if gaps_after < gaps and must_fill and DEAL in plan.line[1 : 1 + gaps]:
        return Clause(Claim.FILLS_TO_DEAL, card)
    if not state.foundations and first.after.built > state.built:
        return Clause(Claim.JOINS_SUIT, card, base=base)
    return Clause(Claim.UNCOVERS if beneath else Claim.MOVES, card, other=beneath)


EXPLAINER = BuildingExplainer()
