"""Make a winning line short and natural."""

from collections.abc import Iterator

from game.solver.search.budget import Budget
from game.solver.search.links import CELL, DEAL, DOWN, Step, Table


class Tidier:
    """`steps` always wins, so the work can be stopped at any moment."""

    def __init__(self, table: Table, steps: list[Step], budget: Budget) -> None:
        self._table = table
        self._budget = budget
        self._adopt(steps)

    def run(self) -> None:
        self._shorten()
        length = None
        while length != len(self.steps):  # a new order can bring a detour to light
            self._put_off_preparation()
            self._send_home_early()
            length = len(self.steps)
            self._shorten()

    def _adopt(self, steps: list[Step]) -> None:
        """Take a line, less any part of it that returns to a position."""
        positions = self._table.replay(steps)
        last = {position: index for index, position in enumerate(positions)}
        kept = []
        index = last[positions[0]]
        while index < len(steps):
            kept.append(index)
            index = last[positions[index + 1]]
        self.steps = [steps[index] for index in kept]
        self._positions = [*(positions[index] for index in kept), positions[-1]]
        self._final = {card: index for index, (card, _) in enumerate(self.steps)}

    def _shorten(self) -> None:
        index = 0
        while index < len(self.steps):
            for opening in self._alternatives(index):
                self._budget.check()
                if (rest := self._shorter_after(index, opening)) is not None:
                    self._adopt(self.steps[:index] + rest)
                    break
            else:
                index += 1

    def _alternatives(self, index: int) -> Iterator[list[Step]]:
        """What might stand in for a step: nothing, or its card going somewhere else."""
        card, link = self.steps[index]
        if self._final[card] > index:
            yield []
            for other in (card, *self._places(card)):
                if other != link and self._table.allows(self._positions[index], card, other):
                    yield [(card, other)]

    def _places(self, card: int) -> tuple[int, ...]:
        return (*self._table.fits.bases[card], CELL)

    def _shorter_after(self, index: int, opening: list[Step]) -> list[Step] | None:
        """Replace a step and follow the rest of the line as far as it still applies."""
        table, steps = self._table, self.steps
        position, line = self._positions[index], opening[:]
        for step in opening:
            position = table.after(position, *step)
        for later in range(index + 1, len(steps)):
            if position == self._positions[later]:
                return line + steps[later:] if len(line) < later - index else None
            card, link = steps[later]
            if position[card] == link:
                continue
            if not table.allows(position, card, link):
                if self._final[card] == later:
                    return None
                if link == card or position[card] == card:
                    continue
                places = (p for p in self._places(card) if table.allows(position, card, p))
                if not (link := next(places, 0)):
                    continue
            line.append((card, link))
            position = table.after(position, card, link)
        return line if position == table.goal and len(line) < len(steps) - index else None

    def _put_off_preparation(self) -> None:
        """Play a step that shows no progress just before the first one that depends on it."""
        table, steps, positions = self._table, self.steps[:], self._positions[:]
        for first in reversed(range(len(steps))):
            self._budget.check()
            card, link = step = steps[first]
            if step == DEAL or link == card or positions[first][card] >= DOWN:
                continue
            for index in range(first, len(steps) - 1):
                position, other = positions[index], steps[index + 1]
                if not table.allows(position, *other):
                    break
                position = table.after(position, *other)
                if not table.allows(position, *step):
                    break
                if table.after(position, *step) != positions[index + 2]:
                    break
                steps[index : index + 2] = other, step
                positions[index + 1] = position
        self._adopt(steps)

    def _send_home_early(self) -> None:
        """Play each safe move home as soon as it can be played, and no other move of that card."""
        self._budget.check()
        table, position, line = self._table, self._table.start, []
        for step in self.steps:
            while card := table.safe_home(position):
                line.append((card, card))
                position = table.after(position, card, card)
            card = step[0]
            retired = step != DEAL and position[card] == card and table.is_safe_home(position, card)
            if not retired and table.allows(position, *step):
                line.append(step)
                position = table.after(position, *step)
        if position == table.goal and len(line) <= len(self.steps):
            self._adopt(line)
