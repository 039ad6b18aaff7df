"""Draws the SVG assets, supplying the two things SDL's loader lacks: `<use>` and `currentColor`."""

import io
import posixpath
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

import pygame

from game.resources import ASSETS
from game.store.drawings import Drawings
from game.ui.art.decks import PAPER, Colour

# These read only the bundled files. An XML round trip would cost more than the drawing does.
_ROOT = re.compile(r"<svg([^>]*)>(.*)</svg>", re.DOTALL)
_SYMBOL = re.compile(r'<symbol id="([^"]+)"([^>]*)>(.*?)</symbol>', re.DOTALL)
_USE = re.compile(r'<use href="([^"#]*)#([^"]+)"([^>]*)/>')
_VIEW_BOX = re.compile(r'viewBox="([^"]+)"')
_COLOUR = re.compile(r' color="([^"]+)"')

_SCREEN_FORMAT = pygame.Surface((1, 1), pygame.SRCALPHA)
_kept: Drawings | None = None

Box = tuple[float, float, float, float]


class Drawing(NamedTuple):
    """Self-contained SVG elements, and the part of their plane to show."""

    markup: str
    box: Box

    @property
    def aspect(self) -> float:
        """Width over height."""
        return self.box[2] / self.box[3]

    def cropped(self, box: Box) -> "Drawing":
        return Drawing(self.markup, box)


@cache
def load(path: str, symbol: str = "") -> Drawing:
    """A file under the assets, or one `<symbol>` of it."""
    attributes, markup = _parts(path)[symbol]
    view_box = _VIEW_BOX.search(attributes)
    left, top, width, height = map(float, view_box[1].split()) if view_box else (0, 0, 1, 1)
    return Drawing(_USE.sub(lambda use: _inline(path, use), markup), (left, top, width, height))


def has(path: str, symbol: str) -> bool:
    return symbol in _parts(path)


def render(drawing: Drawing, size: tuple[int, int], colour: Colour = PAPER) -> pygame.Surface:
    """The drawing's box stretched over exactly `size`, with `colour` as its `currentColor`."""
    width, height = max(1, size[0]), max(1, size[1])
    left, top, box_width, box_height = drawing.box
    document = (
        f'<svg width="{width}" height="{height}"><g fill="currentColor" transform="'
        f'scale({width / box_width:f} {height / box_height:f}) translate({-left:f} {-top:f})">'
        f"{drawing.markup}</g></svg>"
    ).replace("currentColor", "#{:02x}{:02x}{:02x}".format(*colour))
    return _rasterised(document.encode(), (width, height)).convert(_SCREEN_FORMAT)


@contextmanager
def reusing(drawings: Drawings) -> Iterator[None]:
    """Meanwhile `render` draws only what `drawings` lacks, and adds that."""
    global _kept
    _kept = drawings
    try:
        yield
    finally:
        _kept = None


def _rasterised(document: bytes, size: tuple[int, int]) -> pygame.Surface:
    if _kept and (pixels := _kept.find(document)):
        return pygame.image.frombuffer(pixels, size, "RGBA")
    image = pygame.image.load(io.BytesIO(document), "svg")
    if _kept:
        _kept.add(document, pygame.image.tobytes(image, "RGBA"))
    return image


@cache
def _parts(path: str) -> dict[str, tuple[str, str]]:
    """The attributes and markup of each symbol in a file, and under "" those of the file itself."""
    attributes, markup = _ROOT.findall((ASSETS / path).read_text(encoding="utf-8"))[0]
    symbols = {name: (own, body) for name, own, body in _SYMBOL.findall(markup)}
    return symbols | {"": (attributes, _SYMBOL.sub("", markup))}


def _inline(path: str, use: re.Match[str]) -> str:
    file, symbol, attributes = use.groups()
    source = posixpath.normpath(posixpath.join(path, "..", file)) if file else path
    markup = load(source, symbol).markup
    if colour := _COLOUR.search(attributes):
        markup = markup.replace("currentColor", colour[1])
    return f"<g{attributes}>{markup}</g>"
