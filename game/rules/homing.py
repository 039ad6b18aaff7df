"""When sending cards home costs nothing, and when that alone wins."""

from game.rules.cards import Card
from game.rules.moves import apply, refusal
from game.rules.state import Area, Move, State


def home_moves(state: State) -> list[Move]:
    """The legal moves to a foundation, lowest card first."""
    free = [column[-1] for column in state.columns if column] + [c for c in state.cells if c]
    moves = (Move(card, Area.FOUNDATION) for card in sorted(free))
    return [move for move in moves if refusal(state, move) is None]


def is_safe_home(state: State, card: Card) -> bool:
    """Whether a card can go home and will never be missed as a place for another.

    Each card that might lean on it must be home, or able to follow it safely at once. Even an
    ace may need a place while it is in play, to carry its load away.
    """
    move = Move(card, Area.FOUNDATION)
    if move not in home_moves(state):
        return False
    after = apply(state, move)
    may_look_on = after.unseen == state.unseen  # or the answer would give a hidden card away
    return all(
        other.rank <= after.home_rank(other.suit) or (may_look_on and is_safe_home(after, other))
        for other in state.variant.dependants[card]
    )


def finishing_moves(state: State) -> list[Move]:
    """The moves home that win, when no card is face down and they alone do; else none."""
    line: list[Move] = []
    if state.unseen:
        return line
    while moves := home_moves(state):
        line.append(moves[0])
        state = apply(state, moves[0])
    return line if state.won else []
