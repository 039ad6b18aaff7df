import os
import subprocess
import sys

import pytest

from game.host.clock import PygameClock
from game.play.session import Session
from game.rules.families.yukon import RUSSIAN
from game.ui.loop import Loop
from tests.host.bare import bare_host
from tests.support import ROOT
from tools.driver import Driver


class SetClock(PygameClock):
    seconds = 0.0

    def now(self):
        return self.seconds


@pytest.fixture
def game(home):
    driver = Driver(home, host=bare_host()._replace(clock=SetClock()), reduced_motion=True)
    yield driver
    driver.close()


def stepper(game):
    loop = Loop(game.app)

    def step_for(seconds):
        for _ in range(round(seconds / 0.25)):
            game.app.host.clock.seconds += 0.25
            loop.step()

    return step_for


def test_a_game_and_a_bot_race_are_won_with_no_thread_process_socket_ctypes_or_clipboard():
    command = [sys.executable, "-m", "tests.host.without_threads"]
    quiet = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    done = subprocess.run(command, cwd=ROOT, env=quiet, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines() == ["won a game", "won a race"]


def offers(game):
    found = set(game.form.controls)
    for page in (game.go.more, lambda: game.go.game_page(RUSSIAN), game.go.settings):
        page()
        game.send()
        found |= set(game.form.controls)
    game.press("section:you")
    found |= set(game.form.controls)
    game.close()
    return found


def test_what_the_host_cannot_do_is_not_shown(game, home):
    ours = offers(game)
    desktops = offers(Driver(home))
    assert desktops - ours == {"Join a race", "Race online", "Open the data folder"}


def test_a_copied_game_can_be_pasted(game):
    game.go.table(Session.dealt(RUSSIAN, 16))
    game.key("ctrl+c")
    game.go.table(Session.dealt(RUSSIAN, 17))
    game.key("ctrl+v")
    assert game.table.session.deal == 16


def test_a_chore_is_done_once_the_player_is_idle(game):
    chores = []
    game.app.library.writer.add_chore(lambda: chores.append("done") or True)
    step_for = stepper(game)
    step_for(1.5)
    assert chores == []
    step_for(2)
    assert chores == ["done"]


def test_no_chore_holds_up_a_race(game):
    chores = []
    game.go.races.choose_bot(RUSSIAN)
    game.send()
    game.press("easy")
    game.app.library.writer.add_chore(lambda: chores.append("done") or True)
    stepper(game)(10)
    assert chores == []
