"""Sorting a record's lines into keys, columns and moves, so that none is passed over wrongly."""

import re
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from game.i18n import tr
from game.rules.board import is_empty_column, looks_like_cards, share_of_cards, words
from game.rules.errors import NotationError, RecordError, on_line, printable, quote
from game.rules.foreign_moves import count_foreign_moves, has_foreign_moves
from game.rules.move_lists import Line, first_move, first_standard_move, move_words
from game.rules.notation import card_named, plain
from game.rules.record import LONGEST_NAME, MAX_MOVES
from game.rules.standard import is_standard

_ALIASES = {
    "founds": "foundations",
    "foundation": "foundations",
    "fc": "freecells",
    "free cells": "freecells",
    "talon": "stock",
    "reserve": "stock",
    "redeal": "redeals",
}
PILE_KEYS = ("foundations", "freecells", "stock", "waste")
_SINGLE_KEYS = ("game", "deal", "format", "redeals", *PILE_KEYS)
_NUMBER_LISTS = ("times", "seen", "shown", "gusts")
_OWN_LINES = ("player", "time", *_NUMBER_LISTS)  # notes that hold no prose
_NUMBERS = re.compile(r"[0-9+\s,;.]*")
_DURATION = re.compile(r"(?:[0-9]+d )?[0-9]+h(?: [0-9]+)?", re.IGNORECASE)  # `1h` is a move too
_MOST_LINES = MAX_MOVES + 10_000  # that are neither blank nor comments
_LONGEST_KEY = 60
_MARKUP = "*_`> \t"
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,30}m")  # in text copied from a terminal
_COMMENT = re.compile(r"(?<!\S)#.*")
# After `Deal:` a leading # belongs to the number.
_LATER_COMMENT = re.compile(r"(?<=[0-9])\s+#.*")
_MOVE_KEY = re.compile(r"mov(?!ed)|solu|step|answer|^[0-9]+$")
_COUNT = re.compile(r"[0-9]{1,5}")  # as in "Total moves: 64"
_MOVES_UNKEYED = re.compile(r"^(\w{1,20} )?moves?\b", re.IGNORECASE)
_LABEL = re.compile(
    r"(?:(?:col(?:umn|\.)?|pile|stack|cascade|tableau|[ct]|(row)) ?#?)?([0-9]{1,2})"
)
_MAY_HOLD_CARDS = re.compile(r"[0-9ATJQK][CDHS]|DEAL|-|\?\?")
_RULE = re.compile(r"[-=*_~]{3,}(?: [-=*_~]{3,})*|```\w*")
_RULER = re.compile(r"--(?:\s+--){6,}|1\s+2\s+3\s+4\s+5\s+6\s+7(?:\s+8(?:\s+9\s+10)?)?")
# Freecell Solver's picture of a position starts with its free cells and foundations, unnamed.
_TOP_ROW = re.compile(r"((?:\w{2,3}\s+){0,8})(H-\w\w? C-\w\w? D-\w\w? S-\w\w?)")
_SOLUTION_START = "-=-=-=-=-=-=-=-=-=-=-=-"
_SOLUTION_END = re.compile(
    r"This game is solveable\.|Total number of states checked is [0-9]+\."
    r"|This scan generated [0-9]+ states\."
)
_POSITION_END = "\n===================="


class BoardLine(NamedTuple):
    number: int
    text: str  # with its indent, which places the cards of a row
    blanks: int  # the blank lines just before it
    marked: bool = False  # by a leading colon or a label
    label: int | None = None  # the number in its label
    called_row: bool = False  # by its label


@dataclass(eq=False)
class Sections:
    """A record's lines, each under what it was taken for."""

    keyed: dict[str, Line] = field(default_factory=dict)
    board: list[BoardLine] = field(default_factory=list)
    moves: list[Line] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)
    stray_cards: list[tuple[int, str, str]] = field(default_factory=list)  # line, key and value
    stray_signs: list[Line] = field(default_factory=list)  # moves, if the game has free cells
    foreign_moves: list[Line] = field(default_factory=list)  # in a form that is not read
    ruler: str = ""  # a line that marks where the columns are, in a board drawn in rows
    blanks_after_board: int = 0
    spacing: int | None = None  # the fewest blank lines between two lines outside the board
    pysol_keys: bool = False  # the cells are written as PySolFC writes them
    remarks: list[str] = field(default_factory=list)


def split(text: str) -> Sections:
    sections = Sections()
    text = _COLOUR_CODE.sub("", text).replace("\ufeff", "")
    if text.lstrip().startswith(_SOLUTION_START):
        text, _, rest = text.partition(_POSITION_END)
        if "H-" in rest:
            sections.remarks.append(
                tr("only the first position of Freecell Solver's solution is read")
            )
    sorter = _Sorter(sections)
    number = 0
    try:
        for number, line in enumerate(text.rstrip("\x1a").splitlines(), 1):
            sorter.take(number, line)
    except NotationError as error:
        raise RecordError(tr("line {number}: {error}", number=number, error=error)) from None
    sorter.end_board()
    sorter.end_notes()
    return sections


def check_passed_over(sections: Sections, *, reads_signs: bool) -> None:
    """Raises RecordError if the text that was set aside holds moves."""
    if reads_signs and sections.stray_signs:
        line, word = sections.stray_signs[0]
        with on_line(line):
            raise _unkeyed_move(word)
    if sections.foreign_moves:
        line, text = sections.foreign_moves[0]
        with on_line(line):
            raise NotationError(
                tr(
                    "{text} gives moves in a form that is not read; write 'Moves:' and then each "
                    "as in 7H-3",
                    text=quote(text),
                )
            )


def _unkeyed_move(word: str) -> NotationError:
    return NotationError(tr("{word} is a move; write 'Moves:' before the moves", word=quote(word)))


class _Sorter:
    def __init__(self, sections: Sections) -> None:
        self._sections = sections
        self._key: str | None = None  # the last one met
        self._heading = False  # whether that key had no value, and so heads the lines below it
        self._moves_key = ""  # the one that the moves stand under
        self._lines = 0
        self._blanks = 0
        self._more_redo: list[str] = []
        self._more_times: list[Line] = []
        self._in_board: bool | None = None

    def take(self, number: int, raw: str) -> None:
        line = raw.strip().rstrip("\x1a")
        if not line:
            self._blanks += 1
            return
        if line[0] == "#":
            return
        self._lines += 1
        if self._lines > _MOST_LINES:
            raise NotationError(
                tr(
                    "the record has over {most_lines:,} lines; the limit is {max_moves:,} moves",
                    most_lines=_MOST_LINES,
                    max_moves=MAX_MOVES,
                )
            )
        before = len(self._sections.board)
        key, colon, value = line.replace("\uff1a", ":").partition(":")
        keyed = colon and len(key) <= _LONGEST_KEY and not _has_comment(key)
        uncommented = _COMMENT.sub("", raw).rstrip() if "#" in raw else raw.rstrip()
        if self._key == "solution" and (key.isdigit() or not keyed) and _lists_moves(uncommented):
            self._begin_moves("solution")
        if keyed:
            self._keyed(number, key, value)
        else:
            self._bare(number, uncommented)
        in_board = len(self._sections.board) > before
        if not in_board and self._in_board:
            self.end_board()
        elif not in_board and self._in_board is not None:
            spacing = self._sections.spacing
            if spacing is None or self._blanks < spacing:
                self._sections.spacing = self._blanks
        self._in_board = in_board
        self._blanks = 0

    def end_board(self) -> None:
        if self._in_board:
            self._sections.blanks_after_board = self._blanks

    def end_notes(self) -> None:
        sections = self._sections
        notes = sections.notes
        if self._more_redo:
            notes["redo"] = " ".join([notes["redo"], *self._more_redo])
        if self._more_times and self._has_too_many_times():
            for number, text in self._more_times:
                self._check_signs(number, text, expected=True)
        # No rule knows every language and notation.
        if not sections.moves and any("solution" in key.split() for key in notes):
            sections.remarks.append(
                tr("no move of the solution is read; write 'Moves:' and then each as in 7H-3")
            )

    def _has_too_many_times(self) -> bool:
        """`83 53` below `Times:` is the rest of them only if there are moves for them to time."""
        notes = self._sections.notes
        times = [notes["times"], *(text for _, text in self._more_times)]
        moves = [notes.get("redo", ""), *(text for _, text in self._sections.moves)]
        return len(words(" ".join(times))) > len(move_words(" ".join(moves)))

    def _keyed(self, number: int, name: str, value: str) -> None:
        sections = self._sections
        key = " ".join(plain(name).lower().strip(_MARKUP).split())
        key = _ALIASES.get(key, key)
        if self._key == "moves" and key != "deal" and _starts_with_move(key):
            sections.moves.append((number, _COMMENT.sub("", f"{name}: {value}")))
            return
        value = (value.lstrip(_MARKUP) if name.startswith(("*", "_")) else value).strip()
        bare = value
        if "#" in value:
            bare = (_LATER_COMMENT if key == "deal" else _COMMENT).sub("", value).strip()
        self._key = key
        self._heading = not bare
        sections.pysol_keys |= name == "FC"
        if line := _marked_line(BoardLine(number, bare, self._blanks, marked=True), key):
            self._key = ""
            sections.board.append(line)
        elif key == "moves" or (key == "solution" and _lists_moves(bare)):
            self._begin_moves(key)
            sections.moves.append((number, bare))
        elif key in sections.keyed:
            raise NotationError(
                tr("a second {key} line; a record has one", key=quote(name.strip() + ":"))
            )
        elif key in _SINGLE_KEYS:
            if key == "format":  # the only one whose value is not read in full
                self._check_note(number, key, bare)
            sections.keyed[key] = (number, bare)
        else:
            self._check_note(number, key, self._unexplained(key, bare))
            sections.notes[key] = printable(value)

    def _begin_moves(self, key: str) -> None:
        if self._moves_key and "solution" in (key, self._moves_key):
            raise NotationError(
                tr("a second list of moves may start anew or go on; keep one list, under 'Moves:'")
            )
        self._sections.notes.pop(key, None)
        self._moves_key = key
        self._key = "moves"

    def _unexplained(self, key: str, value: str) -> str:
        """The part of a note that could be moves, since its key does not account for it."""
        if key == "redo" or (key == "time" and _DURATION.fullmatch(value)):
            return ""
        if key == "player":
            # The game writes `Format:` first, and any name that a player has chosen.
            chosen = "format" in self._sections.keyed and len(value) <= LONGEST_NAME
            return "" if chosen or _ends_as_name(value) else value
        return _after_numbers(value) if key in _NUMBER_LISTS else value

    def _check_note(self, number: int, key: str, value: str) -> None:
        expected = bool(_MOVE_KEY.search(key))
        if move := first_move(key):
            raise _unkeyed_move(move)
        if first_move(value, expected=expected):
            raise NotationError(tr("{key} holds moves; write 'Moves:' before them", key=quote(key)))
        self._check_prose(number, key, expected=False)
        is_count = _COUNT.fullmatch(value) and not key.isdigit()
        self._check_prose(number, value, expected=expected and not is_count)
        if key in _OWN_LINES:
            return
        if _MAY_HOLD_CARDS.search(plain(value)) and looks_like_cards(value):
            self._sections.stray_cards.append((number, key, value))

    def _check_prose(self, number: int, text: str, *, expected: bool) -> None:
        """Text is about to be passed over, which moves in other notations must not be."""
        self._check_signs(number, text, expected=expected)
        if has_foreign_moves(text) if expected else count_foreign_moves(text) > 1:
            self._sections.foreign_moves.append((number, text))

    def _check_signs(self, number: int, text: str, *, expected: bool) -> None:
        if move := first_standard_move(text, expected=expected):
            self._sections.stray_signs.append((number, move))

    def _bare(self, number: int, raw: str) -> None:
        """A line with no key: more moves, a column, a title, or the rest of an unknown key."""
        sections = self._sections
        text = raw.strip()
        if not text.strip(",; \t") or _RULE.fullmatch(text) or _SOLUTION_END.fullmatch(text):
            return
        if self._key == "moves":
            sections.moves.append((number, text))
        elif not sections.board and not sections.ruler and _RULER.fullmatch(text):
            sections.ruler = raw
        elif not _MAY_HOLD_CARDS.search(plain(text)):
            self._prose(number, text)
        elif top := _TOP_ROW.fullmatch(text):
            self._keyed(number, "Foundations", top[2])
            self._keyed(number, "Freecells", top[1])
        elif move := first_move(_MOVES_UNKEYED.sub("", text), leading=True):
            self._stray_moves(number, text, move)
        elif not looks_like_cards(text) or _only_signs(text):
            self._prose(number, text)
        elif "deal" in sections.keyed and self._key == "solution":  # a deal needs no columns
            sections.foreign_moves.append((number, text))
        else:
            sections.board.append(BoardLine(number, raw, self._blanks))

    def _stray_moves(self, number: int, text: str, first: str) -> None:
        if self._key == "redo":
            self._more_redo.append(printable(text))
        elif self._sections.moves and not self._heading:
            self._sections.moves.append((number, text))
        elif self._key is not None or plain(text) != "DEAL":  # which a title "Deal #16" leaves
            raise _unkeyed_move(first)

    def _prose(self, number: int, text: str) -> None:
        if self._key == "times" and _NUMBERS.fullmatch(text):
            self._more_times.append((number, text))
            return
        if self._key in _NUMBER_LISTS and _NUMBERS.fullmatch(text):
            self._check_signs(number, text, expected=True)
            return
        if self._key in ("", *_SINGLE_KEYS) or (self._key is None and self._sections.board):
            if move := first_standard_move(text):
                raise _unkeyed_move(move)
            raise NotationError(
                tr("{text} is neither a 'Key: value' line nor a column of cards", text=quote(text))
            )
        key = self._key or ""
        self._check_prose(
            number, text, expected=bool(self._sections.moves or _MOVE_KEY.search(key))
        )
        if key in _OWN_LINES:  # then even one move is no part of a note
            self._check_signs(number, text, expected=True)
            if count_foreign_moves(text):
                self._sections.foreign_moves.append((number, text))


def _ends_as_name(value: str) -> bool:
    """Moves that were typed after a name, or in its place, are several and come last."""
    typed = move_words(value)
    if len(typed) < 2:
        return True
    return len(value) <= LONGEST_NAME and typed[-1].isalpha() and not _lists_moves(typed[-1])


def _after_numbers(value: str) -> str:
    """What follows a list of numbers, with the last two of them, since moves may begin `83 53`."""
    if _NUMBERS.fullmatch(value):
        return ""
    typed = words(value)
    numbers = len(list(takewhile(_NUMBERS.fullmatch, typed)))
    return " ".join(typed[max(0, numbers - 2) :])


def _has_comment(key: str) -> bool:
    return "#" in key and bool(_COMMENT.search(key)) and not _LABEL.fullmatch(key.lower().strip())


def _marked_line(line: BoardLine, key: str) -> BoardLine | None:
    """The line as a column or a row, if its key makes it one."""
    label = _LABEL.fullmatch(key)
    if key and not label and key != "column":
        return None
    if key and not is_empty_column(line.text) and share_of_cards(line.text) < 0.5:
        return None
    return line._replace(label=int(label[2]), called_row=bool(label[1])) if label else line


def _starts_with_move(key: str) -> bool:
    """Whether a colon only stands among moves, as after a move's number."""
    return key.isdigit() or bool(first_move(key, leading=True) or first_standard_move(key))


def _lists_moves(text: str) -> bool:
    return bool(first_move(text, expected=True) or first_standard_move(text, expected=True))


def _only_signs(text: str) -> bool:
    """Whether a line is moves in the standard notation, some of which read as cards too."""
    typed = words(text)
    return all(map(is_standard, typed)) and not all(map(card_named, typed))
