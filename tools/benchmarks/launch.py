"""Launch time, memory at rest and idle cost, beside Aisleriot where it is installed."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import psutil

from game.bootstrap import ROOT
from tools.benchmarks.report import heading, table
from tools.benchmarks.screen import Screen, virtual_screen
from tools.benchmarks.storage import fill_history

_RED_PIXELS = 12
_SETTLE_SECONDS = 12
SOURCE = [sys.executable, str(ROOT / "main.py")]
_EXECUTABLE = ROOT / "dist" / "bering" / "bering"


@contextmanager
def _launched(
    command: list[str], screen: Screen, home: Path
) -> Iterator[tuple[psutil.Process, float]]:
    """The program, and the seconds that it took to show a red card."""
    while screen.red_pixels():
        time.sleep(0.05)
    environment = os.environ | screen.environment | {"HOME": str(home), "BERING_HOME": str(home)}
    environment |= {
        "NO_AT_BRIDGE": "1",
        "GSETTINGS_BACKEND": "memory",
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    }
    started = time.perf_counter()
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as program:
        try:
            while screen.red_pixels() < _RED_PIXELS:
                if time.perf_counter() - started > 20 or program.poll() is not None:
                    raise RuntimeError(f"{command[0]} showed no cards")
                time.sleep(0.004)
            yield psutil.Process(program.pid), time.perf_counter() - started
        finally:
            program.terminate()


def _launch_seconds(command: list[str], screen: Screen, home: Path) -> float:
    with _launched(command, screen, home) as (_, seconds):
        return seconds


def _at_rest(command: list[str], screen: Screen, home: Path, seconds: float) -> tuple[str, str]:
    """Resident memory and processor share, children included."""
    with _launched(command, screen, home) as (program, _):
        time.sleep(_SETTLE_SECONDS)
        family = [program, *program.children(recursive=True)]
        before = sum(sum(each.cpu_times()[:2]) for each in family)
        time.sleep(seconds)
        busy = sum(sum(each.cpu_times()[:2]) for each in family) - before
        memory = 0
        for each in family:
            with suppress(psutil.NoSuchProcess):
                memory += each.memory_info().rss
        return f"{memory / 2**20:.0f} MiB", f"{busy / seconds:.2%}"


def run(quick: bool) -> None:
    heading("Launch, memory and idling")
    with virtual_screen((1280, 720)) as screen, tempfile.TemporaryDirectory() as folder:
        if screen is None:
            print("Skipped: this needs Xvfb.")
            return
        fill_history(Path(folder, "full"))
        ours = [*SOURCE, "play", "yukon", "24"]
        programs = {"a new deal": (ours, "new"), "a new deal, 20,000 games kept": (ours, "full")}
        programs["the menu"] = (SOURCE, "menu")
        if _EXECUTABLE.exists():
            programs["the menu, executable"] = ([str(_EXECUTABLE)], "menu")
        if aisleriot := shutil.which("sol", path=os.environ["PATH"] + os.pathsep + "/usr/games"):
            programs["Aisleriot"] = ([aisleriot, "-v", "yukon"], "other")
        times: dict[str, list[float]] = {name: [] for name in programs}
        for _ in range(4 if quick else 12):  # in turns, so that all share the machine's moods
            for name, (command, home) in programs.items():
                times[name].append(_launch_seconds(command, screen, Path(folder, home)))

        def row(name: str) -> tuple[str, ...]:
            command, home = programs[name]
            rest = ("", "")
            if name in ("a new deal", "Aisleriot"):
                rest = _at_rest(command, screen, Path(folder, home), 5 if quick else 20)
            return name, f"{median(times[name][1:]):.2f} s", *rest

        target = ("target", "no slower than Aisleriot", "150 MiB or less", "under 1%")
        table(
            ("", "launch to cards", "memory at rest", "idle, of a core"),
            [*map(row, programs), target],
        )
