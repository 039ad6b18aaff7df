"""Searching ahead from one position, for a fixed number of positions."""

import random
from collections import deque
from collections.abc import Hashable, Set
from heapq import heappop, heappush
from typing import NamedTuple

from game.rules.state import DEAL_RESERVE
from game.solver.bot.imagination import FIRST_BACK, Imagination, Option, Position, key_of
from game.solver.bot.judgement import Judge
from game.solver.bot.levels import Skill

# The last move of a line and the line before it.
_Trail = tuple[Option, "_Trail"] | None


class Outlook(NamedTuple):
    line: list[Option]  # empty if nothing is better than standing still
    visited: list[Hashable]


def look_ahead(
    imagination: Imagination,
    root: Position,
    judge: Judge,
    skill: Skill,
    avoid: Set[Hashable],
    rng: random.Random,
) -> Outlook:
    """Search best first for a win, else the best line that shows a new card, else any gain.

    The search goes on past a blank, so that one card is not turned up at the cost of two others.
    """
    options, cost_of, is_won = imagination.options, judge.cost, imagination.is_won
    move_cost, whim = judge.taste.move, skill.whim
    root_cost = cost_of(root)
    seen = {key_of(root)}
    visited: list[Hashable] = []
    waiting: list[tuple[int, int, int, bool, Hashable, Position, _Trail]]
    waiting = [(0, 0, 0, False, key_of(root), root, None)]
    best: _Trail = None
    best_shows, best_value = False, 0
    while waiting and len(visited) < (skill.glance if best_shows else skill.patience):
        _, _, toll, showed, key, position, trail = heappop(waiting)
        visited.append(key)
        choices = options(position)
        if len(choices) > 1:
            toll += move_cost
        for option in choices:
            after = option[1]
            key = key_of(after)
            if key in seen or key in avoid:
                continue
            seen.add(key)
            if is_won(after):
                return Outlook(_unwound((option, trail)), visited)
            cost = cost_of(after)
            value = cost + toll + int(whim * rng.random())
            shows = showed or option[2]
            if (shows or cost < root_cost) and (
                best is None or shows > best_shows or (shows == best_shows and value < best_value)
            ):
                best, best_shows, best_value = (option, trail), shows, value
            heappush(waiting, (value, -len(seen), toll, shows, key, after, (option, trail)))
    return Outlook(_unwound(best), visited)


def nearest_progress(imagination: Imagination, root: Position, positions: int) -> list[Option]:
    """The shortest line that turns a card up, deals the reserve or raises the score."""
    score, backs = imagination.score(root), _backs(root)
    seen = {key_of(root)}
    waiting: deque[tuple[Position, _Trail]] = deque([(root, None)])
    for _ in range(positions):
        if not waiting:
            break
        position, trail = waiting.popleft()
        for option in imagination.options(position):
            move, after, _shows = option
            if (key := key_of(after)) in seen:
                continue
            if move == DEAL_RESERVE or imagination.score(after) > score or _backs(after) < backs:
                return _unwound((option, trail))
            seen.add(key)
            waiting.append((after, (option, trail)))
    return []


_FACES = bytes(range(FIRST_BACK)) + bytes(range(2 * FIRST_BACK, 256))


def _backs(position: Position) -> int:
    return len(b"".join(position[0]).translate(None, _FACES))


def _unwound(trail: _Trail) -> list[Option]:
    """The moves of a trail in order, as far as the first that shows a new card."""
    line: list[Option] = []
    while trail:
        option, trail = trail
        if option[2]:
            line.clear()
        line.append(option)
    return line[::-1]
