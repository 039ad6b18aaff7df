"""Deal numbers. They match PySolFC's, and a number's layout must never change."""

import random

from game.rules.cards import CLUBS, DECK, DIAMONDS, HEARTS, SPADES, Card, card_of
from game.rules.errors import NotationError
from game.rules.state import State
from game.rules.variants import Variant

MAX_DEAL_DIGITS = 20
DEAL_LIMITS = f"deal numbers start at 1 and have at most {MAX_DEAL_DIGITS} digits"
_FIRST_MERSENNE_DEAL = 32000


def is_deal_number(number: int) -> bool:
    return 1 <= number < 10**MAX_DEAL_DIGITS


def deal(variant: Variant, number: int) -> State:
    """The opening position of a numbered deal."""
    if not is_deal_number(number):
        raise NotationError(DEAL_LIMITS)
    deck = _shuffled(number)
    columns: list[list[Card]] = [[] for _ in range(variant.columns)]
    hidden = [0] * variant.columns
    for column, face_down in variant.plan:
        columns[column].append(deck.pop())
        hidden[column] += face_down
    return State(
        variant,
        tuple(map(tuple, columns)),
        tuple(hidden),
        (None,) * variant.foundations,
        (None,) * variant.cells,
        tuple(reversed(deck)),
    )


def _shuffled(number: int) -> list[Card]:
    places = range(51, 0, -1)
    if number < _FIRST_MERSENNE_DEAL:
        deck, swaps, seed = list(DECK), [], number
        for place in places:
            seed = (seed * 214013 + 2531011) % 2**31
            swaps.append((seed >> 16) % (place + 1))
    else:
        suits = (CLUBS, SPADES, HEARTS, DIAMONDS)
        deck = [card_of(rank, suit) for suit in suits for rank in range(1, 14)]
        generator = random.Random(number)
        swaps = [int(generator.random() * (place + 1)) for place in places]
    for place, other in zip(places, swaps, strict=True):
        deck[place], deck[other] = deck[other], deck[place]
    return deck
