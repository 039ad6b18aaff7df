"""The licences of everything that the executable carries."""

import re
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from game.bootstrap import requirement_names

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|lgpl", re.IGNORECASE)
_PREFACE = """\
Bering Solitaire is under the MIT licence (LICENSE.txt). It carries the software below.

pygame-ce is under the LGPL. Its files, and the SDL libraries and codecs that come with it, lie
apart from the game's own, so you may replace them. Its source and the codecs' licences are at
https://github.com/pygame-community/pygame-ce

Python's modules use OpenSSL (Apache 2.0), SQLite (public domain), zlib, bzip2, xz and libffi.
"""


def _section(title: str, text: str) -> str:
    return f"\n{'=' * 78}\n{title}\n{'=' * 78}\n\n{text.strip()}\n"


def _of_package(name: str) -> str:
    package = metadata.distribution(name)
    paths = [
        Path(str(file.locate())) for file in package.files or () if _LICENCE_FILE.search(file.name)
    ]
    texts = [
        path.read_text("utf-8", "replace") for path in paths if path.suffix not in (".py", ".pyc")
    ]
    stated = package.metadata.get_all("License-Expression") or package.metadata.get_all("License")
    if not texts and not stated:
        raise LookupError(f"{name} states no licence")
    return _section(f"{name} {package.version}", "\n\n".join([*(stated or []), *texts]))


def _of_python() -> str:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    found = next((path for folder in folders for path in folder.glob("LICENSE*")), None)
    text = (
        found.read_text("utf-8", "replace") if found else "https://docs.python.org/3/license.html"
    )
    return _section(f"Python {sys.version.split()[0]}", text)


def third_party_licences() -> str:
    windows_only = ["colorama"] if sys.platform == "win32" else []  # tqdm needs it there
    names = [*requirement_names(), *windows_only, "pyinstaller"]
    return _PREFACE + _of_python() + "".join(map(_of_package, names))
