"""Check that the wheel, an install from git and the executable all play, away from this folder.

The git install takes the last commit. Run tools/build.py first.
"""

import argparse
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.bootstrap import ROOT
from tools.benchmarks.screen import virtual_screen

_AWKWARD_FOLDER = "Берингов пролив 海峡"
_PATIENCE_SECONDS = 90


class CheckError(Exception):
    pass


def _installed(source: str, folder: Path) -> Path:
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    scripts = folder / ("Scripts" if os.name == "nt" else "bin")
    _pip(scripts / "python", "install", source)
    return scripts / "bering"


def _pip(python: Path | str, *arguments: Path | str) -> None:
    command = [python, "-m", "pip", "--quiet", "--quiet", "--disable-pip-version-check", *arguments]
    subprocess.run(command, check=True)


def _from_wheel(folder: Path) -> Path:
    _pip(sys.executable, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return _installed(str(next(folder.glob("*.whl"))), folder / "venv")


def _from_git(folder: Path) -> Path:
    return _installed(f"git+{ROOT.as_uri()}", folder / "venv")


def _executable(folder: Path) -> Path:
    if not (ROOT / "dist" / "bering").is_dir():
        raise CheckError("there is no executable; run tools/build.py first")
    moved = Path(shutil.copytree(ROOT / "dist" / "bering", folder / "bering", symlinks=True))
    return next(moved.glob("*.app/Contents/MacOS/bering"), moved / "bering")


def _until(what: str, condition: Callable[[], bool], program: subprocess.Popen[bytes]) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            if condition():
                print(f"  ok: {what}", flush=True)
                return
        except OSError:
            pass  # the file or the port is not there yet
        if program.poll() is not None or time.monotonic() > deadline:
            raise CheckError(f"failed: {what}")
        time.sleep(0.1)


class _Trial:
    def __init__(self, program: Path, folder: Path) -> None:
        self._program, self._folder = program, folder
        self._environment = os.environ | {
            "BERING_HOME": str(folder / "home"),
            "SDL_AUDIODRIVER": "disk",
            "SDL_DISKAUDIOFILE": "sound.raw",
            "SDL_VIDEODRIVER": "dummy",
        }

    def bot(self) -> None:
        if not self._answer("autoplay", "russian", "16", "--as", "hard")["moves"]:
            raise CheckError("the bot made no move")
        print("  ok: a bot plays")

    def server(self) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]

        def healthy() -> bool:
            connection = HTTPConnection("127.0.0.1", port, timeout=5)
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200

        with self._running("serve", "--port", str(port)) as server:
            _until("the server answers", healthy, server)

    def window(self) -> None:
        save, sound = self._folder / "home" / "saves" / "russian.txt", self._folder / "sound.raw"
        with virtual_screen((1280, 720)) as screen:
            self._environment |= screen.environment if screen else {}
            with self._running("play", "russian", "16") as game:
                _until(
                    "the worker solves the deal",
                    lambda: b"Winnable: yes" in save.read_bytes(),
                    game,
                )
                _until("dealing makes a sound", lambda: any(sound.read_bytes()), game)
                if not (screen and shutil.which("xdotool")):
                    print("  skipped: playing to a win needs Xvfb and xdotool")
                    return

                def won() -> bool:
                    keys = ["xdotool", "mousemove", "640", "600", "key", *["h", "Return"] * 2]
                    subprocess.run(keys, env=self._environment, check=True)
                    return self._answer("show", str(save))["status"] == "won"

                _until("cards are on the screen", lambda: screen.red_pixels() > 0, game)
                _until("hints win the game", won, game)

    def _answer(self, *arguments: str) -> dict[str, object]:
        command = [str(self._program), *arguments, "--json"]
        return dict(
            json.loads(subprocess.check_output(command, cwd=self._folder, env=self._environment))
        )

    @contextmanager
    def _running(self, *arguments: str) -> Iterator[subprocess.Popen[bytes]]:
        command = [str(self._program), *arguments]
        with subprocess.Popen(
            command, cwd=self._folder, env=self._environment, stderr=subprocess.DEVNULL
        ) as program:
            try:
                yield program
            finally:
                program.terminate()


def main() -> None:
    ways = {"wheel": _from_wheel, "git": _from_git, "executable": _executable}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(ways))
    only = parser.parse_args().only
    for name in [only] if only else ways:
        print(f"== {name}", flush=True)
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as parent:
            folder = Path(parent, _AWKWARD_FOLDER)
            folder.mkdir()
            try:
                trial = _Trial(ways[name](folder), folder)
                for part in (trial.bot, trial.server, trial.window):
                    part()
            except (CheckError, subprocess.CalledProcessError) as error:
                sys.exit(f"{name}: {error}")


if __name__ == "__main__":
    main()
