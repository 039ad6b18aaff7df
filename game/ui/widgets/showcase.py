"""The pictures on a game's page, and tiles with a picture beside their words."""

from collections.abc import Mapping, Sequence
from datetime import date

from pygame import Rect

from game.i18n import tr
from game.play.family import Blurb
from game.play.rewards.attempt import Attempt
from game.play.rewards.scales import Scale, points_of, points_text
from game.play.rewards.stars import stars
from game.play.rivals import Bot
from game.ui.art.portraits import draw_portrait
from game.ui.fonts import Face
from game.ui.paint.figures import draw_hand, draw_leaf
from game.ui.paint.labels import draw_label, picture_and_words
from game.ui.paint.painter import Painter
from game.ui.paint.stars import draw_stars
from game.ui.paint.themes import faded

_BOTS = dict(zip(Bot, ((-0.26, -0.26), (0.26, -0.26), (-0.26, 0.26), (0.26, 0.26)), strict=True))
_PODIUM = 3


def draw_banner(painter: Painter, blurb: Blurb, record: Mapping[str, str], rect: Rect) -> None:
    """The game's cards and its idea, with the player's figures."""
    px, theme, narrow = painter.px, painter.theme, painter.narrow
    painter.box(rect, faded(theme.bar, 190), theme.button, 16)
    inner = rect.inflate(-px(20), -px(16))
    hand = inner.move_to(width=inner.width // 3, height=px(92) if narrow else inner.height)
    draw_hand(painter, hand, blurb.cover)
    words = Rect(hand.right + px(12), inner.y, inner.right - hand.right - px(12), px(92))
    large = words.width > px(480)
    painter.paragraph(blurb.line, words, 26 if large else 18, face=Face.SERIF)
    row = (inner if narrow else words).move_to(y=words.bottom + px(4), height=px(34))
    cell = row.move_to(width=min(px(160), row.width // len(record)))
    for name, value in record.items():
        align = 0.5 if narrow else 0
        painter.text(value, cell, 34 if large else 24, theme.accent, Face.BOLD, align)
        painter.text(name, cell.move(0, px(32 if large else 26)), 15, theme.dim, align=align)
        cell.x += cell.width


def _captioned(painter: Painter, rect: Rect, title: str, detail: str) -> Rect:
    """A tile's words. Returns the square for its picture."""
    square, words = picture_and_words(painter, rect, 70)
    draw_label(painter, words, title, detail, None, 20, Face.SERIF, detail_size=15)
    return square


def draw_badged(painter: Painter, icon: str, title: str, detail: str, rect: Rect) -> None:
    disc = _captioned(painter, rect, title, detail)
    painter.box(disc, painter.theme.panel, painter.theme.edge, 99)
    painter.icon(icon, disc.center, 0.56 * disc.width / painter.unit, painter.theme.accent)


def draw_daily(painter: Painter, day: date, state: str, earned: int | None, rect: Rect) -> None:
    px = painter.px
    leaf = _captioned(painter, rect, tr("Daily deal"), state)
    draw_leaf(painter, leaf, day)
    if earned is not None:
        draw_stars(
            painter, Rect(rect.right - px(78), rect.centery - px(24), px(60), px(22)), earned
        )


def draw_bots(painter: Painter, title: str, detail: str, rect: Rect) -> None:
    square = _captioned(painter, rect, title, detail)
    side = square.width
    for bot, (x, y) in _BOTS.items():
        at = square.centerx + round(x * side), square.centery + round(y * side)
        painter.image(draw_portrait(bot, side * 9 // 16), at)


def draw_best_scores(painter: Painter, scores: Sequence[Attempt], scale: Scale, rect: Rect) -> None:
    px, theme = painter.px, painter.theme
    line = Rect(rect.x + px(18), rect.y + px(10), rect.width - px(36), px(28))
    painter.text(tr("High scores"), line, 21, face=Face.SERIF)
    painter.icon("trophy", (line.right - px(12), line.centery), 24, theme.accent)
    vacancy = (
        tr("Your best deal goes here") if scale is Scale.VEGAS else tr("Your first win goes here")
    )
    for place in range(_PODIUM):
        line.y += px(29)
        painter.text(str(place + 1), line, 15, theme.dim, Face.SEMIBOLD)
        points = line.move(px(26), 0)
        if place < len(scores):
            figure = points_text(points_of(scores[place], scale) or 0, scale)
            painter.text(figure, points, 20, theme.accent, Face.BOLD)
            row = line.move_to(width=px(60), right=line.right).inflate(0, -px(8))
            draw_stars(painter, row, stars(scores[place]))
        else:
            painter.text("–" if place else vacancy, points, 15, theme.dim)
