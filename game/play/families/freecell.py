"""Baker's Game and FreeCell at the table."""

from game.i18n import tr, trc, trn
from game.play.choices import targets
from game.play.families.building import BuildingFamily, fit_sentence, gap_rule, goal
from game.play.family import Blurb, Guide, Rule
from game.rules.board import sketch
from game.rules.building import Building
from game.rules.cards import down_in_suit
from game.rules.families.freecell import FREECELL
from game.rules.moves import can_lift
from game.rules.notation import parse_card
from game.rules.piles import Area, Pile, Spot
from game.rules.state import State, Variant

_CELLS = tr("Keep the free cells free. Each one that you fill shortens the runs that you can move.")
_ACES = tr("Dig out the aces and twos first.")
_HOME = tr("Sending a card home never loses: the only card that it could carry is already home.")
_FAMOUS = tr("Deal numbers are Microsoft's. Nearly all can be won, but not 11982.")
_RUNS = tr(
    "A run moves together if there is room: one more card than there are free cells, doubled for "
    "each empty column."
)


class _FreeCell(BuildingFamily):
    eager_for_home = True
    expects_auto_home = True

    def taken_by(self, state: State, selected: Spot, pile: Pile) -> Spot:
        """Any card of a run stands for as much of the run as fits on another column."""
        if pile.area is not Area.COLUMN or not state.cards(pile):
            return selected
        column = (Spot(selected.pile, depth) for depth in range(len(state.cards(selected.pile))))
        free = (spot for spot in column if can_lift(state, spot))
        return next((spot for spot in free if pile in targets(state, spot)), selected)

    def blurb(self, variant: Variant) -> Blurb:
        if variant.fits is down_in_suit:
            return Blurb(tr("Every card face up, and free cells. Build down in suit."), "4S 3S AS")
        return Blurb(tr("Every card face up, free cells, and red on black."), "KS QH JC")

    def guide(self, variant: Variant) -> Guide:
        assert isinstance(variant, Building)
        four = variant.bases[parse_card("3D")][0]
        eight = variant.bases[parse_card("7H")][0]
        six = variant.riders[parse_card("7H")][0]
        filler = "KS" if variant.kings_only else "QS"
        columns = ["9S AH", f"3D {filler}", f"JD {four}", f"QC 7H {six}", f"JS {eight}"]
        columns += ["2C TC", "KD", "9H"]
        cells = trn(
            "The free cell holds any one card, until you need it.",
            "Each of the {count} free cells holds any one card, until you need it.",
            variant.cells,
        )
        parking = [Rule(tr("Free cells"), cells, f"{filler}-C")]
        if not variant.cells:
            columns[1] = "3D"
            columns[-1] = f"9H {filler}"
            parking = []
        rules = (
            goal(variant, "AH-F"),
            *parking,
            Rule(trc("heading of a rule", "Build"), fit_sentence(variant), "3D-3"),
            Rule(tr("Move a run"), _RUNS, "7H-5", carried=True),
            gap_rule(variant, f"{filler}-2"),
        )
        tips = (_HOME, _CELLS, _ACES) if variant.fits is down_in_suit else (_CELLS, _ACES)
        advice = (*tips, _FAMOUS) if variant is FREECELL else tips
        return Guide(sketch(variant, *columns), rules, advice)


FAMILY = _FreeCell()
