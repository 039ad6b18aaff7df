"""A run's log: all that is kept of it, to list it among the best or to go on with it."""

import os
import random
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from game.play.occasion import today
from game.play.storm.chain import Chain
from game.rules.state import Variant

START_SECONDS = 105.0
FULL_CLOCK = 120.0
_SEEDS = range(10**8, 10**9)  # longer than any day's


class Fate(StrEnum):
    """What became of a board."""

    MET = "m"
    SKIPPED = "s"
    DEAD_END = "d"


@dataclass(frozen=True)
class Log:
    """The fields from `clock` on are for going on with the run."""

    variant: Variant | None  # None mixes the games
    seed: int
    day: date  # on which it began
    daily: bool = False
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    points: int = 0
    fates: tuple[Fate, ...] = ()
    longest_chain: int = 0
    seconds: float = 0.0  # that its clock has run
    over: bool = False
    clock: float = START_SECONDS
    chain: Chain = field(default_factory=Chain)
    moves: str = ""  # on the board in play
    paid: tuple[int, ...] = ()  # the reach on that board, which no undo takes back

    @property
    def boards(self) -> int:
        return self.fates.count(Fate.MET)


def new_log(variant: Variant | None) -> Log:
    return Log(variant, random.choice(_SEEDS), today())


def daily_seed(day: date) -> int:
    return int(f"{day:%Y%m%d}")


def daily_log(day: date) -> Log:
    """A day has one run, so its name is the day's."""
    return Log(None, daily_seed(day), day, daily=True, id=f"daily {day}")
