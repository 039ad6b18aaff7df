"""What the solver has found out about a game's positions, and the hints that follow from it."""

from collections.abc import Callable, Sequence, Set
from functools import reduce
from typing import NamedTuple

from game.play.help.progress import progress_line
from game.play.help.reasons import Reason
from game.play.help.salvage import Haul, Salvage
from game.play.session import Wind
from game.rules.moves import apply, legal_moves, replay
from game.rules.piles import Move
from game.rules.state import Classic, State
from game.solver.solve import Solution, Verdict, solve
from game.solver.worker import Job, Runner

_Line = tuple[Move, ...]
_SECONDS = 5.0
_WORDS_AHEAD = 60  # enough to see past two passes of a stock


class Hint(NamedTuple):
    """`move` is None when no move makes progress."""

    move: Move | None
    verdict: Verdict
    reason: Reason = Reason()
    haul: Haul | None = None  # what it goes for, where there is no win and each card pays


def _key(state: State) -> object:
    """A line's moves name columns, but not cells or foundations."""
    return state.key(named_columns=True)


def _steps(state: State, line: _Line) -> dict[object, _Line]:
    """For each position along a line, its next few moves."""
    steps: dict[object, _Line] = {}
    for place, move in enumerate(line):
        steps[_key(state)] = line[place : place + _WORDS_AHEAD]
        state = apply(state, move)
    return steps


def _costing_nothing(state: State, line: _Line) -> _Line:
    """A line of progress, unless it takes back a card that has paid."""
    return line if all(later.home >= state.home for later in replay(state, line)) else ()


class Analysis:
    """Lines are kept and followed to their end, which is why hints never circle."""

    def __init__(self, runner: Runner, seconds: float = _SECONDS) -> None:
        self.busy = False  # the last `work_on` found something to ask
        self._runner = runner
        self._seconds = seconds
        self._winning: dict[object, _Line] = {}
        self._not_won: dict[object, Verdict] = {}
        self._progress: dict[object, _Line] = {}
        self._salvage = Salvage(runner)
        self._seen: frozenset[int] | None = None  # with Tailwind
        self._by_wind: set[object] = set()  # positions that are won only while no more is seen
        self._solving: tuple[State, Job[Solution]] | None = None
        self._scouting: tuple[State, Job[_Line]] | None = None

    def verdict(self, state: State) -> Verdict | None:
        """None until the solver has answered."""
        key = _key(state)
        return Verdict.WON if key in self._winning or state.won else self._not_won.get(key)

    def allow_for(self, wind: Wind | None) -> None:
        """With Tailwind a position is won if the wind will see to it. Call this after each move."""
        if not wind or wind.seen == self._seen:
            return
        if self._seen is None:
            self._not_won.clear()
        self._seen = wind.seen
        self._solve(None)
        while self._by_wind:
            del self._winning[self._by_wind.pop()]

    def follow(self, state: State, line: _Line) -> None:
        """Hints keep to this winning line for as long as the player does."""
        self._winning |= _steps(state, line)

    def moved(self, before: State, after: State) -> None:
        """Whatever follows a lost position is lost."""
        if self.verdict(before) is Verdict.LOST:
            self._not_won[_key(after)] = Verdict.LOST

    def hint(
        self, state: State, seen: Set[int] = frozenset(), *, patient: bool = True
    ) -> Hint | None:
        """None while pending. An impatient caller takes the best move known so far.

        Its words name only cards that are face up, or were `seen` before.
        """
        verdict = self.verdict(state)
        key = _key(state)
        line = self._winning.get(key, self._progress.get(key))
        if line is None or (verdict is None and patient):
            return None
        verdict = verdict or Verdict.UNKNOWN
        haul = None
        if self._needs_salvage(state):
            haul = self._salvage.haul(state)
            if patient and not haul:
                return None
            line = (haul.line if haul else ()) or _costing_nothing(state, line)
        if not line:
            return Hint(None, verdict, haul=haul)
        from game.play.help.explainer import purpose_in_sight  # not before the first frame

        purpose = purpose_in_sight(state, line, seen)
        return Hint(line[0], verdict, Reason.of(purpose), haul)

    def work_on(
        self, here: State, *, first: State | None = None, then: State | None = None
    ) -> None:
        """Keep the solver on the position on the table, which may need a hint, and one other.

        Older questions are dropped.
        """
        self._work([state for state in (first, here, then) if state], here)

    def judge(self, state: State | None) -> None:
        """Like `work_on`, for a past position, which needs a verdict and no hint."""
        self._work([state] if state else [], here=None)

    def rest(self) -> None:
        self.judge(None)

    def _work(self, states: Sequence[State], here: State | None) -> None:
        self._collect()
        needs_line = here and self.verdict(here) is not Verdict.WON
        self._scout(here if here and needs_line and _key(here) not in self._progress else None)
        self._solve(next((state for state in states if self.verdict(state) is None), None))
        self.busy = bool(self._solving or self._scouting)
        self._collect()
        self._salvage.work_on(here if here and self._needs_salvage(here) else None)
        self.busy |= self._salvage.busy

    def _needs_salvage(self, state: State) -> bool:
        if state.variant.classic is not Classic.VEGAS:
            return False
        return self.verdict(state) in (Verdict.LOST, Verdict.UNKNOWN)

    def _scout(self, state: State | None) -> None:
        if self._scouting and self._scouting[0] != state:
            self._scouting[1].cancel()
            self._scouting = None
        if state and not self._scouting:
            # It is quick, and a hint must not wait for it behind a long search.
            self._solve(None)
            self._scouting = state, self._runner.submit(progress_line, state)

    def _solve(self, state: State | None) -> None:
        if self._solving and self._solving[0] != state:
            self._solving[1].cancel()
            self._solving = None
        if state and not self._solving:
            self._solving = state, self._ask(state)

    def _ask(self, state: State) -> Job[Solution]:
        if self._seen is None:
            return self._runner.submit(solve, state, self._seconds)
        from game.solver.tailwind import solve_with_wind  # not before the first frame

        return self._runner.submit(solve_with_wind, state, self._seen, self._seconds)

    def _collect(self) -> None:
        if self._scouting and self._scouting[1].done:
            (state, scout) = self._scouting
            self._scouting = None
            line = progress_line(state) if scout.result is None else scout.result
            self._progress = {_key(state): ()} | _steps(state, line)
        if self._solving and self._solving[1].done:
            (state, job) = self._solving
            self._solving = None
            self._learn(state, job.result or Solution(Verdict.UNKNOWN))

    def _learn(self, state: State, solution: Solution) -> None:
        if solution.verdict is Verdict.WON:
            self.follow(state, solution.moves)
            if not reduce(apply, solution.moves, state).won:
                self._by_wind.update(_steps(state, solution.moves))
        elif solution.verdict is Verdict.UNKNOWN and (way_back := self._way_back(state)):
            self._winning[_key(state)] = (way_back,)
            if _key(apply(state, way_back)) in self._by_wind:
                self._by_wind.add(_key(state))
        else:
            self._not_won[_key(state)] = solution.verdict

    def _way_back(self, state: State) -> Move | None:
        """A move onto a winning line that is already known."""
        moves = legal_moves(state)
        return next((move for move in moves if _key(apply(state, move)) in self._winning), None)


class TurningPoint:
    """Finds the last position of a game that is known to be winnable, by halving."""

    def __init__(self, states: Sequence[State], verdict: Callable[[State], Verdict | None]) -> None:
        self._states = states
        self._verdict = verdict
        recent = range(len(states) - 1, max(-1, len(states) - 500), -1)
        self._good = next((i for i in recent if verdict(states[i]) is Verdict.WON), -1)
        self._bad = len(states)

    def question(self) -> State | None:
        """The position whose verdict is needed next, or None once the search is over."""
        while self._bad - self._good > 1:
            # A deal that was never winnable is common, so try the start first.
            place = 0 if self._good < 0 else (self._good + self._bad) // 2
            verdict = self._verdict(self._states[place])
            if verdict is None:
                return self._states[place]
            if verdict is Verdict.WON:
                self._good = place
            else:
                self._bad = place
        return None

    @property
    def last_winnable(self) -> int | None:
        """How many moves had been made there, or None if not even the deal is known to win."""
        return self._good if self._good >= 0 else None

    @property
    def proved(self) -> bool:
        """Whether the position after it is proved lost, not merely undecided."""
        after = self._states[self._bad : self._bad + 1]
        return bool(after) and self._verdict(after[0]) is Verdict.LOST
