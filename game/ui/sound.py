"""Sound effects. With no audio device the game plays on in silence."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

from game.resources import ASSETS
from game.store.settings import Settings


@contextmanager
def _quiet_stderr() -> Iterator[None]:
    """With no sound card, Linux's sound library prints a page that looks like a crash."""
    if sys.platform != "linux":
        yield
        return
    saved, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
        os.close(nowhere)


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._before_start: str | None = ""

    def start(self) -> None:
        """Opening the device can be slow, so it waits until the first frame is up."""
        with suppress(pygame.error, NotImplementedError, OSError), _quiet_stderr():
            pygame.mixer.init(44100, buffer=1024)
        waiting, self._before_start = self._before_start, None
        if waiting:
            self.play(waiting)

    def play(self, name: str) -> None:
        if self._before_start is not None:
            self._before_start = name
        elif pygame.mixer.get_init() and not self._settings.muted:
            if name not in self._loaded:
                self._loaded[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
            # Loudness is heard on a curve, so the setting's steps sound even this way.
            self._loaded[name].set_volume((self._settings.volume / 100) ** 1.6)
            self._loaded[name].play()
