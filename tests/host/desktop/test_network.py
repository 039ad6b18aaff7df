import subprocess
import sys

from game.cli.window import open_window
from game.host.desktop.host import desktop_host
from tests.support import ROOT

TO_THE_VOYAGE_AND_A_BOT_RACE = """
import pathlib, sys
from game.race.view import Phase
from game.rules.families.yukon import RUSSIAN
from game.solver.process import Worker
from tools.driver import Driver

driver = Driver(pathlib.Path(sys.argv[1]), size=(480, 400), runner=Worker())
driver.go.challenges.voyage()
driver.send()
driver.go.races.choose_bot(RUSSIAN)
driver.send()
driver.press("easy")
race = next(scene.race for scene in driver.app.scenes if hasattr(scene, "race"))
while race.view().phase is not Phase.RUNNING:
    driver.wait(1)
print(*sys.modules)
driver.close()
"""


def test_opening_the_voyage_or_a_bot_race_imports_no_socket(home):
    command = [sys.executable, "-c", TO_THE_VOYAGE_AND_A_BOT_RACE, str(home)]
    loaded = set(subprocess.check_output(command, cwd=ROOT, text=True, timeout=60).split())
    assert {"game.host.desktop.network", "game.race.local", "game.solver.child"} <= loaded
    assert not {"socket", "_socket", "ssl", "asyncio", "websockets", "ifaddr", "zeroconf"} & loaded


def test_only_the_players_own_launch_can_announce_a_room(monkeypatch):
    hosts = []
    monkeypatch.setattr("game.ui.launch.launch", lambda host, *others: hosts.append(host))
    open_window([])
    monkeypatch.delenv("BERING_NEARBY")
    open_window([])
    assert [bool(host.nearby) for host in (desktop_host(), *hosts)] == [False, False, True]
