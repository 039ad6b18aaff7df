"""The typefaces: those of the font packages, and the system's for scripts that they lack."""

import unicodedata
from contextlib import suppress
from enum import Enum
from functools import cache, lru_cache
from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro
import pygame

# Each system's own choice for its interface, unless a font is named for the script.
_USUAL_FONTS = (
    *("segoeui", "nirmalaui", "leelawadeeui", "microsoftyahei", "malgungothic"),
    *("geezapro", "pingfang", "hiragino", "applesdgothic", "arial", "notosanscjk", "dejavusans"),
)
# ISO 15924, for scripts that are shaped and whose code is not the start of their name.
_SCRIPT_CODES = {
    "gujarati": "Gujr", "gurmukhi": "Guru", "kannada": "Knda", "khmer": "Khmr", "lao": "Laoo",
    "malayalam": "Mlym", "myanmar": "Mymr", "oriya": "Orya", "syriac": "Syrc", "tamil": "Taml",
    "tibetan": "Tibt",
}  # fmt: skip
_TRIAL_SIZE = 40
_NO_CHARACTER = "\uffff"
_files_by_script: dict[str, str] = {}


class Face(Enum):
    REGULAR = "SourceSansPro-Regular"
    SEMIBOLD = "SourceSansPro-Semibold"
    BOLD = "SourceSansPro-Bold"
    SERIF = "SourceSerifPro-Bold"


def font_file(face: Face) -> Path:
    """The packages' own lists of files are empty in a folder with a name such as `[Games]`."""
    package = font_source_serif_pro if face is Face.SERIF else font_source_sans_pro
    return Path(package.font_directory, f"{face.value}.ttf")


def font(size_px: int, face: Face) -> pygame.font.Font:
    """Use it at once, since the next call may change its size.

    A font for each size would hold its own copy of the shaping tables, and be slow to open.
    """
    typeface = _opened(face)
    size_px = max(1, size_px)
    if typeface.point_size != size_px:  # setting it forgets the glyphs
        typeface.point_size = size_px
    return typeface


@cache
def _opened(face: Face) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(font_file(face))


@lru_cache(maxsize=16)
def system_font(script: str, size_px: int, right_to_left: bool) -> pygame.font.Font:
    """For a script that `system_script` has named."""
    typeface = pygame.font.Font(_files_by_script[script], max(1, size_px))
    typeface.set_direction(pygame.DIRECTION_RTL if right_to_left else pygame.DIRECTION_LTR)
    typeface.set_script(_SCRIPT_CODES.get(script, script[:4].title().ljust(4)))  # joins letters
    return typeface


@lru_cache(maxsize=1024)
def system_script(character: str) -> str:
    """Its script, if the game's own font lacks it and one of the system's has it. Otherwise ""."""
    if character.isascii() or _has(font(_TRIAL_SIZE, Face.REGULAR), character):
        return ""
    script = unicodedata.name(character, "").partition(" ")[0].lower()
    if script not in _files_by_script and character.isalnum():
        _files_by_script[script] = _search(script, character)
    return script if _files_by_script.get(script) else ""


def _search(script: str, character: str) -> str:
    def rank(name: str) -> tuple[bool, bool, bool, int]:
        return script not in name, not name.startswith(_USUAL_FONTS), "sans" not in name, len(name)

    for name in sorted(pygame.font.get_fonts(), key=rank):
        with suppress(pygame.error, OSError):  # not every file that is listed can be read
            file = pygame.font.match_font(name)
            if file and _has(pygame.font.Font(file, _TRIAL_SIZE), character):
                return file
    return ""


def _has(typeface: pygame.font.Font, character: str) -> bool:
    """A font draws whatever it lacks as the same box, which a letter may match in size."""
    if typeface.metrics(character) != typeface.metrics(_NO_CHARACTER):
        return True
    return _pixels(typeface, character) != _pixels(typeface, _NO_CHARACTER)


def _pixels(typeface: pygame.font.Font, character: str) -> bytes:
    """Between bars, since a mark of no width cannot be drawn alone."""
    return pygame.image.tobytes(typeface.render(f"|{character}|", True, "white"), "RGBA")
