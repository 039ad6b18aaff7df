"""A bot's choices. It is given views and a seed, and nothing else."""

import random
from collections.abc import Callable, Hashable

from game.rules.state import Move
from game.solver.bot.imagination import Imagination, Option, Position, key_of
from game.solver.bot.judgement import Judge
from game.solver.bot.levels import Skill
from game.solver.bot.lookahead import look_ahead, nearest_progress
from game.solver.bot.view import View

_RETHINK_PERCENT = 70


class Player:
    """Keeps two lines from the start: the one on the table, and the one in its head."""

    def __init__(self, view: View, skill: Skill, seed: int, *, undo: bool) -> None:
        self._skill, self._undo = skill, undo
        self._rng = random.Random(seed)
        self._imagination = Imagination(view)
        self._taste = skill.tastes[view.variant.key]
        self._judge = Judge(self._imagination, self._taste)
        self._table: list[Option] = []
        self._head: list[Option] = []
        self._best: list[Option] = []
        self._best_score = self._imagination.score(self._imagination.start)
        self._dead_ends: set[Hashable] = set()
        self._thought = self._steps = self._retreats = 0
        self._settled = self._finished = False

    def decide(self, view: View, cancelled: Callable[[], bool]) -> list[Move | None]:
        """The next moves and undos (None), to be played in full. Empty when it has finished."""
        if self._must_look():
            move, imagined, _ = self._head.pop()
            self._extend([(move, self._imagination.learn(imagined, view), False)])
            self._table = list(self._head)
            self._judge = Judge(self._imagination, self._judge.taste)
        while not self._finished:
            if cancelled():
                return []
            if self._imagination.is_won(self._position()):
                break
            if line := self._think():
                self._extend(line)
            elif not self._retreat():
                self._wind_down()
            if self._must_look() or len(self._head) - self._shared() >= self._skill.horizon:
                break
        return self._catch_up()

    def _must_look(self) -> bool:
        return bool(self._head) and self._head[-1][2]

    def _position(self) -> Position:
        return self._head[-1][1] if self._head else self._imagination.start

    def _think(self) -> list[Option]:
        if self._thought >= self._skill.stamina:
            return []
        behind = {key_of(self._imagination.start), *(key_of(option[1]) for option in self._head)}
        behind -= self._dead_ends
        self._dead_ends |= behind
        line, visited = look_ahead(
            self._imagination,
            self._position(),
            self._judge,
            self._skill,
            self._dead_ends,
            self._rng,
        )
        self._dead_ends -= behind
        self._thought += len(visited)
        if not line:
            self._dead_ends.update(visited)
        return line

    def _extend(self, line: list[Option]) -> None:
        for option in line:
            self._head.append(option)
            if not option[2] and (score := self._imagination.score(option[1])) > self._best_score:
                self._best, self._best_score = list(self._head), score

    def _retreat(self) -> bool:
        """Back out of a dead end, in the head only, and look at the cards with a fresh taste."""
        skill = self._skill
        may_undo = self._undo and self._steps < skill.steps
        room = min(skill.reach, len(self._head) - (0 if may_undo else self._shared()))
        tired = self._thought >= skill.stamina or self._retreats >= skill.retreats
        if self._settled or tired or not room:
            return False
        self._retreats += 1
        del self._head[-1 - int(room * self._rng.random()) :]
        self._judge = Judge(self._imagination, self._taste.varied(self._rng, _RETHINK_PERCENT))
        return True

    def _wind_down(self) -> None:
        """Go to the best position found, and take whatever progress is left there."""
        if not self._settled:
            self._settled = True
            self._return_to_best()
        if line := nearest_progress(self._imagination, self._position(), self._skill.last_look):
            self._extend(line)
        else:
            if self._imagination.score(self._position()) < self._best_score:
                self._return_to_best()
            self._finished = True

    def _return_to_best(self) -> None:
        if self._undo or self._best[: len(self._table)] == self._table:
            self._head = list(self._best)

    def _shared(self) -> int:
        pairs = zip(self._table, self._head, strict=False)
        return next(
            (n for n, (played, planned) in enumerate(pairs) if played[1] != planned[1]),
            min(len(self._table), len(self._head)),
        )

    def _catch_up(self) -> list[Move | None]:
        shared = self._shared()
        steps: list[Move | None] = [None] * (len(self._table) - shared)
        steps += [option[0] for option in self._head[shared:]]
        self._table = list(self._head)
        self._steps += len(steps)
        return steps
