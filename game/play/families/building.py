"""Taps, hints and refusals in the games that build on columns."""

from collections.abc import Sequence
from itertools import pairwise

from game.i18n import joined, tr, trc
from game.play.choices import moves_from
from game.play.family import Difference, Family, Rule
from game.play.session import Session
from game.play.wording import label, sentence
from game.rules.board import sketch
from game.rules.building import Building, building_rules
from game.rules.cards import ACE, DECK, KING, Card
from game.rules.homing import home_moves, is_safe_home
from game.rules.moves import destination, refusal, shifts_whole_column, source
from game.rules.notation import parse_card
from game.rules.piles import Area, Move, Pile, Spot
from game.rules.state import State, Variant

CARRYING = tr(
    "Any face-up card moves with everything on top of it, in any order. Only that card has to fit."
)
# Both by whether a card goes up as well as down, and on how many suits. A gist is given for
# games in which only runs move, and for those in which any group does.
_GISTS = {
    (False, 1): (tr("Build down in suit."), tr("Down in suit. Any face-up card can move.")),
    (True, 1): (
        tr("Build up or down in suit."),
        tr("Up or down in suit. Any face-up card can move."),
    ),
    (False, 2): (
        tr("Build down in red and black."),
        tr("Down, red on black. Any face-up card can move."),
    ),
    (True, 2): (tr("Build up or down in red and black."), tr("Up or down, red on black.")),
    (False, 4): (tr("Build down. A run moves only in one suit."), tr("Down in any suit.")),
    (True, 4): (tr("Build up or down in any suit."), tr("Up or down in any suit.")),
}
_FITS = {
    (False, 1): tr("A card goes on the next rank up, in its own suit."),
    (False, 2): tr("A card goes on the next rank up, in the other colour."),
    (False, 4): tr("A card goes on the next rank up, in any suit."),
    (True, 1): tr("A card goes on the next rank up or down, in its own suit."),
    (True, 2): tr("A card goes on the next rank up or down, in the other colour."),
    (True, 4): tr("A card goes on the next rank up or down, in any suit."),
}
_RECENT_TURNS = 30
_HOME, _COLUMN, _UNSAFE_HOME, _LAST_RESORT, _BACK_HOME = range(5)


class BuildingFamily(Family):
    reasons = "building_reasons"
    eager_for_home = False  # a tap sends a card home even if it may be missed
    deal_name = tr("a turn of the stock")

    def fewest_moves_left(self, state: State) -> int:
        """Where whole suits leave, each card that is seen to lie on a wrong one needs a move."""
        if state.foundations:
            return super().fewest_moves_left(state)
        misplaced = sum(
            card.rank != KING and (under.suit, under.rank) != (card.suit, card.rank + 1)
            for column, hidden in zip(state.columns, state.hidden, strict=True)
            for under, card in pairwise(column[hidden:])
        )
        return max(1, misplaced)

    def gist(self, variant: Variant) -> str:
        return _GISTS[_fit_of(variant)][self.carries_any_group]

    def difference(self, variant: Variant, met: Sequence[Variant]) -> Difference | None:
        """Another way to build. The card that would have done before lies there too."""
        seven = parse_card("7H")
        bases = variant.bases[seven]
        if any(other.bases[seven] == bases for other in met):
            return None
        before = met[0].bases[seven]
        new = next((card for card in bases if card not in before), None)
        old = next((card for card in before if card not in bases), None)
        if new and old:
            example = tr("So the {card} goes on the {base}, and no longer on the {other}.")
        elif new:
            example = tr("So the {card} may go on the {base} too.")
        else:
            example = tr("So the {card} goes on the {base}, but never on the {other}.")
        base = new or bases[0]
        example = example.format(card=seven.label, base=base.label, other=old and old.label)
        columns = ["JD 7H", "2C TC", f"QS {base}", "9D 3S", f"KC {old or '4D'}"]
        columns += ["5C", "JS", "TD", "2D", "QH"]
        rule = Rule(
            trc("heading of a rule", "Build"),
            joined(" ", [fit_sentence(variant), example]),
            "7H-3",
            carried=True,
        )
        return Difference(sketch(variant, *columns[: variant.columns]), rule)

    def best_moves(self, session: Session, spot: Spot) -> list[Move]:
        """Home for an ace or a safe card, else the best column, else home, else a free cell."""
        state = session.state
        left = _piles_just_left(session, spot)

        def preference(move: Move) -> tuple[int, ...]:
            assert move.card
            if move.area is Area.FOUNDATION:
                if move.card.rank == ACE:
                    return (_HOME,)
                if left and left[-1].area is Area.FOUNDATION:
                    return (_BACK_HOME,)
                return (
                    _HOME
                    if self.eager_for_home or is_safe_home(state, move.card)
                    else _UNSAFE_HOME,
                )
            if move.area is Area.CELL:
                return (_LAST_RESORT,)
            pile = destination(state, move)
            if shifts_whole_column(state, move) and not left:
                return (_LAST_RESORT, 1)
            # Untried columns first, then the one left longest ago, so that taps go round them all.
            recency = len(left) - left.index(pile) if pile in left else 0
            appeal = self.appeal(state, move.card, pile.slot) if state.cards(pile) else (-1,)
            return (_COLUMN, recency, *(-merit for merit in appeal))

        return sorted(moves_from(state, spot), key=preference)

    def appeal(self, state: State, card: Card, slot: int) -> tuple[int, ...]:
        """How good a column that takes a card is: downwards, a long run, and little to bury."""
        cards = state.columns[slot]
        hidden = state.hidden[slot]
        fits = state.variant.fits
        head = len(cards) - 1
        while head > hidden and fits(cards[head], cards[head - 1]):
            head -= 1
        return len(cards) - head, cards[-1].rank > card.rank, -hidden, -head

    def why_unmovable(self, state: State, spot: Spot) -> str:
        rules = building_rules(state)
        card, *load = state.cards(spot.pile)[spot.depth :]
        name = card.label
        bases = self.wanted(state, spot)
        if load and state.foundations and card.rank == state.home_rank(card.suit) + 1:
            return tr(
                "The {card} could go home, but is covered by the {cover}",
                card=name,
                cover=load[0].label,
            )
        for base in bases:
            if base.pile != spot.pile and base == state.top(base.pile):
                return sentence(refusal(state, self.drop(state, spot, base.pile), label))
        if () in state.columns and not rules.kings_only:
            gap = Pile(Area.COLUMN, state.columns.index(()))
            return sentence(refusal(state, self.drop(state, spot, gap), label))
        if (beneath := Spot(spot.pile, spot.depth - 1)) in bases:
            return tr(
                "The {card} is already there, on the {base}",
                card=name,
                base=_label_at(state, beneath),
            )
        if card.rank == KING and spot.pile.area is Area.COLUMN and not spot.depth:
            return tr("The {card} is already there, at the head of a column", card=name)
        why = self.why_no_base(state, spot, card)
        if state.cells and not load and None not in state.cells:
            return tr("{refusal}. No cell is free", refusal=why)
        return why

    def why_no_base(self, state: State, spot: Spot, card: Card) -> str:
        def digging(base: Spot) -> tuple[bool, int, int]:
            return base.pile == spot.pile, len(state.cards(base.pile)) - base.depth, base.pile.slot

        name = card.label
        if found := min(self.wanted(state, spot), key=digging, default=None):
            base = _label_at(state, found)
            if found.pile == spot.pile:
                return tr(
                    "The {card} needs the {base}, which is in the same column", card=name, base=base
                )
            cover = _label_at(state, Spot(found.pile, found.depth + 1))
            return tr(
                "The {card} needs the {base}, which is covered by the {cover}",
                card=name,
                base=base,
                cover=cover,
            )
        if card.rank == KING:
            return tr("The {card} needs an empty column, and there is none", card=name)
        base, *others = (each.label for each in state.variant.bases[card])
        if not others:
            return tr(
                "The {card} needs the {base}, which is not face up in a column",
                card=name,
                base=base,
            )
        return tr(
            "The {card} needs the {base} or the {other}, and neither is face up in a column",
            card=name,
            base=base,
            other=others[0],
        )

    def wanted(self, state: State, spot: Spot) -> set[Spot]:
        card = state.card_at(spot)
        bases = state.variant.bases[card] if card else ()
        return {at for at, face in state.face_up() if face in bases and at.pile.area is Area.COLUMN}

    def safe_move(self, state: State) -> Move | None:
        return next((m for m in home_moves(state) if m.card and is_safe_home(state, m.card)), None)

    def move_name(self, state: State, move: Move) -> str:
        if move.card is None:
            return self.deal_name
        card = move.card.label
        if move.area is Area.FOUNDATION:
            # Translators: This and the next three name a move, after a colon: "This was better: …".
            return tr("{card} home", card=card)
        if move.area is Area.CELL:
            return tr("{card} to a free cell", card=card)
        target = state.cards(destination(state, move))
        return (
            tr("{card} onto {base}", card=card, base=target[-1].label)
            if target
            else tr("{card} to an empty column", card=card)
        )


def goal(variant: Building, move: str) -> Rule:
    after = (
        tr("A card that is home may come back into play.")
        if variant.take_back
        else tr("A card that is home stays there.")
    )
    text = joined(" ", [tr("Send every suit home, one card at a time, from ace to king."), after])
    return Rule(tr("The goal"), text, move)


def gap_sentence(variant: Building) -> str:
    if variant.kings_only:
        return tr("Only a king, with whatever it carries, goes on an empty column.")
    return tr("Any card, with whatever it carries, goes on an empty column.")


def gap_rule(variant: Building, move: str) -> Rule:
    heading = tr("Kings fill gaps") if variant.kings_only else tr("Fill a gap")
    return Rule(heading, gap_sentence(variant), move, carried=True)


def fit_sentence(variant: Variant) -> str:
    """What a card goes on, from the rule itself."""
    return _FITS[_fit_of(variant)]


def _fit_of(variant: Variant) -> tuple[bool, int]:
    """Whether a card goes on both its neighbours in rank, and on how many suits."""
    seven = DECK[6 * 4]
    bases = variant.bases[seven]
    both_ways = len({base.rank for base in bases}) > 1
    return both_ways, len({base.suit for base in bases})


def _label_at(state: State, spot: Spot) -> str:
    return state.cards(spot.pile)[spot.depth].label


def _piles_just_left(session: Session, spot: Spot) -> list[Pile]:
    """The piles that a card left in the unbroken run of its moves just made, latest first."""
    card = session.state.cards(spot.pile)[spot.depth]
    piles = []
    for turn in reversed(range(max(0, session.played - _RECENT_TURNS), session.played)):
        state = session.states[turn]
        move = session.turns[turn].move
        origin = source(state, move)
        if move.card and state.cards(origin.pile)[origin.depth].identity == card.identity:
            piles.append(origin.pile)
            if origin.pile.area is Area.FOUNDATION:
                break
        elif not session.turns[turn].automatic:
            break
    return piles
