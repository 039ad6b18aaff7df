from contextlib import closing
from datetime import date

import pygame
import pytest
from pygame import Event

from game.host.desktop.clipboard import copy_text, pasted_text
from game.host.desktop.host import desktop_host
from game.play.recording import shared_record
from game.play.rewards.stars import stars_in_reach
from game.play.rewards.statistics import statistics
from game.play.session import Aid, Ending, Session
from game.rules.families.yukon import ALASKA, RUSSIAN
from game.rules.notation import parse_card
from game.solver.process import Worker
from game.solver.solve import Verdict, solve
from game.store.browsing import Filter
from game.store.library import Library
from game.ui import launch
from game.ui.input.intents import Action
from game.ui.modes.solo import SoloMode
from game.ui.scenes.replay import Replay
from game.ui.table.result import ResultScreen
from tests.support import CASES, RECORDS, eventually, losing_game, played, solved, won_game
from tests.ui.support import mode_on_top
from tools.tour import opened

pytestmark = pytest.mark.usefixtures("unpainted")


def test_hint_and_enter_pressed_faster_than_the_solver_answers_are_all_played(start):
    game = start(Session.dealt(RUSSIAN, 16), runner=Worker())
    game.key(*["h", "return"] * 5)
    eventually(lambda: game.app.update(0.001) or game.table.session.played == 5)
    assert solve(game.table.session.state).verdict is Verdict.WON
    assert game.table.session.aids == {Aid.HINT}


def test_a_hint_on_a_lost_deal_says_so_and_still_points_to_a_move(start):
    game = start(Session.dealt(ALASKA, 1))
    game.key("h")
    assert game.table.gameplay.remark.text.startswith("Can't be won from here. Best try: ")
    assert game.table.marks().advised
    assert game.table.info().subtitle == "Could never be won"


@pytest.mark.parametrize(
    ("name", "title"),
    [("no-moves", "No moves available"), ("stuck", "The remaining moves lead nowhere")],
)
def test_a_dead_end_is_announced_with_undo_and_new_game(start, name, title):
    game = start(opened(name))
    game.wait(1)
    assert game.table.mode.banner().title == title
    assert {"Undo", "New Game"} <= set(game.form.controls)
    game.key("h")
    assert game.table.mode.assistant.hint.move is None
    count = game.table.session.played
    game.press("Undo")
    assert game.table.session.played == count - 1


def test_there_is_no_notice_in_a_game_that_can_go_on(start):
    game = start(opened("long-column"))
    game.wait(1)
    assert game.table.mode.banner() is None


def test_rewind_returns_to_the_last_winnable_position_and_redo_still_works(start):
    game = start(played(losing_game()))
    game.press("Rewind")
    session = game.table.session
    assert game.table.marks().blunder == losing_game().moves[session.played]
    assert solve(session.state).verdict is Verdict.WON
    game.key("ctrl+y")
    assert solve(session.state).verdict is Verdict.LOST
    assert Aid.REWIND in session.aids


def test_winnable_answers_once_and_marks_no_later_attempt(start):
    game = start(played(won_game("russian"), 2))
    game.key("i")
    game.wait(0.1)
    assert "can still be won" in game.table.gameplay.remark.text
    assert game.table.session.aids == {Aid.INDICATOR}
    assert game.table.info().chip is None and not game.app.settings.indicator
    game.press("bar:Restart")
    game.press("Restart")
    game.table.gameplay.play(won_game("russian").moves[0])
    game.wait(1)
    assert (game.table.session.aids, game.table.info().chip) == (frozenset(), None)


def test_the_live_indicator_of_the_settings_follows_the_game_and_is_help(start):
    game = start(played(losing_game()), indicator=True)
    game.wait(0.1)
    assert game.table.info().chip.text == "Can't be won from here"
    game.key(*["u"] * 60)
    assert game.table.info().chip.text == "Winnable"
    assert game.table.session.aids == {Aid.INDICATOR}


def test_a_slip_of_the_right_stick_asks_before_it_costs_a_star(start):
    game = start(played(won_game("russian"), 2))
    game.app.dispatch(Action.REWIND)
    game.key("return")
    game.wait(1)
    assert game.app.top is game.table
    assert (game.table.session.played, game.table.session.aids) == (2, frozenset())


def test_show_me_plays_the_solution_until_any_input(start):
    game = start(Session.dealt(RUSSIAN, 16))
    game.key("s")
    game.wait(3)
    game.key("left")
    stopped = game.table.session.played
    game.wait(3)
    assert 3 < stopped == game.table.session.played
    game.key("s")
    game.wait(70)
    assert isinstance(game.app.top, ResultScreen)
    assert Aid.SHOW_ME in game.table.session.aids
    game.app.library.writer.flush()
    assert statistics(game.app.library.standing(), RUSSIAN).won == 0
    game.press("Try it yourself")
    assert game.table.session.played == 0


def test_the_win_screen_ignores_presses_at_first_and_undo_leaves_it(start):
    game = start(opened("near-win"), reduced_motion=True)
    game.wait(1)
    assert isinstance(mode_on_top(game), SoloMode)
    game.key("h", "return")
    game.wait(1.3)
    game.key("return")
    game.click(game.form.place(game.form.controls["Next deal"]).center, pause=0)
    assert isinstance(game.app.top, ResultScreen)
    game.key("u")
    assert (game.app.top, game.table.session.played) == (game.table, 82)


def test_restart_and_new_game_ask_only_when_a_game_is_under_way(start):
    game = start(played(won_game("russian"), 3))
    for button in ("bar:New", "bar:Restart"):
        game.press(button)
        game.press("Cancel")
        assert game.table.session.played == 3
    game.press("bar:Restart")
    game.press("Restart")
    assert game.table.session.state == won_game("russian").start
    game.key("n")
    assert game.app.top is game.table
    assert game.table.session.deal != 16


def test_the_clock_pauses_with_the_game(start):
    game = start(played(won_game("russian"), 1))
    game.wait(2)
    game.key("escape")
    game.wait(5)
    game.key("escape")
    game.send(Event(pygame.WINDOWFOCUSLOST))
    game.wait(5)
    assert game.table.session.seconds == pytest.approx(3, abs=0.1)


def test_a_typed_deal_number_is_checked_and_dealt(start):
    game = start()
    game.press("yukon")
    game.press("Deal number")
    game.type("12x")
    game.key("return")
    assert "not a deal number" in game.app.top.error
    game.key("backspace", "return")
    assert game.table.session.deal == 12


def test_a_copied_game_pastes_back_and_the_game_in_progress_can_be_resumed(start):
    game = start(played(won_game("russian", 1), 4))
    mine = game.table.session
    game.key("ctrl+c")
    assert pasted_text() == shared_record(mine).text()
    copy_text(won_game("russian").text().partition("Moves")[0])
    game.key("ctrl+v")
    assert game.table.session.deal == 16
    game.app.library.writer.flush()
    game.go.menu()
    game.send()
    for key in ("More", "History", mine.identity.name, "bar:Play from here"):
        game.press(key)
    assert (game.table.session.turns, game.table.session.aids) == (mine.turns, mine.aids)
    game.app.library.writer.flush()
    assert game.app.library.count_entries(Filter()) == 1


def test_a_dropped_file_opens_or_gets_its_cause(start, tmp_path):
    game = start()
    game.send(Event(pygame.DROPFILE, file=str(RECORDS / "stuck.txt")))
    (tmp_path / "bad.txt").write_text("Game: russian\nDeal: 16\nMoves: KS-F")
    game.send(Event(pygame.DROPFILE, file=str(tmp_path / "bad.txt")))
    assert game.app.top.text == "Line 3: move 1, 'KS-F', is illegal: the KS is face down"
    assert game.table.session.deal == 102


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("rows-square.txt", "could be rows"),
        ("json-deal.json", "this is JSON"),
        ("unknown-cards.txt", "'??' is an unknown card"),
    ],
)
def test_a_dropped_board_that_cannot_be_played_gets_its_cause(start, name, cause):
    game = start()
    game.send(Event(pygame.DROPFILE, file=str(CASES / "typed" / name)))
    assert cause in game.app.top.text


def test_a_game_saved_to_a_file_is_a_record(start, home):
    game = start(played(won_game("alaska"), 4))
    for key in ("bar:Menu", "Share", "Save to a file"):
        game.press(key)
    [path] = home.glob("shared/*.txt")
    assert path.read_text() == shared_record(game.table.session).text()


def test_review_marks_the_losing_move_and_one_that_wins(start):
    game, record = start(), losing_game()
    game.go.replay(played(record), at_end=True)
    game.send()
    game.press("bar:Review")
    replay = game.app.top
    assert replay.marks.blunder == record.moves[replay.step]
    game.press("bar:Play from here")
    game.table.gameplay.play(replay.marks.advised)
    assert solve(game.table.session.state).verdict is Verdict.WON


def test_a_pasted_win_is_replayed_and_not_counted(start):
    game = start()
    copy_text(won_game("russian").text())
    game.key("ctrl+v")
    game.wait(60)
    assert isinstance(game.app.top, Replay)
    assert game.app.top.boards[0].state.won
    assert statistics(game.app.library.standing(), RUSSIAN).played == 0


def test_when_saving_fails_play_goes_on_under_a_notice_until_it_works(start, home):
    home.write_text("in the way")
    game = start(Session.dealt(RUSSIAN, 16))
    game.key("h", "return")
    eventually(lambda: game.send() or "Can't save" in game.app.toasts.standing)
    home.unlink()
    eventually(lambda: game.send() or not game.app.toasts.standing)
    assert "Moves:" in (home / "saves" / "russian.txt").read_text()


def test_the_window_remembers_its_size_and_opens_within_the_desktop(start):
    game = start()
    game.resize((700, 500))
    game.wait(0.5)
    game.close()
    assert start(size=None).app.painter.screen.size == (700, 500)
    desktop = pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
    assert desktop.contains(start(size=None, width=9000, height=9000).app.painter.screen)


def test_with_no_sound_card_the_game_plays_on(start, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    pygame.mixer.quit()
    game = start(Session.dealt(RUSSIAN, 16))
    game.app.sounds.start()
    game.key("h", "return")
    assert (pygame.mixer.get_init(), game.table.session.played) == (None, 1)


def test_an_unexpected_error_saves_the_game_and_names_its_log(home, monkeypatch):
    def fail(loop):
        loop._app.top.session.play(won_game("russian").moves[3])
        raise ZeroDivisionError("boom")

    monkeypatch.setattr("game.ui.loop.Loop.run", fail)
    with pytest.raises(launch.LaunchError) as raised:
        launch.launch(desktop_host(), played(won_game("russian"), 3), (640, 480))
    [log] = home.glob("logs/*.log")
    assert str(log) in str(raised.value)
    assert "ZeroDivisionError: boom" in log.read_text()
    assert "Moves: AC-F 3S-3 JS-1 TC-4" in (home / "saves" / "russian.txt").read_text()


def test_a_restart_and_a_later_visit_start_clean(start):
    game = start(Session.dealt(RUSSIAN, 16))
    game.key("h")
    assert (game.table.session.aids, game.table.info().stars) == ({Aid.HINT}, 1)
    game.press("bar:Restart")
    assert game.table.info().stars == 3
    assert game.table.session.aids == set()
    game.close()
    assert start(Session.dealt(RUSSIAN, 16)).table.session.aids == set()


def test_a_review_of_the_game_in_progress_counts_as_help(start):
    game = start(session := played(losing_game()))
    game.go.replay(session.snapshot(), at_end=True)
    game.send()
    game.press("bar:Review")
    assert session.aids == {Aid.REVIEW}


def test_a_pasted_number_is_a_deal_of_the_game_in_view(start):
    game = start()
    game.press("alaska")
    copy_text("12345")
    game.key("ctrl+v")
    assert (game.table.session.variant, game.table.session.deal) == (ALASKA, 12345)


def test_the_daily_deal_resumes_but_can_be_tried_again(start):
    game = start()
    for _ in range(2):
        game.go.daily(RUSSIAN, date(2026, 5, 1))
        game.key("h", "return")
    assert game.table.session.played == 2
    game.go.begin(game.table.session.branch(0))
    game.key("return")
    assert game.table.session.played == 0


def test_escape_is_never_kept_waiting_behind_a_hint(start):
    game = start(Session.dealt(RUSSIAN, 16), runner=Worker())
    game.key("r", "h", "return", "escape")
    assert (game.app.top.heading, game.table.mode.assistant.thinking) == ("Paused", False)


def test_cards_cannot_be_touched_while_the_game_finishes_itself(start):
    game = start(opened("near-win"))
    game.key("h", "return")
    count = game.table.session.played
    game.click(game.on(parse_card("KH")), pause=0)
    assert game.table.session.played == count


def test_presses_that_waited_behind_a_hint_may_open_another_table(start):
    game = start(Session.dealt(RUSSIAN, 16), runner=Worker())
    game.key("h", "return", "n", "return", "return")
    eventually(lambda: game.send() or game.table.session.deal != 16)
    assert game.app.top is game.table


def test_typing_the_number_of_the_deal_in_progress_asks_before_it_restarts(start):
    game = start(played(won_game("russian"), 3))
    for key in ("bar:Menu", "Choose a deal", "Deal number"):
        game.press(key)
    game.type("16")
    game.key("return")
    assert game.app.top.heading == "Restart this deal?"
    game.press("Cancel")
    assert game.table.session.played == 3


def test_closing_the_window_asks_first_when_moves_cannot_be_saved(start, home):
    home.write_text("in the way")
    game = start(played(won_game("russian"), 3))
    game.send(Event(pygame.WINDOWCLOSE), Event(pygame.QUIT))
    assert (game.app.running, game.app.top.heading) == (True, "Quit without saving?")
    game.press("Keep playing")
    home.unlink()
    game.send(Event(pygame.QUIT))
    assert not game.app.running


def test_the_clock_can_be_hidden_and_still_runs(start):
    game = start(played(won_game("russian"), 1), hide_clock=True)
    game.wait(2)
    assert (game.table.info().clock, game.table.session.seconds > 2) == ("", True)


def test_an_edition_is_chosen_on_the_games_page_and_remembered(start):
    game = start()
    for key in ("spider1", "Rules", "Back", "spider1", "New Game"):
        game.press(key)
    assert game.table.session.variant.key == "spider2"
    game.close()
    again = start()
    again.key("return")
    assert again.table.session.variant.key == "spider2"


def test_a_paste_says_what_it_took_for_granted_and_why_a_number_is_refused(start):
    game = start()
    copy_text("Game: bakers\nFoundations: H-J C-K D-K S-K\n: QH KH")
    game.key("ctrl+v")
    assert "1 of 8 columns" in game.app.toasts.shown[0]
    copy_text("16-2")
    game.key("ctrl+v")
    assert "'16-2'" in game.app.top.text


def test_a_win_that_is_finished_again_still_shows_the_stars_in_all(start):
    record = won_game("tripeaks")
    game = start(played(record, len(record.moves) - 1), reduced_motion=True)
    for _ in range(2):
        game.table.gameplay.play(record.moves[-1])
        game.wait(2)
        game.app.library.writer.flush()
        game.send()
        assert game.app.top.tally._total == game.app.library.standing().stars > 0
        game.key("u")


def play_from_a_step_back(game, session):
    game.go.replay(session, at_end=True)
    game.send()
    chosen = [place for place, turn in enumerate(session.turns) if not turn.automatic]
    game.app.top.go_to(chosen[-1])
    game.press("bar:Play from here")


def test_going_back_in_the_replay_of_an_unfinished_game_is_only_an_undo(start):
    game = start()
    session = played(won_game("russian"), 6)
    session.seconds = 600
    play_from_a_step_back(game, session)
    assert (game.table.session.played, game.table.session.aids) == (5, set())
    assert game.table.session.seconds >= 600


def test_going_back_in_a_finished_game_is_a_rewind_that_is_agreed_to_first(start):
    game = start()
    play_from_a_step_back(game, played(won_game("russian")))
    assert "only one star" in game.app.top.text
    game.press("Play on")
    assert game.table.session.aids == {Aid.REWIND}


def test_a_shown_game_stays_shown_when_its_last_card_is_played_again_by_hand(start):
    game, record = start(), won_game("pyramid")
    session = played(record, len(record.moves) - 5)
    for move in record.moves[-5:]:
        session.play(move, by_show_me=True)
    play_from_a_step_back(game, session)
    game.press("Play on")
    game.table.gameplay.play(record.moves[-1])
    assert game.table.session.ending is Ending.SHOWN


def test_opening_the_deal_that_is_under_way_says_where_its_moves_are(start):
    game = start(Session.dealt(RUSSIAN, 16))
    game.key("h", "return")
    game.app.close()
    game = start(Session.dealt(RUSSIAN, 16))
    game.send()
    assert game.app.toasts.shown == ["The game that you were playing is in History."]


@pytest.mark.parametrize("indicator", [False, True])
def test_a_restart_promises_three_stars_only_without_the_live_indicator(start, indicator):
    game = start(played(won_game("russian"), 6), indicator=indicator)
    game.press("bar:Menu")
    game.press("Restart")
    assert ("all three stars" in game.app.top.text) is not indicator


@pytest.mark.parametrize("hide_score", [False, True])
def test_help_in_another_copy_of_the_game_is_named_over_the_win(start, home, hide_score):
    session = Session.dealt(RUSSIAN, 16)
    first, *rest = solved(session.state).moves
    game = start(session, hide_score=hide_score, reduced_motion=True)
    game.table.gameplay.play(first)
    game.app.library.writer.flush()
    with closing(Library(home)) as other:
        there = other.latest(RUSSIAN)
        there.note_aid(Aid.HINT)
        other.save(there)
    for move in rest:
        if not session.result:
            game.table.gameplay.play(move)
    eventually(lambda: game.wait(0.2) or isinstance(game.app.top, ResultScreen))
    game.app.library.writer.flush()
    game.wait(0.1)
    assert game.app.top.report.words.note.endswith("With hints")
    assert (game.app.library.standing().stars, stars_in_reach(session)) == (1, 1)
