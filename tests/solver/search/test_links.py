import random

import pytest

from game.rules.deals import deal
from game.rules.moves import apply, legal_moves
from game.rules.variants import VARIANTS
from game.solver.search.line import move_of
from game.solver.search.links import CARDS, CELL, DEAL, FLOOR, Table, encode, face_down
from tests.solver.search.unpruned import endgame, wander
from tests.support import won_game


def walks(game):
    variant = VARIANTS[game]
    starts = [deal(variant, 5), *won_game(game).states[:-1:20]]
    for seed, start in enumerate(starts + [endgame(variant, n, 20) for n in range(8)]):
        yield start, wander(start, random.Random(seed), 8)


@pytest.mark.parametrize("game", VARIANTS)
def test_steps_do_exactly_what_legal_moves_do(game):
    for start, states in walks(game):
        table = Table(start)
        steps = [DEAL] + [
            (card, link)
            for card in CARDS
            for link in {card, CELL, FLOOR, card + 1, *table.fits.built[card]}
        ]
        for state in (start, *states):
            position = encode(state)
            allowed = [step for step in steps if table.allows(position, *step)]
            by_rules = {move: encode(apply(state, move)) for move in legal_moves(state)}
            assert set(by_rules.values()) - {position} == {
                table.after(position, *step) for step in allowed
            }
            for step in allowed:
                assert by_rules[move_of(state, step)] == table.after(position, *step)
            assert (position == table.goal) == state.won
            assert sorted(face_down(position)) == sorted(
                card
                for column, hidden in zip(state.columns, state.hidden, strict=True)
                for card in column[:hidden]
            )
