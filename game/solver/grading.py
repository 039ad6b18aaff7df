"""Easy, medium and hard deals, by how far a player gets who cannot see the hidden cards."""

from bisect import bisect_right
from enum import StrEnum

from game.rules.cards import DECK
from game.rules.state import State
from game.solver.bot.levels import SHREWD, Skill
from game.solver.bot.run import actions_of


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


_TRIES = 8
_CASUAL = Skill(SHREWD, 2, 12, 1000, 40, 1, 0, 0, 0, 20)

# The forgiveness at which each game's medium and easy deals begin: thirds of its winnable deals.
_THRESHOLDS = {
    "russian": (30, 60),
    "alaska": (30, 60),
    "yukon": (30, 60),
    "scorpion": (30, 60),
    "bakers": (5, 15),
}


def grade_of(start: State) -> Grade:
    """The grade of a winnable deal."""
    band = bisect_right(_THRESHOLDS[start.variant.key], forgiveness(start))
    return (Grade.HARD, Grade.MEDIUM, Grade.EASY)[band]


def forgiveness(start: State) -> int:
    """The mean progress, in percent, of several casual games with no undo."""
    progress = 0
    for seed in range(_TRIES):
        end = [start, *(state for _, state in actions_of(start, _CASUAL, seed, undo=False))][-1]
        progress += end.score + start.unseen - end.unseen
    return 100 * progress // (_TRIES * (len(DECK) + start.unseen))
