"""What the game asks of the place where it runs. One host is chosen at launch."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

import pygame

from game.rules.state import Variant
from game.solver.worker import Runner
from game.store import exchange
from game.store.writer import NewWriter

if TYPE_CHECKING:  # the first frame loads no part of a race
    from game.race.nearby import Nearby
    from game.race.net.messages import Admission
    from game.race.view import RemoteRace


class Clock(Protocol):
    """The loop's time, and its input."""

    def now(self) -> float:
        """In seconds, from any start."""

    def sleep(self, seconds: float) -> None: ...

    def wait_for_event(self, seconds: float) -> None:
        """Sleep no longer than until an event comes, and leave it queued."""

    def events(self) -> list[pygame.Event]:
        """Those that have come since the last call."""


class Video(Protocol):
    """What pygame does not pass on from SDL."""

    def open_window(self, *arguments: Any, **options: Any) -> pygame.Window:
        """It takes what `pygame.Window` does."""

    def show(self, window: pygame.Window, areas: list[pygame.Rect]) -> None:
        """Put at least these areas of the window's surface on the screen."""

    def is_maximised(self, window: pygame.Window) -> bool: ...

    def display_of(self, window: pygame.Window) -> int: ...

    def bounds(self, display: int) -> pygame.Rect:
        """In the units of a window's size. A display's mode may be in others."""

    def usable_bounds(self, display: int) -> pygame.Rect:
        """Its bounds, less any task bar, dock or menu bar."""

    def scale(self) -> float:
        """How much the desktop enlarges everything, where SDL leaves that to the program."""


class Clipboard(Protocol):
    def copy_text(self, text: str) -> bool:
        """False if the clipboard could not be reached."""

    def pasted_text(self) -> str | None:
        """None if the player has first been asked to paste, which then arrives as that key."""


class Network(Protocol):
    can_host: bool

    def own_server(self) -> str:
        """The address of the race server that the game was loaded from, if any."""

    def connect(
        self,
        address: str,
        admission: Admission,
        name: str,
        variant: Variant | None = None,
        code: str = "",
        *,
        old_token: str = "",
    ) -> RemoteRace:
        """A race on the server at `address`. `old_token` is an earlier seat's."""

    def host_race(self, name: str, variant: Variant) -> RemoteRace:
        """A race with a server of its own, which ends with it. Raises OSError if it cannot."""


def sdl_locales() -> list[str]:
    """The system's list of the player's languages, best first."""
    locales = pygame.system.get_pref_locales()
    return ["_".join(filter(None, (each["language"], each["country"]))) for each in locales]


class Voice(Protocol):
    is_missing: bool  # nothing was found to say the last text with

    def say(self, text: str, *, interrupt: bool) -> None:
        """It returns at once. Without `interrupt`, the text follows what is being said."""


# Takes all that would be spoken, whether or not speech is on. It may raise OSError.
Transcript = Callable[[Sequence[str]], object]


class Host(NamedTuple):
    """No screen offers `network`, `open_folder` or `open_voice` where it is None."""

    runner: Runner
    new_writer: NewWriter
    clock: Clock
    video: Video
    clipboard: Clipboard
    network: Network | None = None
    open_folder: Callable[[Path], object] | None = None
    locales: Callable[[], list[str]] = sdl_locales
    # Hands the player a file with this name and content, and says where it went. Raises OSError.
    save_file: Callable[[str, bytes], str] = exchange.save_file
    # Asks the player for a file with one of these suffixes, which arrives as if dropped.
    # Where it is None, the game lists those that it finds in the usual folders.
    pick_file: Callable[[str], object] | None = None
    can_quit: bool = True
    can_fill_screen: bool = True
    has_touch_keyboard: bool = False  # one of the system's own, which the game need not draw
    site: str = ""  # the address at which a friend can open the game, for links
    open_voice: Callable[[], Voice] | None = None
    transcript: Transcript | None = None
    nearby: Nearby | None = None  # without it, no room is announced or looked for
