"""What goes into the bundle, and what stays out."""

import re
import shutil
import subprocess
import sys
from glob import escape, glob
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from game import __version__
from game.bootstrap import ROOT
from game.race.net.site import own_site
from game.resources import ASSETS
from game.ui.fonts import Face, font_file
from game.ui.window import TITLE
from tools.executable.licences import NOTICES, MissingLicenceError, third_party_licences

WORK = ROOT / "build"
ICON = WORK / "bering.png"
UNUSED_MODULES = [
    *("tkinter", "unittest", "pydoc", "doctest", "setuptools", "pkg_resources", "readline"),
    *("numpy", "PIL", "rich", "pygments", "psutil", "IPython", "pygame.examples", "pygame.docs"),
    "multiprocessing",  # tqdm would take a lock from it, and does without
    "_uuid",  # it would bring the builder's libuuid, and `uuid` does without it
]
# The player's graphics drivers load into the same process, and need the system's own copies.
SYSTEM_LIBRARIES = ("libstdc++", "libgcc_s", "libX", "libxcb", "libbsd.", "libmd.")
_LEFT_OUT = (*SYSTEM_LIBRARIES, "freesansbold")  # pygame's font is under the GPL
_Entry = tuple[str, str, str]


def glob_in_literal_folder(pattern: str, **options: Any) -> list[str]:
    """PyInstaller globs its own path: in a folder like [Games] it would find none of its hooks."""
    path = Path(pattern)
    if path.parent.is_dir():
        pattern = str(Path(escape(str(path.parent)), path.name))
    return glob(pattern, **options)  # noqa: PTH207 - it stands in for this very function


def data() -> list[tuple[str, str]]:
    fonts = [Path(font_file(face)) for face in Face]
    files = [(str(ASSETS), "assets"), *((str(f), "/".join(f.parts[-3:-1])) for f in fonts)]
    site = own_site()
    return [*files, (str(site), "assets/web")] if site else files


def speech_libraries() -> list[tuple[str, str]]:
    """Prism adds their folder to its path as it starts, which PyInstaller cannot see."""
    prism = find_spec("prism")
    assert prism and prism.origin
    native = Path(prism.origin).with_name("_native")
    return [(str(file), "prism/_native") for file in native.iterdir()]


def modules() -> list[str]:
    """All of the game's. Some are imported by name, which PyInstaller cannot see."""
    files = ROOT.glob("game/**/*.py")
    names = (".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files)
    return sorted(name.removesuffix(".__init__") for name in names)


def trimmed(entries: list[_Entry]) -> list[_Entry]:
    kept = [entry for entry in entries if not Path(entry[0]).name.startswith(_LEFT_OUT)]
    return [(name, _without_symbols(source, kind), kind) for name, source, kind in kept]


def write_notices(entries: list[_Entry]) -> None:
    """The program that starts the game is PyInstaller's, so its licence goes in too."""
    # A one-file build lists modules by name, and `ctypes.macholib.dylib` is no library.
    files = (f"{name}.py" if kind == "PYMODULE" else name for name, _, kind in entries)
    try:
        notices = third_party_licences(["PyInstaller", *files])
    except MissingLicenceError as error:
        sys.exit(str(error))
    (WORK / NOTICES).write_text(notices, encoding="utf-8")


def _without_symbols(source: str, kind: str) -> str:
    """Python's own libraries only: stripping breaks those that a wheel has patched."""
    pythons = Path(source).is_relative_to(sys.base_prefix) and "site-packages" not in source
    if (
        sys.platform != "linux"
        or kind not in ("BINARY", "EXTENSION")
        or not pythons
        or not shutil.which("strip")
    ):
        return source
    stripped = WORK / Path(source).name
    subprocess.run(["strip", "--strip-unneeded", "-o", stripped, source], check=True)
    return str(stripped)


def windows_version() -> object:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"[0-9]+", __version__)[:3]), 0)
    texts = {
        "ProductName": TITLE,
        "FileDescription": TITLE,
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "OriginalFilename": "bering.exe",
        "LegalCopyright": "MIT licence",
    }
    strings = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    english_unicode = info.VarStruct("Translation", [0x409, 1200])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([strings]), info.VarFileInfo([english_unicode])],
    )
