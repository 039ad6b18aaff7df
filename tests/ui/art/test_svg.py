from xml.etree import ElementTree

import pytest

from game.resources import ASSETS
from game.ui.art import svg

FILES = sorted(path.relative_to(ASSETS).as_posix() for path in ASSETS.rglob("*.svg"))
SHAPES = {"path", "rect", "circle", "ellipse", "line", "polygon", "polyline"}
STRUCTURE = {"svg", "title", "g", "defs", "symbol", "use"}
PAINT = {"linearGradient", "radialGradient", "stop"}


@pytest.mark.parametrize("path", FILES)
def test_a_file_is_well_formed_and_holds_nothing_that_would_be_ignored(path):
    elements = list(ElementTree.parse(ASSETS / path).iter())
    assert {element.tag.partition("}")[2] for element in elements} <= SHAPES | STRUCTURE | PAINT
    symbols = [element.get("id") for element in elements if element.tag.endswith("symbol")]
    for symbol in ["", *symbols]:
        assert "<use" not in svg.load(path, symbol).markup


def test_a_use_may_reach_into_another_file_and_set_its_colour(tmp_path, monkeypatch):
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts" / "tile.svg").write_text(
        '<svg><symbol id="tile"><rect width="1" height="1" fill="currentColor"/></symbol></svg>'
    )
    (tmp_path / "pair.svg").write_text(
        '<svg viewBox="0 0 2 1"><use href="parts/tile.svg#tile" color="#ff0000"/>'
        '<use href="parts/tile.svg#tile" transform="translate(1)"/></svg>'
    )
    monkeypatch.setattr(svg, "ASSETS", tmp_path)
    pair = svg.render(svg.load("pair.svg"), (8, 6), (0, 0, 255))
    assert [pair.get_at((x, 5)) for x in (0, 7)] == [(255, 0, 0, 255), (0, 0, 255, 255)]
