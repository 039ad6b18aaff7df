"""Test data and shorthands that several test files share."""

import json
import random
import subprocess
import sys
from functools import cache
from pathlib import Path

from game.rules.deals import deal
from game.rules.moves import legal_moves, play
from game.rules.notation import parse_move
from game.rules.record import Record
from game.rules.variants import VARIANTS

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
RECORDS = CASES / "records"


@cache
def cases(name):
    return [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text().splitlines()]


def moves(text):
    return [parse_move(word) for word in text.split()]


def won_game(game, skip=0):
    """A record whose moves win."""
    case = [c for c in cases("verdicts") if c["game"] == game and c["moves"]][skip]
    line = tuple(map(parse_move, case["moves"]))
    return Record(deal(VARIANTS[game], case["deal"]), case["deal"], line)


def random_game(variant, number, length, seed=0):
    """A record of up to `length` random legal moves."""
    generator, state, line = random.Random(seed), deal(variant, number), []
    while len(line) < length and (legal := legal_moves(state)):
        line.append(generator.choice(legal))
        state = play(state, line[-1])
    return Record(deal(variant, number), number, tuple(line))


def bering(*arguments, stdin=b"", env=None):
    """Run the real program."""
    command = [sys.executable, str(ROOT / "main.py"), *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, timeout=120, env=env)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done
