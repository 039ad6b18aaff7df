"""Scorpion at the table."""

from game.i18n import joined, tr
from game.play.families.building import CARRYING, BuildingFamily, fit_sentence, gap_rule
from game.play.family import Blurb, Guide, Rule
from game.rules.board import sketch
from game.rules.building import Building
from game.rules.state import Variant


class _Scorpion(BuildingFamily):
    carries_any_group = True
    deal_name = tr("the deal of the reserve")

    def blurb(self, variant: Variant) -> Blurb:
        return Blurb(tr("No foundations. Build each suit on the table."), "? ? KD")

    def guide(self, variant: Variant) -> Guide:
        assert isinstance(variant, Building)
        columns = "KD QD JD", "TD 9D", "<5S> 7H QC 2D", "JS 8H", "<9C> KS 3C", "4H TC", "6C"
        goal = tr("Make four columns that each run from king to ace in one suit.")
        reserve = tr(
            "Once, at any time, deal the reserve onto columns 1 to {last}.", last=variant.stock_size
        )
        return Guide(
            sketch(variant, *columns, stock="8D 2S JH"),
            (
                Rule(tr("The goal"), joined(" ", [goal, fit_sentence(variant)]), "TD-1"),
                Rule(tr("Carry a group"), CARRYING, "7H-4", carried=True),
                gap_rule(variant, "KS-2"),
                Rule(tr("The reserve"), reserve, "deal"),
            ),
            (
                tr("Nothing goes on an ace, so an ace at the end of a column blocks it."),
                tr("Before you deal the reserve, see what it will cover."),
                tr("About 9 in 10 random deals cannot be won. New Game deals one that can."),
            ),
        )


FAMILY = _Scorpion()
