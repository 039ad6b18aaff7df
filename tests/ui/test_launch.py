"""What the first frame waits for."""

import os
import shutil
import subprocess
import sys

import pytest

from game.bootstrap import ROOT
from game.store.drawings import DRAWINGS_FILE

TO_THE_FIRST_FRAME = """
import sys
from game.cli.main import main
from game.ui import launch, app

def start_devices(self):
    print(*sys.modules)
    real(self)
    print(bool(launch.pygame.mixer.get_init()) and launch.pygame.mixer.music.get_busy() is False)
    self.quit()

real, app.App.start_devices = app.App.start_devices, start_devices
sys.exit(main())
"""
COUNTING_WHAT_IS_DRAWN = """
import sys, zlib
import pygame
from game.cli.main import main
from game.ui import app

def start_devices(self):
    print(drawn.count(["svg"]), zlib.crc32(pygame.image.tobytes(self.window.surface, "RGB")))
    self.quit()

drawn, load = [], pygame.image.load
pygame.image.load = lambda file, *kind: drawn.append([*kind]) or load(file, *kind)
app.App.start_devices = start_devices
sys.exit(main())
"""
TO_A_GAME_S_PAGE = """
import pathlib, sys
from game.rules.variants import VARIANTS
from tools.driver import Driver

driver = Driver(pathlib.Path(sys.argv[1]))
driver.go.game_page(VARIANTS["russian"])
driver.send()
print(*sys.modules)
driver.close()
"""
SLOW_LIBRARIES = """asyncio calendar charset_normalizer multiprocessing prism socket tqdm
    websockets""".split()
LATER_PARTS = """cli.commands play.help.explainer play.help.plan play.rewards.achievements
    play.spoken race.local race.net.messages race.round race.view rules.typed_board solver.bot.run
    solver.child solver.coach solver.families. solver.linked solver.search store.rescoring
    ui.challenges ui.modes.vegas ui.race ui.sharing ui.speech""".split()


@pytest.mark.parametrize("arguments", [[], ["play", "spider2"]])
def test_the_first_frame_waits_for_nothing_that_it_does_not_show(tmp_path, arguments):
    quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "BERING_HOME": str(tmp_path)}
    command = [sys.executable, "-W", "error", "-c", TO_THE_FIRST_FRAME, *arguments]
    printed = subprocess.check_output(command, cwd=ROOT, env=os.environ | quiet, text=True)
    *loaded, sound_starts_later = printed.split()
    unwanted = (*SLOW_LIBRARIES, *(f"game.{part}" for part in LATER_PARTS))
    assert [name for name in loaded if name.startswith(unwanted)] == []
    assert {name.split(".")[3] for name in loaded if name.startswith("game.ui.scenes.")} == {"menu"}
    assert ("game.ui.table.table" in loaded) == bool(arguments)
    assert sound_starts_later == "True"


@pytest.mark.parametrize("arguments", [[], ["play", "yukon", "24"]])
def test_a_second_launch_shows_the_same_frame_without_drawing_its_art(tmp_path, arguments):
    def launch(home):
        quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "BERING_HOME": str(home)}
        command = [sys.executable, "-W", "error", "-c", COUNTING_WHAT_IS_DRAWN, *arguments]
        printed = subprocess.check_output(command, cwd=ROOT, env=os.environ | quiet)
        return [int(figure) for figure in printed.split()[-2:]]

    drawn, frame = launch(tmp_path / "first")
    assert drawn > 20
    (tmp_path / "second").mkdir()
    shutil.copy(tmp_path / "first" / DRAWINGS_FILE, tmp_path / "second")
    assert launch(tmp_path / "second") == [0, frame]


def test_a_game_s_page_opens_without_loading_the_races_or_the_challenges(tmp_path):
    command = [sys.executable, "-c", TO_A_GAME_S_PAGE, str(tmp_path)]
    quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    loaded = subprocess.check_output(command, cwd=ROOT, env=os.environ | quiet, text=True).split()
    assert "game.ui.scenes.game_page" in loaded
    assert not {"game.ui.race.router", "game.ui.challenges"} & set(loaded)
