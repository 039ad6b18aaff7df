"""What every registered game must have and do, so that none can be half added."""

import pickle
import random
from datetime import date
from itertools import combinations, islice, product

import pytest

from game.play.choices import landing_pile, movers, targets
from game.play.family import Refusal, Selection, blurb_of, family_of, guide_to
from game.play.help.explainer import explainer_of
from game.play.help.plan import Plan
from game.play.lesson import pictured
from game.rules.cards import DECK
from game.rules.deals import deal
from game.rules.moves import legal_moves, play, refusal, replay
from game.rules.notation import card_named
from game.rules.piles import DEAL, STOCK, Area, Move, Spot, pair
from game.rules.reader import read_text
from game.rules.record import Record
from game.rules.status import status
from game.rules.variants import VARIANTS
from game.solver.bot.levels import Level
from game.solver.bot.simulation import actions_of
from game.solver.daily import daily_deal, daily_deals
from game.solver.families import family_of as solver_of
from game.solver.grading import Grade
from game.solver.offers import starter_offers
from game.solver.solve import Verdict, solve
from tests.support import NOT_FOR_MONEY, random_game, session_at, won_game


@pytest.fixture(params=VARIANTS.values(), ids=VARIANTS)
def variant(request):
    return request.param


def positions(variant, every):
    """From random play and from a win, which between them reach every kind of pile."""
    return (random_game(variant, 2024, 60).states + won_game(variant.key).states)[::every]


def spots(state):
    return [Spot(pile, depth) for pile in state.piles() for depth in range(len(state.cards(pile)))]


def with_unseen_cards_shuffled(state, seen):
    unseen = [card for card in state.variant.deck if card.identity not in seen]
    others = random.Random(1).sample(unseen, len(unseen))
    swap = {card.identity: other for card, other in zip(unseen, others, strict=True)}

    def swapped(cards):
        return tuple(swap.get(card.identity, card) for card in cards)

    return state._replace(columns=tuple(map(swapped, state.columns)), stock=swapped(state.stock))


def in_view(*states):
    return {card.identity for state in states for _, card in state.face_up()}


def test_every_card_is_in_just_one_pile(variant):
    deck = sorted(card.identity for card in variant.deck)
    assert len(set(deck)) == len(deck)
    for state in positions(variant, 1):
        assert sorted(state.card_at(spot).identity for spot in spots(state)) == deck


def test_every_listed_move_is_accepted_and_no_other(variant):
    columns = range(0 if variant.rows else variant.columns)
    sources = columns if len(variant.deck) > len(DECK) else [None]
    faces = sorted(set(variant.deck))
    everything = [DEAL, *(pair(*cards) for cards in combinations(faces, 2))]
    everything += [
        Move(card, area) for card, area in product(faces, Area) if area is not Area.COLUMN
    ]
    everything += [Move(c, Area.COLUMN, to, at) for c, to, at in product(faces, columns, sources)]
    for state in positions(variant, 40):
        assert sorted(legal_moves(state), key=str) == sorted(
            (move for move in everything if refusal(state, move) is None), key=str
        )


def test_records_and_boards_read_back_equal(variant):
    record = won_game(variant.key)
    assert read_text(record.text()).states == record.states
    for state in positions(variant, 9):
        assert read_text(Record(state).text()).start == state
        assert pickle.loads(pickle.dumps(state)) == state


def test_the_score_runs_up_to_its_top_at_the_win(variant):
    scores = [state.score for state in won_game(variant.key).states]
    assert 0 <= min(scores) <= max(scores[:-1]) < scores[-1] == variant.top_score


def test_every_move_can_be_made_by_a_drop_and_has_words(variant):
    family = family_of(variant)
    for state in positions(variant, 15):
        for move in legal_moves(state):
            assert explainer_of(variant).purpose(Plan(state, [move])).text[0].isupper()
            assert family.move_name(state, move)
            for spot in movers(state, move) if move.card else ():
                pile = landing_pile(state, spot, move)
                assert pile in targets(state, spot)
                assert play(state, family.drop(state, spot, pile)) == play(state, move)


@pytest.mark.thorough("spider1", "spider4")
def test_a_tap_gives_a_legal_move_or_a_reason_and_neither_depends_on_a_hidden_card(variant):
    family = family_of(variant)
    for state in positions(variant, 25):
        if state.redeals:
            continue
        other = with_unseen_cards_shuffled(state, in_view(state))
        assert status(other) == status(state)
        for spot in spots(state):
            answer = family.tap(session_at(state), spot)
            assert family.tap(session_at(other), spot) == answer
            if isinstance(answer, Refusal):
                assert len(answer.reason) > 15
            elif answer == DEAL:  # which the rules may yet refuse, with their reason
                assert spot.pile == STOCK
            elif not isinstance(answer, Selection):
                assert answer in legal_moves(state)


def test_the_solver_wins_offered_and_daily_deals_and_calls_no_winnable_position_lost(variant):
    offers = starter_offers(variant)
    assert {offer.grade for offer in offers} == set(Grade)
    numbers = [offers[-1].deal]
    if variant.key in NOT_FOR_MONEY:
        assert len(daily_deals(variant)) > 4 * 365
        numbers.append(daily_deal(variant, date(2027, 3, 1)))
    for number in numbers:
        start = deal(variant, number)
        assert replay(start, solve(start, tidy=False).moves)[-1].won
    for state in won_game(variant.key).states[5::20]:
        assert solve(state, positions=500, tidy=False).verdict is not Verdict.LOST


@pytest.mark.parametrize("level", Level)
def test_a_bot_plays_the_same_however_the_cards_that_it_has_not_seen_lie(variant, level):
    def opening(start):
        return list(islice(actions_of(start, solver_of(variant).skills[level], 3, undo=True), 10))

    start = won_game(variant.key).start
    actions, states = zip(*opening(start), strict=True)
    other = with_unseen_cards_shuffled(start, in_view(start, *states))
    assert other != start or not start.unseen
    assert tuple(action for action, _ in opening(other)) == actions


def test_the_blurb_has_a_sentence_and_three_cards(variant):
    line, cover = blurb_of(variant)
    assert line.endswith(".")
    assert [name == "?" or card_named(name) is not None for name in cover.split()] == [True] * 3


def test_the_lesson_begins_with_the_goal_and_its_moves_follow_one_another(variant):
    guide = guide_to(variant)
    assert len(pictured(guide)) == len(guide.rules) >= 4
    assert guide.rules[0].heading == "The goal"
    assert sum(len(rule.text.split()) for rule in guide.rules) < 110  # half a minute's reading
    assert guide.tips
