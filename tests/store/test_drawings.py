import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from game.store.drawings import DRAWINGS_FILE, MOST_BYTES, Drawings
from tests.support import ROOT

DOT = b'<svg width="1" height="1"><rect width="1" height="1" fill="red"/></svg>'
RED = bytes([255, 0, 0, 255])


def keep(home, pictures):
    with closing(Drawings(home)) as drawings:
        for document, pixels in pictures.items():
            drawings.add(document, pixels)
    drawings.write()


def found(home, *documents):
    with closing(Drawings(home)) as drawings:
        return [drawings.find(document) for document in documents]


def test_the_sample_opens(tmp_path):
    shutil.copy(ROOT / "tests" / "formats" / "drawings-1" / DRAWINGS_FILE, tmp_path)
    assert found(tmp_path, DOT, DOT.replace(b"red", b"tan")) == [RED, None]


def test_what_one_launch_adds_joins_that_of_the_others(tmp_path):
    keep(tmp_path, {b"menu": b"1234"})
    keep(tmp_path, {b"table": b"5678"})
    assert found(tmp_path, b"menu", b"table", b"neither") == [b"1234", b"5678", None]


def test_a_launch_that_drew_nothing_new_writes_nothing(tmp_path):
    keep(tmp_path, {DOT: RED})
    before = (tmp_path / DRAWINGS_FILE).read_bytes()
    keep(tmp_path, {})
    assert (tmp_path / DRAWINGS_FILE).read_bytes() == before


def test_two_documents_with_one_crc_are_told_apart(tmp_path):
    keep(tmp_path, {b"plumless": b"1234"})
    assert found(tmp_path, b"plumless", b"buckeroo") == [b"1234", None]


def test_the_oldest_make_room(tmp_path):
    third = bytes(MOST_BYTES // 3)
    documents = [b"%d" % number for number in range(8)]
    for document in documents:
        keep(tmp_path, {document: third})
    assert found(tmp_path, *documents) == [None] * 5 + [third] * 3
    assert (tmp_path / DRAWINGS_FILE).stat().st_size < 1.5 * MOST_BYTES


def test_no_flipped_bit_gives_wrong_pixels_or_lasts(tmp_path):
    path = tmp_path / DRAWINGS_FILE
    keep(tmp_path, {DOT: RED})
    sound = path.read_bytes()
    places = [place for place in range(len(sound)) if any(sound[max(0, place - 3) : place + 3])]
    draw = Random(1)
    missed = 0
    for place in places:
        damaged = bytearray(sound)
        damaged[place] ^= 1 << draw.randrange(8)
        path.write_bytes(damaged)
        for _ in range(2):  # one launch may go on throwing the file away
            if found(tmp_path, DOT) == [None]:
                missed += 1
                keep(tmp_path, {DOT: RED})
        assert found(tmp_path, DOT) == [RED], place
    assert missed > 20


@pytest.mark.parametrize("folder", ["missing", "file"])
def test_a_folder_that_cannot_be_written_costs_only_the_drawing(tmp_path, folder):
    (tmp_path / "file").touch()
    keep(tmp_path / folder, {DOT: RED})
    assert found(tmp_path / folder, DOT) == [None]


def test_it_does_not_wait_for_another_copy_that_is_writing(tmp_path):
    keep(tmp_path, {DOT: RED})
    with closing(sqlite3.connect(tmp_path / DRAWINGS_FILE)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert found(tmp_path, DOT) == [None]
    assert found(tmp_path, DOT) == [RED]
