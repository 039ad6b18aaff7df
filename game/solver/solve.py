"""Whether a position can be won, with every card known."""

import heapq
import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from game.rules.cards import KING
from game.rules.homing import home_moves, is_safe_home
from game.rules.moves import apply, legal_moves, replay
from game.rules.state import Move, State

_MOST_POSITIONS = 250_000


class Verdict(StrEnum):
    WON = "won"
    LOST = "lost"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    moves: tuple[Move, ...] = ()
    positions: int = 0


def solve(
    state: State,
    seconds: float | None = None,
    *,
    positions: int | None = None,
    cancelled: Callable[[], bool] | None = None,
    tidy: bool = True,
) -> Solution:
    """Search until there is a verdict or a budget is spent."""
    deadline = None if seconds is None else time.monotonic() + seconds * 0.9
    waiting: list[tuple[int, int, State, tuple[Move, ...]]] = [(0, 0, state, ())]
    seen, searched = {state.key()}, 0
    while waiting:
        _, _, here, line = heapq.heappop(waiting)
        if here.won:
            replay(state, line)
            return Solution(Verdict.WON, line, searched)
        if (
            searched == positions
            or len(seen) > _MOST_POSITIONS
            or (deadline is not None and time.monotonic() > deadline)
            or (cancelled and cancelled())
        ):
            return Solution(Verdict.UNKNOWN, (), searched)
        searched += 1
        if here.variant.moves_any_group and _deadlocked(here):
            continue
        safe = [m for m in home_moves(here) if m.card and is_safe_home(here, m.card)]
        for move in safe[:1] or legal_moves(here):
            after = apply(here, move)
            if (key := after.key()) not in seen:
                seen.add(key)
                heapq.heappush(waiting, (_score(after), -len(seen), after, (*line, move)))
    return Solution(Verdict.LOST, (), searched)


def _score(state: State) -> int:
    score = 2 * (52 - state.score) + 3 * state.unseen + 4 - state.cells.count(None)
    for column in state.columns:
        lowest = [KING] * 4
        for card in column:
            score += 2 * (card.rank > lowest[card.suit])
            lowest[card.suit] = min(lowest[card.suit], card.rank)
        score += len(column[1:]) - sum(map(state.variant.fits, column[1:], column))
    return score


def _deadlocked(state: State) -> bool:
    """Whether some card stays put even if nothing is ever covered again."""
    variant = state.variant
    home = {c for c in variant.bases if c.rank <= state.home_rank(c.suit)}
    free = {column[-1] for column in state.columns if column} | home | set(state.reserve)
    gap = () in state.columns
    stuck = [
        (card, column[depth - 1] if depth else None, depth >= hidden)
        for column, hidden in zip(state.columns, state.hidden, strict=True)
        for depth, card in enumerate(column)
    ]
    while True:
        before, left = (len(stuck), len(home)), []
        if variant.foundations:
            home.update([c for c in free if c.rank == 1 or c - 4 in home])
        for card, base, up in stuck:
            fits = gap if card.rank == KING else False
            fits = fits or not free.isdisjoint(variant.bases[card])
            if card in home or (fits and (up or card in free)):
                gap = gap or base is None
                free.update([base] if base else [])
            else:
                left.append((card, base, up))
        stuck = left
        if before == (len(stuck), len(home)):
            break
    if variant.foundations:
        return bool(stuck)
    return not all(variant.fits(c, b) if b else c.rank == KING for c, b, _ in stuck)
