"""The three opponents, as amounts of thought and tastes in positions."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from game.solver.bot.judgement import Taste


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True)
class Skill:
    """Thought is counted in positions searched, never in time."""

    tastes: Mapping[str, Taste]  # by game
    glance: int  # positions for one choice, once a way to a new card is in sight
    patience: int  # positions for one choice otherwise
    stamina: int  # positions for a whole game
    whim: int  # the most that chance adds to a position's cost
    horizon: int  # how many moves it plans before it has to play them
    retreats: int  # how often it backs out of a dead end
    reach: int  # the most moves that one retreat takes back
    steps: int  # the number of moves and undos after which it retreats no more
    last_look: int = 1500  # positions searched for any progress at all, before giving up


_GAMES = ("russian", "alaska", "yukon", "scorpion", "bakers")
NAIVE = dict.fromkeys(_GAMES, Taste(card=30, face_down=60, loose=20, cell=15, undealt=40, move=4))
_BASE = Taste(10, 60, 20, 20, 10, 2, 10, 25, 0, 5)
SHREWD = dict.fromkeys(_GAMES, _BASE)

SKILLS = {
    Level.EASY: Skill(NAIVE, 2, 8, 3000, 30, 1, 2, 6, 120),
    Level.MEDIUM: Skill(SHREWD, 12, 60, 5000, 10, 6, 5, 25, 200),
    Level.HARD: Skill(SHREWD, 100, 500, 18000, 2, 300, 300, 300, 330),
}
