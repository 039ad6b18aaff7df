"""Lines of text in the player's language, with suit signs drawn as shapes."""

import re
from functools import lru_cache
from typing import NamedTuple
from unicodedata import bidirectional, category

from pygame import Surface
from pygame.font import Font

from game.i18n import translated
from game.rules.cards import SUIT_SIGNS
from game.rules.errors import JOINERS, printable
from game.ui.art.decks import Deck, suit_colour
from game.ui.art.faces import draw_suit
from game.ui.fonts import Face, font, system_font, system_script
from game.ui.paint.shapes import blank
from game.ui.paint.themes import Colour

_SIGNS = frozenset(SUIT_SIGNS)
_SIGN_WIDTH, _SIGN_SIZE = 0.8, 0.72
_WORD = re.compile(r"\W*[^\W\d]+(?:[-'\u2019\xa0][^\W\d]+)*\W*")


class _Piece(NamedTuple):
    """A suit sign, or a stretch of text that one font writes in one direction."""

    text: str
    script: str = ""  # if it needs a system font
    right_to_left: bool = False

    def font(self, size: int, face: Face) -> Font:
        return (
            system_font(self.script, size, self.right_to_left) if self.script else font(size, face)
        )

    def width(self, size: int, face: Face) -> int:
        if self.text in _SIGNS:
            return round(size * _SIGN_WIDTH)
        return self.font(size, face).size(self.text)[0]


def _pieces(text: str) -> list[_Piece]:
    """From left to right. A name that runs the other way does so within its own piece."""
    if text.isascii():
        return [_Piece(printable(text))] if text else []
    pieces: list[_Piece] = []
    for letter in printable(text):
        script = "" if letter in SUIT_SIGNS else system_script(letter)
        piece = _Piece(letter, script, bool(script) and bidirectional(letter) in ("R", "AL"))
        spaced = piece.right_to_left and len(pieces) > 1 and pieces[-1].text in (" ", "-")
        if spaced and pieces[-2][1:] == piece[1:]:
            piece = piece._replace(text=pieces.pop().text + letter)
        clings = letter in JOINERS or category(letter).startswith("M")
        last = pieces[-1] if pieces else None
        if last and not {letter, last.text} & _SIGNS and (clings or last[1:] == piece[1:]):
            piece = last._replace(text=pieces.pop().text + piece.text)
        pieces.append(piece)
    return pieces


def text_width(text: str, size: int, face: Face) -> int:
    return _width(translated(text), size, face)


@lru_cache(maxsize=1024)
def _width(text: str, size: int, face: Face) -> int:
    return sum(piece.width(size, face) for piece in _pieces(text))


def text_image(
    text: str, size: int, face: Face, colour: Colour, deck: Deck | None = None
) -> Surface:
    """With a `deck`, each suit sign has its colour there."""
    return line_image(translated(text), size, face, colour, deck)


@lru_cache(maxsize=256)
def line_image(text: str, size: int, face: Face, colour: Colour, deck: Deck | None) -> Surface:
    pieces = _pieces(text)
    headroom = size // 11 if any(piece.script for piece in pieces) else 0  # for marks and tails
    typeface = font(size, face)
    height = typeface.get_height() + 2 * headroom
    ascent = typeface.get_ascent() + headroom
    image = blank((text_width(text, size, face), height))
    x = 0
    for piece in pieces:
        width = piece.width(size, face)
        if piece.text in _SIGNS:
            suit = SUIT_SIGNS.index(piece.text)
            ink = suit_colour(suit, deck) if deck else colour
            sign = draw_suit(suit, max(1, round(size * _SIGN_SIZE)), ink)
            baseline = ascent + round(size * 0.04)
            image.blit(sign, sign.get_rect(midbottom=(x + width // 2 + 1, baseline)))
        elif width:
            own = piece.font(size, face)
            image.blit(own.render(piece.text, True, colour), (x, ascent - own.get_ascent()))
        x += width
    return image


def shortened(text: str, size: int, face: Face, width: int) -> str:
    text = translated(text)
    while len(text) > 1 and text_width(text, size, face) > width:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text


def widest_word(text: str) -> str:
    return _widest_word(translated(text))


@lru_cache(maxsize=256)
def _widest_word(text: str) -> str:
    longest = sorted(text.split(" "), key=len)[-3:]
    return max(longest, key=lambda word: _width(word, 17, Face.REGULAR))


def wrapped(text: str, size: int, face: Face, width: int) -> tuple[str, ...]:
    """Broken at spaces, or inside a word that is wider than a line, such as a path."""
    return _lines(translated(text), size, face, width)


def breaks_a_word(text: str, lines: tuple[str, ...]) -> bool:
    """Whether wrapping has split a word of letters. A path or an address may be split."""
    if len(lines) < 2:
        return False
    split = set(translated(text).split(" ")).difference(" ".join(lines).split(" "))
    return any(_WORD.fullmatch(word) for word in split)


@lru_cache(maxsize=256)
def _lines(text: str, size: int, face: Face, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and text_width(f"{lines[-1]} {word}", size, face) <= width:
            lines[-1] += f" {word}"
        elif text_width(word, size, face) <= width:
            lines.append(word)
        else:
            lines.append("")
            for letter in word:
                if lines[-1] and text_width(lines[-1] + letter, size, face) > width:
                    lines.append("")
                lines[-1] += letter
    return tuple(lines)
