import pytest

from game.play.dealer import ANY, Dealer
from game.play.gameplay import Gameplay
from game.play.help import analysis as analysis_module
from game.play.help.analysis import Analysis, TurningPoint
from game.play.help.assistant import Assistant
from game.play.help.autoplay import follow_hints
from game.play.help.explainer import explainer_of
from game.play.help.plan import Plan
from game.rules.board import sketch
from game.rules.deals import deal
from game.rules.families.freecell import BAKERS
from game.rules.families.yukon import RUSSIAN
from game.rules.moves import legal_moves, play, replay
from game.rules.status import Status, status
from game.rules.variants import VARIANTS
from game.solver.grading import Grade
from game.solver.solve import Solution, Verdict, solve
from game.solver.worker import InlineRunner
from tests.solver.unpruned import most_home
from tests.support import SlowRunner, cases, losing_game, moves, played, won_game


@pytest.mark.parametrize("variant", VARIANTS.values())
@pytest.mark.parametrize("grade", Grade)
@pytest.mark.thorough("easy-*", "medium-*")
def test_hints_alone_win_a_deal_that_is_offered(variant, grade):
    dealer = Dealer(InlineRunner(), {}, lambda: None)
    dealer._random.seed(1)
    session = dealer.new_game(variant, grade)
    assert (session.winnable, session.grade) == (True, grade)
    assert replay(session.start, follow_hints(session.start))[-1].won


LOST = [case for case in cases("verdicts") + cases("verdicts-2") if case["verdict"] == "lost"]


@pytest.mark.parametrize("game", sorted({case["game"] for case in LOST} - {"klondike"}))
@pytest.mark.thorough("alaska")
def test_on_a_lost_deal_hints_never_circle_and_stop_only_when_nothing_progresses(game):
    lost = [case["deal"] for case in LOST if case["game"] == game]
    for number in lost[: 1 if VARIANTS[game].most_redeals is None else 3]:
        start = deal(VARIANTS[game], number)
        states = replay(start, follow_hints(start))
        assert len(set(states)) == len(states)
        assert status(states[-1]) in (Status.STUCK, Status.NO_MOVES)


def test_hints_do_not_circle_when_the_solver_can_decide_nothing(monkeypatch):
    monkeypatch.setattr(analysis_module, "solve", lambda *_, **__: Solution(Verdict.UNKNOWN))
    start = won_game("yukon").start
    states = replay(start, follow_hints(start))
    assert len(set(states)) == len(states) > 10


def test_the_line_is_kept_and_solved_again_only_off_it():
    runner, state = SlowRunner(), won_game("alaska").start
    analysis = Analysis(runner)
    analysis.work_on(state)
    runner.answer()
    asked = len(runner.jobs)
    for _ in range(10):
        analysis.work_on(state)
        state = play(state, analysis.hint(state).move)
    assert len(runner.jobs) == asked
    strayed = next(s for m in legal_moves(state) if analysis.verdict(s := play(state, m)) is None)
    analysis.work_on(strayed)
    assert analysis.hint(strayed) is None
    assert runner.jobs[-1].arguments[0] == strayed


def test_a_question_about_an_old_position_is_dropped():
    runner, record = SlowRunner(), won_game("russian")
    analysis = Analysis(runner)
    analysis.work_on(record.states[0])
    old = list(runner.jobs)
    analysis.work_on(record.states[1])
    assert all(job.cancelled for job in old)


def test_a_hint_comes_within_two_seconds_even_if_the_solver_does_not():
    runner = SlowRunner()
    assistant = Assistant(Gameplay(played(won_game("alaska"), 0)), runner)
    assistant.ask_for_hint()
    assistant.update(0.1)
    runner.answer("progress_line")
    assistant.update(1.0)
    assert assistant.hint is None
    assistant.update(0.6)
    hint = assistant.hint
    assert hint.move
    assert hint.verdict is Verdict.UNKNOWN


def test_the_turning_point_is_the_last_winnable_position():
    record, analysis = losing_game(), Analysis(InlineRunner())
    search = TurningPoint(record.states, analysis.verdict)
    while question := search.question():
        analysis.work_on(question)
    assert search.proved
    assert solve(record.states[search.last_winnable]).verdict is Verdict.WON
    assert solve(record.states[search.last_winnable + 1]).verdict is Verdict.LOST


@pytest.mark.parametrize(
    ("state", "line", "words"),
    [
        (sketch(RUSSIAN, "<KD> 7H", "8H"), "7H-2", "To turn up a card, move the 7♥."),
        (sketch(RUSSIAN, "<KD> AH"), "AH-F", "To turn up a card, send the A♥ home."),
        (sketch(RUSSIAN, "7H", "8H"), "7H-2", "To empty a column, move the 7♥."),
        (sketch(RUSSIAN, "TC 7H", "8H"), "7H-2", "To uncover the 10♣, move the 7♥."),
        (sketch(BAKERS, "AC 7H"), "7H-C AC-F", "So that the A♣ can go home, move the 7♥."),
    ],
)
def test_a_hint_says_what_it_achieves(state, line, words):
    assert explainer_of(state.variant).purpose(Plan(state, moves(line))).text == words


def test_the_dealer_uses_its_spares_first_and_refills_them_in_the_background():
    runner, spares, stored = SlowRunner(), {"russian/hard": [16]}, []
    dealer = Dealer(runner, spares, lambda: stored.append(1))
    assert dealer.new_game(RUSSIAN, "hard").deal == 16
    dealer.refill(RUSSIAN)
    assert runner.jobs[0].background
    runner.answer()
    dealer.refill(RUSSIAN)
    [number] = spares["russian/easy"]
    assert solve(deal(RUSSIAN, number)).verdict is Verdict.WON
    assert len(stored) == 2
    assert dealer.new_game(RUSSIAN, ANY).winnable is None


@pytest.mark.parametrize(("game", "number"), [("vegas", 300061), ("vegas3", 300025)])
def test_where_vegas_cannot_be_won_hints_get_the_most_cards_home(game, number):
    start = deal(VARIANTS[game], number)
    states = replay(start, follow_hints(start))
    assert len(set(states)) == len(states)
    assert states[-1].home == most_home(start, 20_000) > 0
    assert status(states[-1]) in (Status.STUCK, Status.NO_MOVES)
