"""The first screen: what to play now, then the games, and a way to the rest."""

from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.i18n import joined, tr, trn
from game.play.family import blurb_of
from game.play.occasion import Shelf
from game.play.rewards.dailies import streak
from game.play.rewards.standing import Dailies, Standing, days_won
from game.play.session import Session
from game.play.wording import progress_text
from game.rules.state import Variant
from game.rules.variants import VARIANTS, editions
from game.solver.daily import daily_games
from game.solver.worker import Runner
from game.store.library import Library
from game.store.player import Player
from game.ui.art.marks import draw_emblem
from game.ui.fonts import Face
from game.ui.input.intents import Action, Intent
from game.ui.paint.figures import draw_hand, draw_leaf
from game.ui.routes import Routes
from game.ui.scene import Stage
from game.ui.widgets.base import TOUCH_SIZE, Picture
from game.ui.widgets.buttons import Button, Style, Tile
from game.ui.widgets.dialogs import confirm
from game.ui.widgets.feature import Feature
from game.ui.widgets.page import Page
from game.ui.widgets.players import PlayerCard
from game.ui.widgets.stack import Stack
from game.ui.window import TITLE

if TYPE_CHECKING:
    from game.store.regrading import Regrader
    from game.store.rescoring import Rescorer

_ACROSS = 5
_WIDE = 700  # points
_TAGLINE = tr("Winnable deals, hints that win, and races")
_emblem = lru_cache(maxsize=1)(draw_emblem)


class Menu(Page):
    widest = 1140
    centred = True
    writes_on_the_backdrop = False

    def __init__(self, stage: Stage, go: Routes, library: Library, runner: Runner) -> None:
        super().__init__(stage, go)
        self._library = library
        self._runner = runner
        self._in_view = False
        self._player: Player | None = None  # None for someone who plays alone
        self._has_figures = False  # a long history is read over the first few frames

    @cached_property
    def _rescorer(self) -> "Rescorer":
        from game.store.rescoring import Rescorer

        return Rescorer(self._library, self._runner)

    @cached_property
    def _regrader(self) -> "Regrader":
        from game.store.regrading import Regrader

        return Regrader(self._library, self._runner)

    def lay_out(self) -> None:
        household = self.stage.household
        self._player = household.current if len(household.players()) > 1 else None
        self.prompts = [(Action.ACCEPT, tr("Select"))]
        if self.stage.host.can_quit:
            self.prompts.append((Action.BACK, tr("Quit")))
        if self._player:
            self.prompts.append((Action.HINT, tr("Switch player")))
        self._has_figures = self._has_figures or self._library.read_ahead()
        self.form.focus = self.form.focus or (
            "continue"
            if self._unfinished()
            else editions(VARIANTS[self.stage.settings.game])[0].key
        )
        super().lay_out()

    def build(self, stack: Stack) -> None:
        short = self.painter.short
        earned = self._library.standing() if self._has_figures else Standing()
        title = Picture(self._draw_title)
        links = self._links(earned)
        who = self._who()
        resume = self._continuing()
        features = [self._storm(), self._today(earned.dailies), self._voyage(earned)]
        tiles = [
            Tile(first.key, partial(self._open, first), partial(self._draw_game, first))
            for first in VARIANTS.values()
            if first is editions(first)[0]
        ]
        if stack.points >= _WIDE:
            widths = [128] * len(links) + [160 if stack.points > 900 else TOUCH_SIZE + 6] * len(who)
            weights = [stack.points - sum(widths), *widths]
            stack.row([title, *links, *who], 46 if short else 78, weights, 4)
            for link in links:
                link.style = Style.FLAT
            for each in (*links, *who):
                each.rect = each.rect.inflate(0, self.painter.px(TOUCH_SIZE + 2) - each.rect.height)
            stack.row([*resume, *features], 84 if short else 150)
            stack.space(0 if short else 8)
            stack.grid(tiles, stack.points / _ACROSS - 11, 84 if short else 192)
        else:
            stack.row([title, *who], 64, [stack.points - 70, 70][: 1 + len(who)], 6)
            stack.grid(resume, stack.points, 76, 8)
            stack.row(features, 136, gap=8)
            stack.space(4)
            stack.grid(tiles, 140, 72 if resume else 86, 8)
            stack.row(links, TOUCH_SIZE, gap=8)

    def _links(self, earned: Standing) -> list[Button]:
        go = self.go
        links = [
            Button(tr("Settings"), go.settings, "settings"),
            Button(tr("More"), go.more, "menu"),
        ]
        if not self.stage.settings.hide_score:
            total = (
                trn("{count:,} star", "{count:,} stars", earned.stars)
                if self._has_figures
                else tr("Stars")
            )
            links.insert(0, Button(total, go.looks, "star-earned", key="stars"))
        return links

    def _who(self) -> list[PlayerCard]:
        if not self._player:
            return []
        return [PlayerCard(self._player, self._switch, key="player", does=tr("Switch player"))]

    def _continuing(self) -> list[Feature]:
        if not (session := self._unfinished()):
            return []

        def draw_cards(rect: Rect) -> None:
            cover = blurb_of(session.variant).cover
            draw_hand(self.painter, rect.inflate(rect.width // 2, 0), cover)

        name = session.variant.name
        detail = joined(" · ", [name, progress_text(session)])
        resume = partial(self.go.table, session)
        return [
            Feature(tr("Continue"), detail, resume, subject=draw_cards, brief=name, key="continue")
        ]

    def _storm(self) -> Feature:
        detail = (
            tr("A run is waiting") if self._library.unfinished_storm() else tr("Beat the clock")
        )
        return Feature(tr("Storm"), detail, lambda: self.go.storm.page(), picture="storm")

    def _today(self, dailies: Dailies) -> Feature:
        won = sum(map(bool, dailies.get(self.today, {}).values()))
        days = streak(days_won(dailies), self.today)
        return Feature(
            tr("Today"),
            tr("{won:,} of {played:,} won", won=won, played=len(daily_games()))
            if won
            else tr("The daily deals"),
            self.go.today,
            picture="today",
            subject=lambda rect: draw_leaf(self.painter, rect.scale_by(0.86), self.today),
            aside=trn("{count:,} day in a row", "{count:,} days in a row", days) if days else "",
        )

    def _voyage(self, earned: Standing) -> Feature:
        met = (challenge for challenge, tries in earned.tries.items() if tries.met)
        done = sum(challenge.shelf is Shelf.VOYAGE for challenge in met)
        detail = (
            trn("{count:,} stop done", "{count:,} stops done", done)
            if done
            else tr("Cross the sea")
        )
        return Feature(tr("Voyage"), detail, lambda: self.go.challenges.voyage(), picture="voyage")

    def update(self, seconds: float) -> bool:
        self._in_view = True
        while self._library.news:
            from game.ui.table.tally import toast_news

            toast_news(self.stage, self._library.news.popleft())
        if not self._has_figures:
            if self._library.read_ahead():
                self._has_figures = True
                self.lay_out()
            return True
        if self.stage.started and self.on_top:
            self._regrader.update()
            if self._rescorer.update():
                self.lay_out()
                return True
        return super().update(seconds)

    def keep_watch(self) -> None:
        if self._in_view:
            self._in_view = False
            self._regrader.rest()
            self._rescorer.rest()

    def back(self) -> None:
        if not self.stage.host.can_quit:
            return
        if self._library.trouble:
            self.go.quit()  # which asks, and says what would be lost
        else:
            confirm(
                self.stage,
                tr("Quit {title}?", title=TITLE),
                tr("Your games are saved."),
                tr("Quit"),
                self.go.quit,
            )

    def handle(self, intent: Intent) -> None:
        if intent is Action.NEW:
            self.go.new_game(VARIANTS[self.stage.settings.game])
        elif intent is Action.HINT and self._player:
            self._switch()
        else:
            super().handle(Action.ACCEPT if intent is Action.MENU else intent)

    def _switch(self) -> None:
        self.go.players.choose()

    def _open(self, first: Variant) -> None:
        chosen = self.stage.settings.editions.split()
        self.go.game_page(next((each for each in editions(first) if each.key in chosen), first))

    def _unfinished(self) -> Session | None:
        settings = self.stage.settings
        unfinished = self._library.unfinished
        variant = VARIANTS[settings.game]
        return unfinished(variant, Shelf(settings.shelf)) or unfinished(variant)

    def _draw_title(self, rect: Rect) -> None:
        painter, px = self.painter, self.painter.px
        side = min(rect.height, px(70), rect.width // 5)
        size = min(52, side / painter.unit * 0.5)
        width = side + px(14) + painter.width(TITLE, size, Face.SERIF)
        alone = rect.centerx >= painter.screen.centerx - 1
        left = max(rect.x, rect.centerx - width // 2) if alone else rect.x
        painter.image(_emblem(side), (left + side // 2, rect.centery))
        words = Rect(left + side + px(14), rect.y, rect.right - left - side - px(14), rect.height)
        if painter.short:
            painter.text(TITLE, words, size, face=Face.SERIF)
            return
        painter.text(TITLE, words.move(0, -px(size * 0.24)), size, face=Face.SERIF)
        line = _TAGLINE
        if self._player and painter.narrow:
            line = tr("{name} is playing", name=self._player.name)
        painter.text(
            line, words.move(px(2), px(size * 0.56)), max(14, size * 0.37), painter.theme.dim
        )

    def _draw_game(self, variant: Variant, rect: Rect) -> None:
        painter, px = self.painter, self.painter.px
        blurb = blurb_of(variant)
        inner, roomy = rect.inflate(-px(14), -px(10)), rect.height > px(150)
        size = 15 if inner.width > px(200) else 13
        lines = 2 if inner.width > px(200) else 3
        line = inner.move_to(height=px(lines * size * 1.32 + 4) * roomy, bottom=inner.bottom)
        name = inner.move_to(height=px(30 if roomy else 24), bottom=line.top)
        draw_hand(painter, inner.move_to(height=name.top - inner.top), blurb.cover)
        painter.text(variant.title, name, 23 if roomy else 18, None, Face.SERIF, 0.5)
        if roomy:
            painter.paragraph(blurb.line, line, size, painter.theme.dim, align=0.5)
