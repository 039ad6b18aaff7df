"""Easy, medium and hard deals, by how far a player gets who cannot see the hidden cards."""

from bisect import bisect_right
from dataclasses import replace
from enum import StrEnum

from game.rules.cards import DECK
from game.rules.state import State
from game.solver.bot.levels import NAIVE, SHREWD, Skill
from game.solver.bot.run import actions_of


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


_CASUAL = Skill(tastes=SHREWD, glance=3, patience=40, stamina=600, whim=60, haste=10, last_look=10)
# Careless games tell apart the deals that a casual player always wins.
_CARELESS = replace(_CASUAL, tastes=NAIVE, glance=1, patience=20, haste=100)
_PLAYERS = (_CASUAL,) * 10 + (_CARELESS,) * 4

# The forgiveness at which each game's medium and easy deals begin: thirds of its winnable deals.
_THRESHOLDS = {
    "russian": (625, 1000),
    "alaska": (220, 505),
    "yukon": (315, 635),
    "scorpion": (660, 860),
    "bakers": (82, 260),
}


def grade_of(start: State) -> Grade:
    """The grade of a winnable deal."""
    band = bisect_right(_THRESHOLDS[start.variant.key], forgiveness(start))
    return (Grade.HARD, Grade.MEDIUM, Grade.EASY)[band]


def forgiveness(start: State) -> int:
    """The mean progress, out of 1000, of a fixed set of casual games with no undo."""
    progress = 0
    for seed, skill in enumerate(_PLAYERS):
        end = [start, *(state for _, state in actions_of(start, skill, seed, undo=False))][-1]
        progress += end.score + start.unseen - end.unseen
    return 1000 * progress // (len(_PLAYERS) * (len(DECK) + start.unseen))
