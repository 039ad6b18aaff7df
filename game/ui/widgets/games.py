"""Every game at a glance: a game's tile, a board of them, and a button that picks one."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.i18n import tr
from game.play.family import blurb_of
from game.rules.state import Variant
from game.rules.variants import VARIANTS, by_title
from game.ui.fonts import Face
from game.ui.geometry import Point
from game.ui.paint.figures import draw_hand
from game.ui.paint.labels import draw_label
from game.ui.paint.painter import Painter
from game.ui.scene import Stage
from game.ui.widgets.base import Callback, Mood, Widget, draw_plate
from game.ui.widgets.buttons import Button, Style, Tile
from game.ui.widgets.page import Dialog
from game.ui.widgets.stack import Stack

_LEAST_WIDTH = 150
_MOST_ACROSS = 5
_ROOMY = 100  # points of height, from which the cards lie above the name
_GAP = 8


def across(stack: Stack) -> int:
    return max(1, min(_MOST_ACROSS, int((stack.points + _GAP) // (_LEAST_WIDTH + _GAP))))


def add_board(stack: Stack, tiles: Sequence[Widget], height: float, first_span: int = 1) -> None:
    """Rows of equal tiles. The first may span several places."""
    places = across(stack)
    spans = [min(places, first_span), *[1] * (places - first_span)]
    waiting = list(tiles)
    while waiting:
        stack.row(waiting[: len(spans)], height, spans, _GAP)
        del waiting[: len(spans)]
        spans = [1] * places


def draw_game(painter: Painter, rect: Rect, variant: Variant) -> None:
    """Its cards and its name."""
    px = painter.px
    cover = blurb_of(variant).cover
    if rect.height >= px(_ROOMY):
        line = rect.move_to(height=px(26), bottom=rect.bottom)
        draw_hand(painter, rect.move_to(y=rect.y + px(6), height=line.top - rect.y - px(6)), cover)
        painter.text(variant.name, line.inflate(-px(8), 0), 19, None, Face.SERIF, 0.5)
        return
    hand = Rect(
        rect.x + px(4), rect.y + px(4), min(px(54), rect.width * 3 // 10), rect.height - px(6)
    )
    draw_hand(painter, hand, cover)
    line = Rect(hand.right + px(4), rect.y, rect.right - hand.right - px(8), rect.height)
    if variant.edition:
        painter.text(variant.edition, line.move(0, px(10)), 14, painter.theme.dim)
        line.y -= px(8)
    painter.text(variant.title, line, 16, face=Face.SERIF)


class GamePicker(Widget):
    """It names the game that a page is about, and opens on all of them.

    With `choose_all`, the games together are a choice too, which is `chosen` as None.
    """

    key = "Game"

    def __init__(
        self,
        stage: Stage,
        chosen: Variant | None,
        choose: Callable[[Variant], object],
        choose_all: Callback | None = None,
        *,
        games: Sequence[Variant] = (),
        all_games: str = tr("All games"),
    ) -> None:
        super().__init__()
        self.chosen = chosen
        self.choose = choose
        self.choose_all = choose_all
        self.games = by_title(games or VARIANTS.values())
        self.all_games = all_games
        self._stage = stage

    def activate(self, at: Point | None) -> None:
        self._stage.push(_Games(self._stage, self))

    def draw(self, painter: Painter, rect: Rect, mood: Mood) -> None:
        px = painter.px
        draw_plate(painter, rect, mood)
        line = Rect(rect.x + px(14), rect.y, rect.width - px(58), rect.height)
        name = self.chosen.name if self.chosen else self.all_games
        if painter.width(tr("Game"), 17) + painter.width(name, 17) + px(16) < line.width:
            painter.text(tr("Game"), line, 17, face=Face.SEMIBOLD)
        else:
            painter.alt_text(tr("Game"))
        draw_label(painter, line, name, "", painter.theme.accent, align=1)
        painter.icon("down", (rect.right - px(24), rect.centery), 18)


class _Games(Dialog):
    def __init__(self, stage: Stage, picker: GamePicker) -> None:
        super().__init__(stage)
        self._picker = picker
        self.form.focus = picker.chosen.key if picker.chosen else "all"

    def lay_out(self) -> None:
        self.widest = 800 if self.painter.short else 580
        super().lay_out()

    def build(self, stack: Stack) -> None:
        self.add_title(stack, tr("Choose a game"))
        picker = self._picker
        if picker.choose_all:
            style = Style.PLAIN if picker.chosen else Style.PRIMARY
            choose_all = partial(self._close, picker.choose_all)
            stack.add(Button(picker.all_games, choose_all, style=style, key="all"))
        tiles = [
            Tile(v.key, partial(self._close, partial(picker.choose, v)), partial(self._draw, v))
            for v in picker.games
        ]
        add_board(stack, tiles, 56)

    def _close(self, action: Callback) -> None:
        self.stage.pop()
        action()

    def _draw(self, variant: Variant, rect: Rect) -> None:
        theme = self.painter.theme
        if variant is self._picker.chosen:
            self.painter.box(rect, theme.hover, theme.accent, 12, 2)
        draw_game(self.painter, rect, variant)
