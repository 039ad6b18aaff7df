"""Sets up a clone's `.venv`. It runs before anything is installed, so: standard library only."""

import os
import re
import sys
from importlib import invalidate_caches
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
REQUIREMENTS = ROOT / "requirements.txt"
_VENV = ROOT / ".venv"
_PYTHON = _VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_MODULE_NAMES = {"pygame-ce": "pygame"}


class SetupError(Exception):
    """Setting up failed; the message says why."""


def requirement_names() -> list[str]:
    return re.findall(r"^[\w.-]+", REQUIREMENTS.read_text(), re.MULTILINE)


def dependencies_present() -> bool:
    """Whether this Python can import everything that players need."""
    modules = (_MODULE_NAMES.get(name, name.replace("-", "_")) for name in requirement_names())
    return all(map(find_spec, modules))


def enter_venv(script: str, *extra: Path, reinstall: bool = False) -> None:
    """Carry on in `.venv`, with requirements.txt and any `extra` lists installed there."""
    inside = Path(sys.prefix).resolve() == _VENV.resolve()
    try:
        _prepare([REQUIREMENTS, *extra], reinstall and inside)
    except (SetupError, OSError) as error:
        _fail(f"Set-up failed: {error}\nFix that and run it again; set-up will be retried.")
    if inside:
        invalidate_caches()
        return
    python = _PYTHON if sys.stderr else _PYTHON.with_name("pythonw.exe")
    command = [str(python), script, *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    import subprocess  # Windows has no true exec

    try:
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(130)


def _prepare(lists: list[Path], reinstall: bool) -> None:
    if not _venv_is_whole():
        _create_venv()
    for requirements in lists:
        wanted, stamp = requirements.read_text(), _stamp(requirements)
        if reinstall or not stamp.exists() or stamp.read_text() != wanted:
            _say(f"Installing {requirements.name} into .venv (needed once; takes a minute) ...")
            pip = [str(_PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--quiet"]
            _run([*pip, "-r", str(requirements)], "pip needs a working internet connection")
            compile_sources()
            # Written last, so that a failed or interrupted install is tried again.
            stamp.write_text(wanted)


def _venv_is_whole() -> bool:
    """It is not if set-up never finished, or the Python that made it has gone or been upgraded."""
    if not _PYTHON.exists() or not _stamp(REQUIREMENTS).exists():
        return False
    made_from = re.search(r"^home = (.*)", (_VENV / "pyvenv.cfg").read_text("utf-8"), re.MULTILINE)
    version = re.fullmatch(r"python3\.\d+", _PYTHON.resolve().name)
    has_library = not version or (_VENV / "lib" / version[0]).is_dir()
    return bool(made_from and Path(made_from[1]).is_dir() and has_library)


def compile_sources() -> None:
    """As pip does for what it installs, so that launch is quick where Python caches nothing."""
    import compileall

    compileall.compile_dir(ROOT / "game", quiet=2)


def _stamp(requirements: Path) -> Path:
    return _VENV / f"installed-{requirements.name}"


def _create_venv() -> None:
    if Path(sys.prefix).resolve() == _VENV.resolve():
        return
    _say(f"Setting up Bering Solitaire in {_VENV} ...")
    for stamp in _VENV.glob("installed-*"):
        stamp.unlink()
    # Links to a Python that has been removed would stop `venv` from repairing the folder.
    for link in _PYTHON.parent.glob("python*"):
        if not link.exists():
            link.unlink()
    advice = "the folder must be writable; on Debian and Ubuntu, install python3-venv"
    _run([sys.executable, "-m", "venv", str(_VENV)], advice)


def _run(command: list[str], advice: str) -> None:
    import subprocess

    done = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        check=False,
    )
    if done.returncode:
        last_lines = "\n".join(done.stdout.strip().splitlines()[-4:])
        raise SetupError(f"{advice}.\n{last_lines}")


def _say(message: str) -> None:
    if sys.stderr:
        print(message, file=sys.stderr, flush=True)


def _fail(message: str) -> NoReturn:
    _say(message)
    double_clicked = len(sys.argv) == 1 and Path(sys.argv[0]).name == "main.py"
    if double_clicked and not os.environ.get("CI"):
        _show_in_a_window(message)
    sys.exit(1)


def _show_in_a_window(message: str) -> None:
    """After a double-click there is no terminal, or one that closes before it can be read."""
    import shutil
    import subprocess

    if sys.platform == "win32":
        import ctypes

        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, message, "Bering Solitaire", error_icon)
    elif not (sys.stderr and sys.stderr.isatty()):
        alert = ["-e", "on run argv", "-e", "display alert (item 1 of argv)", "-e", "end run"]
        for command in (
            ["osascript", *alert],
            ["zenity", "--error", "--no-markup", "--text"],
            ["kdialog", "--error"],
            ["xmessage", "-timeout", "120", "-center"],
        ):
            if shutil.which(command[0]):
                quiet = subprocess.DEVNULL
                subprocess.Popen([*command, message], stdin=quiet, stdout=quiet, stderr=quiet)
                return
