"""The typefaces, which come from the font packages."""

from enum import Enum
from functools import lru_cache

import font_source_sans_pro
import font_source_serif_pro
import pygame


class Face(Enum):
    REGULAR = "SourceSansPro"
    SEMIBOLD = "SourceSansProSemibold"
    BOLD = "SourceSansProBold"
    SERIF = "SourceSerifProBold"


def font_file(face: Face) -> str:
    package = font_source_serif_pro if face is Face.SERIF else font_source_sans_pro
    return str(package.font_files_ttf[face.value])


@lru_cache(maxsize=32)
def font(size_px: int, face: Face) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(font_file(face), max(1, size_px))
