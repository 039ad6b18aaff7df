import pytest

from game.race.peek import face_up_cards, visible_rival
from game.rules.cards import DECK
from tests.support import won_game


@pytest.mark.parametrize("game", ["alaska", "scorpion", "bakers"])
def test_the_rivals_board_shows_just_the_face_up_cards_that_i_have_seen(game):
    record = won_game(game)
    seen = face_up_cards(record.start)
    assert len(seen) == 52 - record.start.unseen
    for state in record.states:
        piles = visible_rival(state, seen)
        assert {card for pile in piles.values() for card in pile.cards if card} == seen
        for pile, (cards, face_down) in piles.items():
            assert face_down == state.face_down(pile)
            assert all(a in (None, b) for a, b in zip(cards, state.cards(pile), strict=True))


def test_a_card_that_the_rival_has_not_turned_stays_face_down():
    start = won_game("alaska").start
    piles = visible_rival(start, set(DECK))
    assert sum(pile.cards.count(None) for pile in piles.values()) == 21
