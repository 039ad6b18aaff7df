import tomllib
from importlib import metadata

import pytest

from game.bootstrap import requirement_names
from tests.support import ROOT
from tools.executable import contents
from tools.executable.licences import (
    NOTICES,
    MissingLicenceError,
    is_shared_library,
    third_party_licences,
)

TEXTS = ROOT / "tools" / "executable" / "licence_texts"


def test_every_library_that_comes_with_a_requirement_has_a_text():
    installed = {package.name.lower(): package for package in metadata.distributions()}
    packages = [installed[name] for name in requirement_names() if name in installed]
    files = [str(file) for package in packages for file in package.files]
    libraries = [file for file in files if is_shared_library(file)]
    notices = third_party_licences(files)
    assert any("SDL2" in file for file in libraries)
    assert all(file.rpartition("/")[2] in notices for file in libraries)
    assert all(f"\n{package.name} {package.version}\n" in notices for package in packages)
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in notices
    assert "SIL OPEN FONT LICENSE" in notices


@pytest.mark.parametrize(
    ("file", "words"),
    [
        ("pygame_ce.libs/libSDL2-2-50d19f93.0.so.0.3200.10", "Sam Lantinga"),
        ("pygame\\SDL2_ttf.dll", "The FreeType Project LICENSE"),
        ("pygame\\SDL2_ttf.dll", "Behdad Esfahbod"),  # HarfBuzz is compiled into it
        ("pygame/.dylibs/libvorbisfile.3.3.8.dylib", "Xiph.org Foundation"),
        ("libjpeg-62.dll", "based in part on the work of the Independent JPEG Group"),
        ("libcrypto-3-x64.dll", "Apache License"),
        ("Python.framework/Versions/3.11/Python", "PYTHON SOFTWARE FOUNDATION LICENSE"),
        ("_bz2.pyd", "Julian R Seward"),
    ],
)
def test_a_file_brings_the_text_of_what_is_in_it(file, words):
    assert words in third_party_licences([file])


@pytest.mark.parametrize("file", ["libX11.so.6", "libzstd.1.dylib", "SDL2_net.dll"])
def test_a_library_with_no_text_stops_the_build(file):
    with pytest.raises(MissingLicenceError, match=file):
        third_party_licences(["libz.so.1", file])


def test_the_table_and_the_texts_agree():
    table = tomllib.loads((TEXTS / "libraries.toml").read_text("utf-8"))
    named = {text for library in table.values() for text in library["texts"]}
    assert named == {path.stem for path in TEXTS.glob("*.txt")}


def test_a_module_of_a_one_file_build_is_not_taken_for_a_library(tmp_path, monkeypatch):
    monkeypatch.setattr(contents, "WORK", tmp_path)
    modules = ("ctypes.macholib.dylib", "segno.writers")
    contents.write_notices([(name, "", "PYMODULE") for name in modules])
    assert "segno" in (tmp_path / NOTICES).read_text("utf-8")
