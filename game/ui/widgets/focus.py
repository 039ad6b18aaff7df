"""Which thing lies in a direction from another."""

from collections.abc import Mapping
from typing import TypeVar

from pygame import Rect

from game.ui.input.intents import DIRECTIONS, Action

Key = TypeVar("Key")


def neighbour(origin: Rect, direction: Action, others: Mapping[Key, Rect]) -> Key | None:
    """Left and right keep to the row and wrap round it. Up and down go to the nearest beyond."""
    dx, dy = DIRECTIONS[direction]
    if dx:
        row = {k: r for k, r in others.items() if r.top < origin.bottom and origin.top < r.bottom}
        ahead = {k: r for k, r in row.items() if (r.centerx - origin.centerx) * dx > 0} or row
        return min(
            ahead,
            key=lambda k: (ahead[k].centerx * dx, abs(ahead[k].centery - origin.centery)),
            default=None,
        )

    def gap(rect: Rect) -> int:
        return rect.top - origin.bottom if dy > 0 else origin.top - rect.bottom

    def distance(key: Key) -> float:
        rect = others[key]
        aside = max(0, rect.left - origin.right, origin.left - rect.right)
        return 2 * gap(rect) + aside + abs(rect.centerx - origin.centerx) / 100

    return min((key for key, rect in others.items() if gap(rect) >= 0), key=distance, default=None)
