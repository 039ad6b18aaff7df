"""Held keys and buttons that repeat."""

from collections.abc import Hashable
from dataclasses import dataclass

from game.ui.input.intents import DIRECTIONS, Action, Source

_FIRST_DELAY = 0.35
_INTERVAL = 0.085
_REPEATING = {*DIRECTIONS, Action.UNDO, Action.REDO, Action.ERASE}


@dataclass(eq=False)
class _Held:
    """A button that is down, and the seconds until it acts again."""

    button: Hashable
    action: Action
    wait: float = _FIRST_DELAY


class Repeater:
    """Only the latest press repeats or, while players are `apart`, the latest of each source."""

    def __init__(self) -> None:
        self.apart = False
        self._held: dict[Source, _Held] = {}

    def press(self, source: Source, button: Hashable, action: Action) -> None:
        if not self.apart:
            self.stop()
        self._held.pop(source, None)
        if action in _REPEATING:
            self._held[source] = _Held(button, action)

    def release(self, source: Source, button: Hashable) -> None:
        if source in self._held and self._held[source].button == button:
            del self._held[source]

    def stop(self) -> None:
        self._held = {}

    def update(self, seconds: float) -> list[tuple[Source, Action]]:
        due = []
        for source, held in self._held.items():
            held.wait -= seconds
            if held.wait <= 0:
                held.wait += _INTERVAL
                due.append((source, held.action))
        return due
