"""Russian, Alaska and Yukon at the table."""

from game.i18n import joined, tr, trc
from game.play.families.building import CARRYING, BuildingFamily, fit_sentence, gap_rule, goal
from game.play.family import Blurb, Guide, Rule
from game.rules.board import sketch
from game.rules.building import Building
from game.rules.notation import parse_card
from game.rules.state import Variant

_UNCOVER = tr("Turn up face-down cards early, starting with the columns that hide the most.")
_BLURBS = {
    "russian": Blurb(tr("Build down in suit. Each card has just one place to go."), "KH QH JH"),
    "alaska": Blurb(tr("Build up or down in suit. Twice the choices of Russian."), "JS QS KS"),
    "yukon": Blurb(tr("Build down in red and black by turns. A gentle start."), "KC QD JC"),
}
_TIPS = {
    "russian": (
        tr("Sending a card home never loses: the only card that it could carry is already home."),
        tr("Look before you cover a card. It is the only place for the next one down."),
        tr("About 93 in 100 random deals cannot be won. New Game deals one that can."),
    ),
    "alaska": (
        tr("Sending a card home can lose: its higher neighbour may still need it as a place."),
        tr("Ranks do not wrap, so a king and an ace never connect."),
        _UNCOVER,
    ),
    "yukon": (
        tr("Sending a card home can lose: two cards of the other colour may need it as a place."),
        tr("If you do need it, take it back while it is on top and has somewhere to go."),
        _UNCOVER,
    ),
}


class _Yukon(BuildingFamily):
    carries_any_group = True

    def blurb(self, variant: Variant) -> Blurb:
        return _BLURBS.get(variant.key, Blurb(CARRYING, "? QS JD"))

    def guide(self, variant: Variant) -> Guide:
        assert isinstance(variant, Building)
        low = variant.bases[parse_card("4D")][0]
        high = variant.bases[parse_card("7H")][-1]
        columns = (
            "<4D> AH",
            f"JD {low}",
            "<5S> 7H QC 2D",
            f"JS {high}",
            "<9D> KS 3C",
            "<2C> TC",
            "6C",
        )
        uncovered = tr(
            "Only a column's last card takes one. A face-down card turns up when uncovered."
        )
        rules = (
            goal(variant, "AH-F"),
            Rule(
                trc("heading of a rule", "Build"),
                joined(" ", [fit_sentence(variant), uncovered]),
                "4D-2",
            ),
            Rule(tr("Carry a group"), CARRYING, "7H-4", carried=True),
            gap_rule(variant, "KS-1"),
        )
        return Guide(sketch(variant, *columns), rules, _TIPS.get(variant.key, (_UNCOVER,)))


FAMILY = _Yukon()
