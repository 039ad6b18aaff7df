"""Whether a position can be won, with every card known. docs/developers/solver.md explains how."""

import math
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from time import perf_counter
from typing import NamedTuple

from game.rules.moves import replay
from game.rules.piles import Move
from game.rules.state import State
from game.solver.budget import Budget, CancelledError, OutOfBudgetError
from game.solver.families import family_of

# What a time budget keeps back: a share for freeing memory, and seconds for the later stages.
_FREEING_SHARE = 0.02
_TIDYING_SECONDS = 0.03
_CHECKING_SECONDS = 0.003
_CHECKING_SECONDS_A_MOVE = 0.00006


class Verdict(StrEnum):
    WON = "won"
    LOST = "lost"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] = ()
    positions: int = 0  # how many were searched


def solve(
    state: State,
    seconds: float | None = None,
    *,
    positions: int | None = None,
    cancelled: Callable[[], bool] | None = None,
    tidy: bool = True,
) -> Solution:
    """Search until there is a verdict, a budget is spent, memory is full or `cancelled()`.

    `seconds` covers the whole call. `positions` does not depend on the machine, and every call
    on a position searches in the same order, so a larger budget only ever decides more.
    """
    if state.won:
        return Solution(Verdict.WON)
    allowed = math.inf if seconds is None else seconds * (1 - _FREEING_SHARE)
    began = perf_counter()
    budget = Budget(positions, cancelled)
    family = family_of(state.variant)

    def leaving(spare: float) -> float:
        return began + max(allowed - spare, allowed * 0.7)

    budget.deadline = leaving(_CHECKING_SECONDS) - tidy * min(_TIDYING_SECONDS, allowed * 0.1)
    try:
        line = family.search(state, budget)
        searched = budget.spent
        if not line:
            return Solution(Verdict.LOST, (), searched)
        if tidy:
            budget.allow(math.inf)
            budget.deadline = leaving(_CHECKING_SECONDS_A_MOVE * len(line))
            with suppress(OutOfBudgetError):
                line = family.tidy(state, line, budget)
    except (OutOfBudgetError, CancelledError):
        return Solution(Verdict.UNKNOWN, (), budget.spent)
    # The rules play each move, so a fault in a family raises and never claims a win.
    if not replay(state, line)[-1].won:
        raise RuntimeError("the solver's line does not win")
    return Solution(Verdict.WON, tuple(line), searched)
