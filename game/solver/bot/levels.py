"""The three opponents, as amounts of thought and tastes in positions."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from game.rules.status import MOST_POSITIONS
from game.solver.bot.judgement import Taste


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True, kw_only=True)
class Skill:
    """Thought is counted in positions searched, never in time."""

    tastes: Mapping[str, Taste]  # by game
    glance: int  # positions for one choice, once a way to turn a card up is in sight
    patience: int  # positions for one choice otherwise
    stamina: int  # positions for a whole game
    whim: int  # the most that chance adds to a position's cost
    haste: int = 0  # the percentage of choices on which it grabs any move that looks good
    caution: int = 0  # the further cost of each move made before a new card is seen
    horizon: int = 1  # how many moves it plans before it has to play them
    retreats: int = 0  # how often it backs out of a dead end
    reach: int = 0  # the most moves that one retreat takes back
    last_look: int = MOST_POSITIONS  # positions searched for any progress at all, before giving up


# Fitted to each game by trial over thousands of deals. Not every sign is the one you would guess.
# fmt: off
SHREWD = {
    # card, face_down, loose, blocking, stray_king, over_base, under_base, burial, depth, load,
    # column, cell, undealt, move
    "russian":  Taste(24,  30,  28,  6,   6,  16, 31,  -4, 0, 6,   0,  0,   0, 2),
    "alaska":   Taste(41,  77, -29, 17, -34,   6,  2,   0, 2, 5, -33,  0,   0, 4),
    "yukon":    Taste(12,  61,  45,  8,  28,   3, 16,  -4, 2, 6, -15,  0,   0, 7),
    "scorpion": Taste(23, 133,  45, 21,   0, -39, 17,   2, 6, 9,  -8,  0, -16, 2),
    "bakers":   Taste(22,   0,  19,  0,  25,  17, 13,  14, 0, 0,  15, 72,   0, 2),
}
# fmt: on
# A beginner turns cards up, builds and sends cards home, and sees no trouble coming.
_BEGINNER = Taste(card=30, face_down=60, loose=20, cell=45, undealt=55, move=4)
# Alaska builds both ways, and there even a beginner learns to keep the low cards on top.
NAIVE = dict.fromkeys(SHREWD, _BEGINNER) | {"alaska": _BEGINNER._replace(loose=0, blocking=10)}

SKILLS = {
    Level.EASY: Skill(
        tastes=NAIVE, glance=1, patience=30, stamina=3000, whim=60, haste=85, retreats=1, reach=6
    ),
    Level.MEDIUM: Skill(
        tastes=SHREWD,
        glance=10,
        patience=150,
        stamina=5000,
        whim=20,
        haste=20,
        horizon=6,
        retreats=4,
        reach=20,
    ),
    Level.HARD: Skill(
        tastes=SHREWD,
        glance=100,
        patience=250,
        stamina=18000,
        whim=8,
        caution=55,
        horizon=300,
        retreats=2000,
        reach=300,
    ),
}
