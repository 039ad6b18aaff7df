import shutil
import subprocess
import sys
from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro
import pygame
import pytest

from game.ui import fonts
from game.ui.fonts import Face
from tests.support import ROOT

LOAD_EACH_FACE = """
import sys
sys.path.insert(0, sys.argv[1])
from game.ui.fonts import Face, font, font_file
print(sum(font(20, face).size("A") > (0, 0) and "[Games]" in str(font_file(face)) for face in Face))
"""


def test_the_fonts_load_from_a_folder_whose_name_reads_as_a_pattern(tmp_path):
    folder = tmp_path / "[Games]"
    for package in (font_source_sans_pro, font_source_serif_pro):
        shutil.copytree(Path(package.__file__).parent, folder / package.__name__)
    printed = subprocess.check_output([sys.executable, "-c", LOAD_EACH_FACE, folder], cwd=ROOT)
    assert int(printed.split()[-1]) == len(Face)


@pytest.mark.parametrize("face", Face)
def test_the_games_own_fonts_have_every_letter_of_its_languages(face):
    russian = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
    letters = russian + "áàâäçéèêëíîïñóôöœúùûüÿ"
    typeface = fonts.font(40, face)
    assert all(fonts._has(typeface, each) for each in letters + letters.upper() + "ß¿¡«»„“”’№")
    assert not fonts._has(typeface, "名")


@pytest.mark.parametrize("face", Face)
def test_a_font_that_has_had_other_sizes_draws_like_one_opened_at_this_size(face):
    def picture(typeface):
        image = typeface.render("Ayö 10, Ж", True, "white")
        return image.size, typeface.get_ascent(), pygame.image.tobytes(image, "RGBA")

    for size in (40, 13, 200, 14, 13):
        shared = picture(fonts.font(size, face))
        assert shared == picture(pygame.font.Font(fonts.font_file(face), size))
