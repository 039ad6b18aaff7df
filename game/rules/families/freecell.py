"""Baker's Game and FreeCell: every card face up, and free cells that limit a run."""

from dataclasses import dataclass, replace

from game.i18n import trc
from game.rules.building import Building
from game.rules.cards import down_in_other_colour, down_in_suit
from game.rules.shuffles import FIRST_MERSENNE_DEAL
from game.rules.state import State


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class FreeCell(Building):
    """Free cells and empty columns decide how long a run may move."""

    family = "freecell"

    microsoft_deals: int = FIRST_MERSENNE_DEAL  # numbers below this are Microsoft's

    def most_carried(self, state: State, onto_empty: bool) -> int:
        return (state.cells.count(None) + 1) << state.columns.count(()) - onto_empty

    def is_microsoft_deal(self, number: int) -> bool:
        return number < self.microsoft_deals


BAKERS = FreeCell(
    par_slack=20,
    key="bakers",
    name=trc("game", "Baker's Game"),
    plan=tuple((dealt % 8, False) for dealt in range(52)),
    fits=down_in_suit,
    run=down_in_suit,
    cells=4,
    kings_only=False,
)
FREECELL = replace(
    BAKERS,
    key="freecell",
    name=trc("game", "FreeCell"),
    fits=down_in_other_colour,
    run=down_in_other_colour,
    microsoft_deals=2**33,
    long_column=15,
    longest_column=19,
    standard_notation=True,
)
