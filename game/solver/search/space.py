"""What the search needs to know about a game."""

from abc import ABC, abstractmethod
from operator import getitem

from game.solver.search.links import Table

Children = list[tuple[int, bytes]]


class Space(ABC):
    """Positions and the ways on from them. Scores only order the search; low is good."""

    def __init__(self, table: Table, costs: list[list[int]]) -> None:
        self.table = table
        self._costs = costs

    def score(self, position: bytes) -> int:
        """The sum of what each card costs on its link."""
        return sum(map(getitem, self._costs, position))

    def settle(self, position: bytes) -> bytes:
        """The position after the steps that cannot lose; the same object if there are none."""
        return self.table.settle(position)

    @abstractmethod
    def children(self, position: bytes) -> Children | None:
        """Scored positions, one of which can be won if this one can. None if it is seen lost."""
