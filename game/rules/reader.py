"""Reading a record, in every form that people type or paste."""

import math
import re
from pathlib import Path
from typing import BinaryIO

from game.i18n import joined, tr
from game.rules.cards import Cards
from game.rules.deals import deal
from game.rules.errors import RecordError, on_line
from game.rules.move_lists import played
from game.rules.notation import parse_deal, parse_game
from game.rules.record import FORMAT, MAX_BYTES, Record
from game.rules.sections import PILE_KEYS, Sections, check_passed_over, split
from game.rules.state import Variant
from game.rules.unknown import known_to_writer

_TOO_LARGE = tr("the record is over 1 MB, which is the limit")
# Brackets and then a string, a list of numbers or nothing, so that a [title] is not taken for it.
_JSON = re.compile(
    r"""\ufeff?\s*+(?:(?:game:.*+|[^\n:\[{]++(?=\n))\s*+){0,3}  # past a title or a code fence
    ([\[{])[\s\[{]*+(?:"[^"\n]*+"\s*+[:,\]]|[0-9]++\s*+,|[\]}]\s*+$)""",
    re.IGNORECASE | re.VERBOSE,
)
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "latin_1"]


class NewerRecordError(RecordError):
    """A record in a format that only a later release can read."""


def read_file(path: Path, game: Variant | None = None, *, allow_unknown: bool = False) -> Record:
    """Raises OSError if the file cannot be opened."""
    if path.stat().st_size > MAX_BYTES:
        raise RecordError(_TOO_LARGE)
    with path.open("rb") as stream:
        return read_stream(stream, game, allow_unknown=allow_unknown)


def read_stream(
    stream: BinaryIO, game: Variant | None = None, *, allow_unknown: bool = False
) -> Record:
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise RecordError(_TOO_LARGE)
    return read_text(_decode(data), game, allow_unknown=allow_unknown)


def _decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # too slow an import for the launch

    # Its own ranking is made for prose, and gets a page of suit signs or a short name wrong.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    for reading in sorted(readings, key=lambda reading: _ENCODINGS.index(reading.encoding)):
        text = str(reading)
        if text.count("\0") * 4 <= len(text) and re.search(
            r"[:\r\n\u2660-\u2667]|^[\t\xa0 -~]*$", text
        ):
            return text
    raise RecordError(tr("line 1: this is not text; save the record as UTF-8"))


def read_text(text: str, game: Variant | None = None, *, allow_unknown: bool = False) -> Record:
    """Read and replay a record. `game` names the game of one that has no `Game:` line.

    With `allow_unknown`, cards that the board does not name stand in for each `??`. Such a record
    is only for a caller that never looks at an unseen card, and is not to be written out.
    """
    if len(text) > MAX_BYTES:
        raise RecordError(_TOO_LARGE)
    _check_format(text)
    sections = split(text)
    variant = _variant(sections, game)
    check_passed_over(sections, reads_signs=bool(variant.cells))
    number = None
    unknown: Cards = ()
    if "deal" in sections.keyed:
        number = _deal_number(sections, variant)
        start = deal(variant, number)
    else:
        from game.rules.typed_board import read_board  # which few saves need

        start, unknown = read_board(sections, variant, allow_unknown)
    moves, states = played(start, sections.moves, unknown)
    notes = {} if unknown else sections.notes  # `Seen:` and `Redo:` would vouch for the stand-ins
    remark = joined("; ", sections.remarks)
    known = known_to_writer(start, unknown) if number is None else frozenset()
    return Record(start, number, tuple(moves), notes, remark, states, known)


def _check_format(text: str) -> None:
    """Comes first, because the rest of another format may make no sense to this reader."""
    if match := _JSON.match(text):
        line = text.count("\n", 0, match.start(1)) + 1
        raise RecordError(
            tr(
                "line {line}: this is JSON, which is not a record; write 'Game:', then 'Deal:' or "
                "one column a line, each starting with ':'",
                line=line,
            )
        )
    match = re.search(r"^[ \t]*format[ \t]*:[ \t]*([0-9]{1,9})", text, re.I | re.M)
    if match and int(match[1]) > FORMAT:
        line = text.count("\n", 0, match.start()) + 1
        raise NewerRecordError(
            tr(
                "line {line}: format {format} comes from a newer version of Bering Solitaire",
                line=line,
                format=match[1],
            )
        )


def _variant(sections: Sections, game: Variant | None) -> Variant:
    if "game" in sections.keyed:
        number, name = sections.keyed["game"]
        with on_line(number):
            return parse_game(name)
    if game:
        return game
    if sections.board:
        number = sections.board[0].number
        raise RecordError(
            tr(
                "line {number}: the board names no game; add a 'Game:' line or --game",
                number=number,
            )
        )
    raise RecordError(tr("line 1: there is no 'Game:' line, so this is not a record"))


def _deal_number(sections: Sections, variant: Variant) -> int:
    lines = [line.number for line in sections.board]
    lines += [sections.keyed[key][0] for key in (*PILE_KEYS, "redeals") if key in sections.keyed]
    if lines:
        raise RecordError(
            tr("line {number}: a record holds 'Deal:' or a board, not both", number=min(lines))
        )
    number, text = sections.keyed["deal"]
    with on_line(number):
        return parse_deal(text, variant)
