"""The gzipped packs that the page downloads: Python, its library, and the game."""

import io
import json
import re
import tempfile
import zipfile
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

import zopfli.gzip

from game.bootstrap import ROOT
from game.resources import ASSETS
from game.ui.fonts import Face, font_file
from tools.web.pygame_module import pygame_module
from tools.web.toolchain import cached, compiler, digest, pygame_source, pyodide, run

Files = dict[str, bytes]

LIBRARIES = ("platformdirs", "charset_normalizer", "imagesize", "segno")  # all of them pure Python
# Nothing imports these. tools/check_browser.py imports every module, to be sure of it.
_UNUSED_STDLIB = re.compile(
    r"""(_markupbase|_pydatetime|_pydecimal|_pyio|_pyrepl|argparse|bdb|cProfile|cmd|compileall
    |configparser|ctypes|curses|dbm|doctest|filecmp|fileinput|ftplib|getpass|html|imaplib|mailbox
    |modulefinder|multiprocessing|netrc|optparse|pdb|pickletools|plistlib|poplib|profile|pstats
    |pyclbr|pydoc|pydoc_data|shelve|smtplib|socketserver|symtable|tabnanny|tarfile|timeit|tomllib
    |trace|tracemalloc|unittest|wave|wsgiref|xmlrpc|zipapp|zoneinfo
    |asyncio/(__main__|proactor_events|tools|windows_\w+)
    |concurrent/(interpreters|futures/(interpreter|process))
    |email/(_header_value_parser|contentmanager|generator|headerregistry|mime|policy)
    |http/(cookiejar|cookies|server)|importlib/(_bootstrap\w*)|logging/(config|handlers)
    |urllib/robotparser|xml/dom)[./]""",
    re.VERBOSE,
)
_UNUSED_PARTS = {  # of those libraries
    *("__main__", "cli", "helpers", "pytest_plugin", "testing"),
    *("android", "ios", "macos", "windows"),
}
_WITH_SOCKETS = ("addresses", "client", "discovery", "downloads", "hosting", "link", "origins")
_SERVERS = ("door", "gate", "heat", "lobby", "reception", "room", "seat", "server", "site")
_DESKTOP_ONLY = (
    *("game/cli", "game/host/desktop", "game/bootstrap.py", "game/api.py", "game/solver/child.py"),
    *(f"game/race/net/{name}.py" for name in (*_WITH_SOCKETS, *_SERVERS)),
)
_NOTES = re.compile(rb"^#[^,].*\n", re.MULTILINE)  # for translators; "#, fuzzy" is for the game
_FOR_THE_SOLVER = ("coach", "deals", "voyage", "storm")  # of the assets
_UNUSED_PYGAME = (
    *("__pyinstaller", "_camera", "camera", "midi", "ftfont", "freetype", "_sdl3", "_audio"),
    *("surfarray", "sndarray", "locals", "macosx"),
)


def wasm_pack() -> bytes:
    return _gzipped((pyodide() / "pyodide.asm.wasm").read_bytes())


def stdlib_pack() -> bytes:
    """A zip, since Python must import from it before anything can be unpacked."""
    with zipfile.ZipFile(pyodide() / "python_stdlib.zip") as library:
        files = {
            name: library.read(name)
            for name in library.namelist()
            if not (_UNUSED_STDLIB.match(name) or name.endswith("/"))
        }
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        for name, data in _compiled(files).items():
            packed.writestr(zipfile.ZipInfo(name), data)
    return _gzipped(archive.getvalue())


def game_pack() -> bytes:
    """All that the worker needs. A job may come from any module that has no window."""
    code = [path for path in ROOT.glob("game/**/*.py") if not _is_desktops(path)]
    assets = [path for folder in _FOR_THE_SOLVER for path in (ASSETS / folder).rglob("*")]
    files = _read([*code, *assets], ROOT)
    for package in map(_package_folder, LIBRARIES):
        sources = package.rglob("*.py")
        used = (path for path in sources if _UNUSED_PARTS.isdisjoint((path.stem, path.parent.name)))
        files |= _read(used, package.parent)
    return _pack(files)


def window_pack() -> bytes:
    """What the page needs besides."""
    assets = (path for path in ASSETS.rglob("*") if path.parent.name not in _FOR_THE_SOLVER)
    files = _read(assets, ROOT)
    files |= {name: _NOTES.sub(b"", data) for name, data in files.items() if name.endswith(".po")}
    for face in Face:
        package = font_file(face).parent.parent
        files |= _read([font_file(face), package / "__init__.py"], package.parent)
    source = pygame_source() / "src_py"
    for name, data in _read(source.rglob("*.py"), source).items():
        if not name.startswith(_UNUSED_PYGAME):
            files[f"pygame/{name}"] = data
    files["pygame/pygame_icon.bmp"] = (source / "pygame_icon.bmp").read_bytes()  # a window wants it
    files["pygame/base.so"] = pygame_module().read_bytes()
    return _pack(files)


def _is_desktops(path: Path) -> bool:
    return path.relative_to(ROOT).as_posix().startswith(_DESKTOP_ONLY)


def _package_folder(name: str) -> Path:
    spec = find_spec(name)
    assert spec and spec.origin
    return Path(spec.origin).parent


def _read(paths: Iterable[Path], root: Path) -> Files:
    return {p.relative_to(root).as_posix(): p.read_bytes() for p in sorted(paths) if p.is_file()}


def _compiled(files: Files) -> Files:
    """With byte code in place of each source, which halves the time to start."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        sources = [name for name in files if name.endswith(".py")]
        for source in sources:
            (folder / source).parent.mkdir(parents=True, exist_ok=True)
            (folder / source).write_bytes(files[source])
        script = Path(__file__).with_name("byte_code.py")
        run(compiler() / "bin" / "python", "-I", "-X", "no_debug_ranges", script, folder)
        compiled = {f"{source}c": (folder / f"{source}c").read_bytes() for source in sources}
    return compiled | {name: data for name, data in files.items() if not name.endswith(".py")}


def _pack(files: Files) -> bytes:
    """As `unpack` in python.js reads it."""
    files = _compiled(files)
    index = json.dumps([[name, len(data)] for name, data in files.items()])
    return _gzipped(b"".join([index.encode(), b"\n", *files.values()]))


def _gzipped(data: bytes) -> bytes:
    """Zopfli is slow, but its gzip is a twentieth smaller."""

    def compress(folder: Path) -> None:
        (folder / "pack").write_bytes(zopfli.gzip.compress(data, numiterations=5))

    return (cached("pack", digest([data]), compress) / "pack").read_bytes()
