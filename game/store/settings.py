"""The player's choices, as versioned JSON."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from game.play.dealer import DEAL_KINDS, WINNABLE
from game.play.recording import LONGEST_NAME
from game.rules.variants import VARIANTS
from game.solver.bot.levels import Level
from game.store.files import NewerDataError

VERSION = 1
# The step from each old version to the next.
MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}

THEME_NAMES = ("aurora", "felt", "ember", "contrast")
SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 1.8}
SMALLEST_WINDOW, LARGEST_WINDOW = 320, 16384


@dataclass
class Settings:
    game: str = "russian"
    deal_kind: str = WINNABLE
    theme: str = "aurora"
    four_colour: bool = False
    large_print: bool = False
    mark_movable: bool = False
    auto_home: bool = False
    indicator: bool = False
    speed: str = "normal"
    reduced_motion: bool = False
    volume: int = 60
    muted: bool = False
    rumble: bool = True
    taught: bool = False
    name: str = "Player"
    name_asked: bool = False
    bot: str = "easy"
    server: str = ""
    width: int = 1280
    height: int = 720
    full_screen: bool = False

    def encode(self) -> bytes:
        return json.dumps({"version": VERSION, **asdict(self)}, indent=1).encode()


_CHECKS: dict[str, Callable[[Any], bool]] = {
    "game": lambda key: key in VARIANTS,
    "deal_kind": lambda kind: kind in DEAL_KINDS,
    "theme": lambda name: name in THEME_NAMES,
    "speed": lambda name: name in SPEEDS,
    "bot": lambda name: name in tuple(Level),
    "volume": lambda percent: 0 <= percent <= 100,
    "name": lambda name: 0 < len(name) <= LONGEST_NAME and name.isprintable(),
    "server": lambda address: address.isprintable(),
    "width": lambda pixels: 0 < pixels <= LARGEST_WINDOW,
    "height": lambda pixels: 0 < pixels <= LARGEST_WINDOW,
}


def read_settings(path: Path) -> tuple[Settings, bool]:
    """Every setting that can be read, and whether the file was sound."""
    settings = Settings()
    try:
        stored = json.loads(path.read_bytes())
    except (ValueError, RecursionError):
        return settings, False
    if not isinstance(stored, dict) or type(stored.get("version")) is not int:
        return settings, False
    if stored["version"] > VERSION:
        raise NewerDataError("The settings file")
    for version in range(max(1, stored["version"]), VERSION):
        stored = MIGRATIONS[version](stored)
    sound = True
    for name, default in asdict(settings).items():
        value = stored.get(name, default)
        if type(value) is type(default) and (name not in _CHECKS or _CHECKS[name](value)):
            setattr(settings, name, value)
        else:
            sound = False
    return settings, sound
