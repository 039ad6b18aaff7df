"""The part of the result screen that counts up the score, awards the stars and names the news."""

from collections import deque
from collections.abc import Iterable

from pygame import Rect

from game.i18n import number, tr, trc, trn
from game.play.rewards.attempt import Attempt, attempt_of
from game.play.rewards.news import Award, Best, News
from game.play.rewards.scales import Scale, points_of, points_text
from game.play.rewards.stars import MOST_STARS, earns_stars, stars
from game.play.session import Aid, Session
from game.play.wording import clock_text
from game.store.designs import newly_unlocked, next_to_unlock
from game.ui.fonts import Face
from game.ui.paint.awards import draw_award, draw_plaque
from game.ui.paint.stars import GOLD, draw_stars, star_centres
from game.ui.scene import Stage
from game.ui.table.sparks import Sparks
from game.ui.widgets.base import Mood
from game.ui.widgets.figure import Figure
from game.ui.widgets.stack import Stack

_COUNT_SECONDS = 1.0
_BLIP_SECONDS = 0.07
_BLIPS = 12
_STAR_SECONDS = 0.3
_ROOM_FOR_AN_AWARD = 250  # on three lines
_AWARD_SECONDS = 2.6
_UNITS = {
    Scale.CHAINS: trc("under a score", "points"),
    Scale.STANDARD: tr("Standard score"),
    Scale.TIMED: tr("Standard score, with its bonus for time"),
    Scale.SPIDER: tr("Classic score"),
    Scale.VEGAS: trc("under a score", "profit"),
}


def toast_news(stage: Stage, news: News) -> None:
    """For news that comes with no result screen to show it."""
    for design in newly_unlocked(news.stars_before, news.stars):
        if not stage.settings.hide_score:
            stage.toasts.queue(
                tr("Unlocked: {look}. Press your stars to put it on.", look=design.full_title)
            )
    toast_awards(stage, news.awards)


def toast_awards(stage: Stage, awards: Iterable[Award]) -> None:
    if not stage.settings.hide_score:
        for award in awards:
            stage.toasts.queue(tr("{award}: {detail}", award=award.title, detail=award.detail))


def next_star(win: Attempt) -> str:
    """What a new attempt would need to earn more."""
    if not earns_stars(win):
        return tr("A typed board earns no stars")
    if Aid.SHARED in win.aids:
        return tr("Play it from the deal for more stars")
    if stars(win) == 1:
        return tr("A new try with no help, or the coach's, earns more")
    if win.aids:
        return tr("Three stars need no help at all")
    if not win.par:
        return tr("Working out the par…")
    if stars(win) < MOST_STARS:
        return trn(
            "Par is {par}: {count:,} move fewer for three stars",
            "Par is {par}: {count:,} moves fewer for three stars",
            win.moves - win.par,
            par=win.par,
        )
    return (
        tr("{moves} under the par of {par}", moves=win.par - win.moves, par=win.par)
        if win.moves < win.par
        # Translators: Par is the number of moves to beat, as in golf.
        else tr("On par")
    )


class Tally:
    def __init__(self, stage: Stage, session: Session) -> None:
        self.sparks = Sparks()
        self._stage = stage
        self._session = session
        self._age = self._next_at = 0.0 if stage.pace else _COUNT_SECONDS
        self._stars = 0 if stage.pace else stars(self.win)
        self._stars_rect = Rect()
        self._bests: set[Best | Scale] = set()
        self._scale = (
            Scale.CHAINS if session.challenge else stage.settings.scale_of(session.variant)
        )
        self._awards: deque[Award] = deque()
        self._award: Award | None = None
        self._total: int | None = None

    @property
    def win(self) -> Attempt:
        """Its par, and the help that another copy of the game gave it, may be yet to come."""
        return attempt_of(self._session)

    @property
    def has_heard_nothing(self) -> bool:
        """No news comes of a win that is finished again, or while saving fails."""
        return self._total is None and self._age >= _COUNT_SECONDS

    def show_total(self, stars: int) -> None:
        self._total = stars

    def hear(self, news: News) -> None:
        self._total = news.stars
        self._awards += news.awards
        if news.attempt.id == self.win.id:
            self._bests |= news.bests
            self._stars = min(self._stars, stars(self.win))

    def build(self, stack: Stack) -> None:
        short = self._stage.painter.short
        stack.picture(self._draw_stars, 64 if short else 76)
        stack.picture(self._draw_points, 50)
        stack.picture(self._draw_figures, 56 if short else 62)
        # Its words come later, so it cannot be fitted to them.
        height = 60 if short else 66
        stack.picture(self._draw_award, height if stack.points > _ROOM_FOR_AN_AWARD else 100)

    def update(self, seconds: float) -> bool:
        sounds = self._stage.sounds
        before = self._age
        self._age += seconds
        if before < _COUNT_SECONDS:
            if before // _BLIP_SECONDS != self._age // _BLIP_SECONDS:
                sounds.play("count", step=round(_BLIPS * before / _COUNT_SECONDS))
            return True
        if self._age < self._next_at:
            return self.sparks.update(seconds)
        if self._stars < stars(self.win):
            sounds.play("star", step=self._stars)
            if self._stage.pace:
                at = star_centres(self._stars_rect)[self._stars]
                self.sparks.burst(at, self._stars_rect.height * 1.6, 1, 14)
            self._stars += 1
            self._next_at = self._age + _STAR_SECONDS
        elif self._awards:
            sounds.play("award")
            self._award = self._awards.popleft()
            self._next_at = self._age + _AWARD_SECONDS
        else:
            return self.sparks.update(seconds)
        return True

    def close(self) -> None:
        """A player in a hurry misses nothing."""
        toast_awards(self._stage, self._awards)

    def _draw_stars(self, rect: Rect) -> None:
        painter = self._stage.painter
        line = rect.move_to(height=painter.px(20), bottom=rect.bottom)
        self._stars_rect = rect.move_to(height=line.top - rect.top)
        draw_stars(painter, self._stars_rect, self._stars)
        painter.text(next_star(self.win), line, 14, painter.theme.dim, align=0.5)

    def _draw_points(self, rect: Rect) -> None:
        painter = self._stage.painter
        theme = painter.theme
        share = min(1.0, self._age / _COUNT_SECONDS)
        points = round((points_of(self.win, self._scale) or 0) * (1 - (1 - share) ** 2))
        painter.text(
            points_text(points, self._scale),
            rect.move(0, -painter.px(9)),
            38,
            theme.accent,
            Face.BOLD,
            0.5,
        )
        record = share == 1 and self._scale in self._bests
        words, colour = (
            (tr("New high score!"), theme.good) if record else (_UNITS[self._scale], theme.dim)
        )
        painter.text(words, rect.move(0, painter.px(20)), 15, colour, Face.SEMIBOLD, 0.5)

    def _draw_figures(self, rect: Rect) -> None:
        painter = self._stage.painter
        win = self.win
        half = rect.move_to(width=(rect.width - painter.px(10)) // 2)
        time = Figure(tr("Time"), clock_text(win.seconds))
        moves = Figure(tr("Moves"), number(win.moves))
        if Best.TIME in self._bests:
            time = Figure(tr("Best time!"), time.value, marked=True)
        if Best.MOVES in self._bests:
            moves = Figure(tr("Fewest moves!"), moves.value, marked=True)
        time.draw(painter, half, Mood.RESTING)
        moves.draw(painter, half.move_to(right=rect.right), Mood.RESTING)

    def _draw_award(self, rect: Rect) -> None:
        painter = self._stage.painter
        painter.box(rect, painter.theme.bar, painter.theme.accent if self._award else None)
        inner = rect.inflate(0, -painter.margin(8))
        if self._award:
            draw_award(painter, inner, self._award)
        elif self._total is not None:
            words = tr("Every look is unlocked")
            if coming := next_to_unlock(self._total):
                # Translators: Stars that are still needed to unlock a look.
                words = trn(
                    "{count} more for the {look}",
                    "{count} more for the {look}",
                    coming.stars - self._total,
                    look=coming.full_title,
                )
            picture = draw_plaque(
                painter,
                inner,
                trn("{count:,} star in all", "{count:,} stars in all", self._total),
                words,
            )
            painter.icon("star-earned", picture.center, 32 / painter.zoom, GOLD)
