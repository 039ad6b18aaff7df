"""Held keys and buttons that repeat."""

from collections.abc import Hashable

from game.ui.input.intents import DIRECTIONS, Action

_FIRST_DELAY = 0.35
_INTERVAL = 0.085
_REPEATING = {*DIRECTIONS, Action.UNDO, Action.REDO, Action.ERASE}


class Repeater:
    """Only the latest press repeats."""

    def __init__(self) -> None:
        self._held: tuple[Hashable, Action] | None = None
        self._wait = 0.0

    def press(self, source: Hashable, action: Action) -> None:
        self._held = (source, action) if action in _REPEATING else None
        self._wait = _FIRST_DELAY

    def release(self, source: Hashable) -> None:
        if self._held and self._held[0] == source:
            self._held = None

    def stop(self) -> None:
        self._held = None

    def update(self, seconds: float) -> Action | None:
        if self._held is None:
            return None
        self._wait -= seconds
        if self._wait > 0:
            return None
        self._wait += _INTERVAL
        return self._held[1]
