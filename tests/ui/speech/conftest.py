import re

import pygame
import pytest

from game.host.desktop.host import desktop_host
from game.solver.worker import InlineRunner


class Listener:
    """A player who has the keys and the transcript, and no picture."""

    is_missing = False

    def __init__(self, start, wanted, runner, settings):
        self.lines = []
        self.spoken = []
        host = desktop_host()._replace(
            runner=runner or InlineRunner(),
            transcript=self.lines.extend,
            open_voice=lambda: self,
        )
        self.game = start(wanted, host=host, reduced_motion=True, **settings)
        self.wait(0.02)

    def say(self, text, *, interrupt):
        self.spoken.append((text, interrupt))

    def press(self, *keys):
        """What is said for the last of them."""
        for key in keys:
            first = len(self.lines)
            code = pygame.key.key_code(key)
            kinds = (pygame.KEYDOWN, pygame.KEYUP)
            self.game.app.handle([pygame.Event(k, key=code, scancode=0, mod=0) for k in kinds])
            self.game.app.update(1 / 60)
        return self.lines[first:]

    def wait(self, seconds):
        first = len(self.lines)
        for _ in range(max(1, round(seconds * 10))):
            self.game.app.update(min(seconds, 0.1))
        return self.lines[first:]

    def tab_to(self, words):
        assert any(re.search(words, self.press("tab")[0].lower()) for _ in range(40)), words


@pytest.fixture
def listen(start):
    return lambda wanted=None, runner=None, **settings: Listener(start, wanted, runner, settings)
