import pytest

from game.play.family import family_of
from game.play.gameplay import Gameplay
from game.play.help.assistant import Assistant
from game.play.help.explainer import explainer_of
from game.play.help.plan import Plan
from game.play.help.progress import progress_line
from game.play.lesson import Lesson
from game.play.session import Aid, Ending, Session
from game.rules.board import sketch
from game.rules.families.klondike import KLONDIKE, KLONDIKE3
from game.rules.families.pyramid import PYRAMID
from game.rules.families.spider import SPIDER1
from game.rules.families.yukon import RUSSIAN
from game.rules.notation import parse_card
from game.rules.piles import DEAL, STOCK
from game.rules.status import Status, status
from game.solver.solve import Verdict
from game.solver.worker import InlineRunner
from tests.support import losing_game, moves, played, session_at


def tapped(state, *cards):
    gameplay = Gameplay(session_at(state))
    for card in cards:
        gameplay.tap(gameplay.session.state.find(parse_card(card)))
    return gameplay


def made(gameplay):
    return " ".join(map(str, gameplay.session.moves))


PAIRS = sketch(PYRAMID, "9C", "4S TD", "6H 7S 7D", stock="KC 2D")


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("7S", "6H+7S"),
        ("KC", "KC-F"),
        ("6H 7D", "6H+7D"),
        ("6H 6H", ""),
        ("6H KC", "KC-F"),
        ("KC 2D", "KC-F deal"),
    ],
)
def test_a_tap_in_pyramid_removes_a_king_or_pairs_a_card(cards, expected):
    gameplay = tapped(PAIRS, *cards.split())
    assert (made(gameplay), gameplay.selection) == (expected, None)


def test_a_card_with_several_partners_is_selected_and_a_covered_one_says_what_covers_it():
    partners = tapped(PAIRS, "6H").selection.partners
    assert {str(PAIRS.card_at(spot)) for spot in partners} == {"7S", "7D"}
    assert tapped(PAIRS, "4S").remark.text == "The 4♠ is covered by the 6♥ and the 7♠"


def test_pyramid_shows_the_passes_left_and_then_a_spent_stock():
    gameplay, shown = tapped(sketch(PYRAMID, "9C", stock="2D")), []
    for _ in range(6):
        shown.append(gameplay.family.captions(gameplay.session.state)[STOCK])
        gameplay.turn_stock()
    assert shown == [
        *("1 · 2 more passes", "Turn over · 2 more passes", "1 · 1 more pass"),
        *("Turn over · 1 more pass", "1 · last pass", "Spent"),
    ]
    assert gameplay.remark.text == "That was the last pass through the stock"


def test_a_finished_suit_is_seen_whole_and_one_undo_brings_it_back():
    state = sketch(SPIDER1, "<5C> KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C", "AC")
    [midway] = family_of(SPIDER1).midway(state, moves("AC@2-1")[0])
    gameplay = tapped(state, "AC")
    assert (len(midway.columns[0]), gameplay.session.state.hidden[0]) == (14, 0)
    assert gameplay.session.state.home == 13
    gameplay.undo()
    assert gameplay.session.state == state


def test_splitting_a_run_so_as_to_deal_is_not_stuck_and_a_hint_suggests_it():
    state = sketch(SPIDER1, "9C 8C", *["KC"] * 8, stock="2C 2C 2C 2C 2C 4C 4C 4C 4C 4C")
    gameplay = tapped(state)
    gameplay.turn_stock()
    assert gameplay.remark.text == "Every column needs a card before you can deal"
    state = state._replace(columns=(state.columns[0] + state.stock[:1], *state.columns[1:]))
    line = progress_line(state)
    assert (status(state), line[-1]) == (Status.PLAYING, DEAL)
    words = explainer_of(SPIDER1).purpose(Plan(state, line)).text
    assert words.startswith("So that you can deal, fill a column")


def test_a_klondike_stock_that_offers_nothing_is_stuck_and_no_hint_circles_it():
    state = sketch(KLONDIKE3, "<2C> 8S", stock="4D 7H 9D 5C")
    assert status(state) is Status.PLAYING
    assert status(state._replace(redeals=1)) is Status.STUCK
    assert progress_line(state._replace(redeals=1)) == ()


def test_no_hint_takes_a_card_back_only_to_send_it_home_again():
    state = sketch(KLONDIKE, "<KC> 2D", "<KD> 5S 4H", home="S-A H-3")
    assert list(progress_line(state)) == moves("4H-F")


def test_a_hint_that_turns_the_stock_names_the_card_that_it_is_after():
    state = sketch(KLONDIKE, "<2C> 8S", stock="4D 9D 7H")
    words = explainer_of(KLONDIKE).purpose(Plan(state, moves("deal deal deal 7H-1"))).text
    assert words == "To reach the 7♥, turn the stock 3 times."


@pytest.mark.parametrize(("stock", "won"), [("KH QH JH", True), ("JH QH KH", False)])
def test_klondike_finishes_itself_only_on_a_line_that_wins_stock_included(stock, won):
    gameplay = tapped(sketch(KLONDIKE3, "TH", home="H-9", stock=stock), "TH")
    assert gameplay.session.state.won == won
    assert won or made(gameplay) == "TH-F"


def test_a_safe_looking_card_on_the_waste_waits_at_turn_three():
    for variant, expected in ((KLONDIKE, "AH-F"), (KLONDIKE3, "")):
        gameplay = tapped(sketch(variant, "<2C> 8S", waste="9D AH"))
        gameplay.send_safe_cards_home()
        assert made(gameplay) == expected


def test_a_lesson_refuses_other_moves_and_moves_on_with_its_own():
    lesson = Lesson(RUSSIAN)
    lesson.play(moves("7H-4")[0])
    assert (lesson.session.played, lesson.rule.heading) == (0, "The goal")
    lesson.tap(lesson.session.state.find(parse_card("AH")))
    assert lesson.rule.heading == "Build"


def assisted(session):
    gameplay = Gameplay(session)
    return gameplay, Assistant(gameplay, InlineRunner())


def test_inputs_wait_behind_a_hint_that_was_accepted_before_it_came():
    gameplay, assistant = assisted(Session.dealt(RUSSIAN, 16))
    assistant.ask_for_hint()
    assert assistant.accept()
    assert assistant.defer(gameplay.undo)
    assistant.update(0.1)
    assert (len(gameplay.session.turns), gameplay.session.played) == (1, 0)
    assert not assistant.defer(gameplay.undo)


def test_a_late_hint_waits_while_a_card_is_held():
    _, assistant = assisted(Session.dealt(RUSSIAN, 16))
    assistant.ask_for_hint()
    assistant.update(0.1, hands_full=True)
    assert assistant.hint is None
    assistant.update(0.1)
    assert assistant.hint.verdict is Verdict.WON


def test_a_game_that_show_me_finished_stays_shown_when_its_end_is_played_by_hand():
    gameplay, assistant = assisted(Session.dealt(RUSSIAN, 16))
    session = gameplay.session
    assistant.show_me()
    for _ in range(300):
        assistant.update(1)
    assert (session.ending, session.own_moves) == (Ending.SHOWN, False)
    assert Aid.SHOW_ME in session.aids
    gameplay.undo()
    gameplay.play(session.turns[session.played].move)
    assert (session.state.won, session.ending) == (True, Ending.SHOWN)


def test_rewind_goes_back_and_blames_the_losing_move():
    gameplay, assistant = assisted(played(losing_game()))
    assistant.rewind()
    for _ in range(20):
        assistant.update(0.1)
    assert assistant.verdict is Verdict.WON
    assert assistant.blunder == losing_game().moves[gameplay.session.played]
    assert gameplay.remark.text.endswith("The move that lost the game: K♣ to an empty column.")
