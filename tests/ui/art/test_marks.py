import pytest

from game.ui.art.marks import draw_emblem, draw_icon


@pytest.mark.parametrize("draw", [draw_icon, draw_emblem])
@pytest.mark.parametrize("size", [16, 45, 1024])
def test_a_mark_fills_its_square_and_leaves_the_corners_clear(draw, size):
    mark = draw(size)
    assert mark.size == (size, size)
    assert min(mark.get_bounding_rect().size) >= 0.85 * size
    assert mark.get_at((0, 0)).a == 0
