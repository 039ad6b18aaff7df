"""One game's own page: the player's record in it, and every way to play it."""

from functools import partial

from game.i18n import number, tr, trc, trn
from game.play.challenges.puzzles import puzzles_of
from game.play.dealer import ANY, WINNABLE
from game.play.family import blurb_of
from game.play.rewards.bank import bank
from game.play.rewards.scales import SCALE_NAMES, Scale, scales_of
from game.play.rewards.statistics import high_scores, statistics
from game.play.session import Session
from game.play.tailwind.wind import PROMISE, has_tailwind
from game.play.wording import GRADE_NAMES, clock_text, money_text, progress_text
from game.rules.notation import parse_deal
from game.rules.state import Variant
from game.rules.variants import editions
from game.solver.daily import has_daily
from game.solver.grading import Grade
from game.store.library import Library
from game.ui.input.intents import Action, Intent
from game.ui.routes import Routes
from game.ui.scene import Stage
from game.ui.widgets.base import Callback
from game.ui.widgets.buttons import Button, Style, Tile
from game.ui.widgets.dialogs import Option, Options
from game.ui.widgets.options import Choice, Toggle
from game.ui.widgets.page import Page
from game.ui.widgets.showcase import (
    draw_badged,
    draw_banner,
    draw_best_scores,
    draw_bots,
    draw_daily,
)
from game.ui.widgets.stack import Stack
from game.ui.widgets.typing_dialog import DIGITS, TypingDialog

_ROW, _TILE = 60, 94
_RACE_TILE = 84
_THREE_COLUMNS = 1120
_KINDS = {WINNABLE: tr("Winnable"), **GRADE_NAMES, ANY: tr("Any deal")}
_PROMISES = {
    WINNABLE: tr("A deal that is proved winnable"),
    Grade.EASY: tr("Winnable, and forgives mistakes"),
    Grade.MEDIUM: tr("Winnable, with some care"),
    Grade.HARD: tr("Winnable, but only just"),
    ANY: tr("A random deal, which may be impossible"),
}


class GamePage(Page):
    widest = 1200
    centred = True

    def __init__(self, stage: Stage, go: Routes, library: Library, variant: Variant) -> None:
        super().__init__(stage, go)
        self._library = library
        self.title = variant.title
        self._show(variant)

    def build(self, stack: Stack) -> None:
        def build_the_rest(column: Stack) -> None:
            self._build_challenges(column)
            self._build_races(column)

        if not self.painter.short or self.painter.zoom > 1:
            banner = partial(draw_banner, self.painter, blurb_of(self._variant), self._record())
            stack.picture(banner, 168 if self.painter.narrow else 190)
        if stack.points < _THREE_COLUMNS:
            stack.columns(self._build_solo, build_the_rest, least_width=340)
        else:
            stack.columns(
                self._build_solo, self._build_challenges, self._build_races, least_width=0
            )

    def corner_button(self) -> Button:
        return Button(tr("How to play"), partial(self.go.help, self._variant), "help", Style.FLAT)

    def handle(self, intent: Intent) -> None:
        if intent is Action.NEW:
            self.go.new_game(self._variant)
        else:
            super().handle(intent)

    def _build_solo(self, stack: Stack) -> None:
        go, variant, kind = self.go, self._variant, self.stage.settings.deal_kind_of(self._variant)
        stack.heading(tr("Play solo"))
        buttons = [
            Button(tr("New Game"), partial(go.new_game, variant), "new", detail=_PROMISES[kind])
        ]
        if session := self._library.unfinished(variant):
            buttons.insert(
                0,
                Button(
                    tr("Continue"),
                    partial(go.table, session),
                    "play",
                    detail=progress_text(session),
                ),
            )
        buttons[0].style, self.form.focus = Style.PRIMARY, self.form.focus or buttons[0].key
        if not session and any(map(self._library.unfinished, editions(variant))):
            # The rows must not slide from under the pointer as the rules are changed.
            buttons.insert(0, Button(tr("Continue"), lambda: None, "play", enabled=False))
        for button in buttons:
            stack.add(button, _ROW)
        rules = {each: each.edition or trc("edition", "Standard") for each in editions(variant)}
        if len(rules) > 1:
            stack.add(Choice(tr("Rules"), rules, variant, self._choose_edition))
        # Translators: Which kind of deal New Game gives.
        stack.add(Choice(tr("Deals"), _KINDS, kind, self._choose_kind))
        paste = Button(tr("Paste a game"), partial(go.receive, None), "paste")
        stack.row([Button(tr("Deal number"), self._ask_for_number, "number"), paste])
        self._build_tailwind(stack)

    def _build_tailwind(self, stack: Stack) -> None:
        if has_tailwind(self._variant):
            on = self._variant.key in self.stage.settings.tailwind.split()
            stack.add(Toggle(tr("Tailwind for new games"), on, self._switch_tailwind))
            stack.footnote(PROMISE)

    def _build_score(self, stack: Stack) -> None:
        scales = {scale: SCALE_NAMES[scale] for scale in scales_of(self._variant)}
        if len(scales) > 1:
            stack.add(
                Choice(trc("way of scoring", "Score"), scales, self._scale, self._choose_scale)
            )
        elif self._scale is Scale.VEGAS:
            in_use = self._bank.deals > 0
            stack.add(
                Button(tr("Reset the bank"), self._ask_to_reset_bank, "restart", enabled=in_use)
            )

    def _build_challenges(self, stack: Stack) -> None:
        go = self.go
        variant = self._variant
        painter = self.painter
        today = self.today
        stack.heading(tr("Challenges"))
        links = []
        scoreless = self.stage.settings.hide_score
        if has_daily(variant):
            earned = self._standing.dailies.get(today, {}).get(variant)
            session = self._library.daily(variant, today)
            state = (
                tr("Not played yet")
                if earned is None
                else trc("daily deal", "Won")
                if earned
                else tr("Not won yet")
            )
            if session and session.turns and not earned:
                state = trn("{count:,} move made", "{count:,} moves made", session.played)
            face = partial(draw_daily, painter, today, state, None if scoreless else earned or 0)
            stack.add(Tile(tr("Daily deal"), partial(go.daily, variant), face), _TILE)
            links.append(Button(tr("Calendar"), go.calendar, "calendar"))
        stack.row([*links, Button(tr("Achievements"), go.achievements, "medal")])
        if puzzles := puzzles_of(variant):
            tries = self._standing.tries
            solved = sum(bool(puzzle.stars(tries)) for puzzle in puzzles)
            detail = tr("{done} of {total} solved", done=solved, total=len(puzzles))
            stack.add(
                Button(
                    tr("Puzzles"), lambda: go.challenges.puzzles(variant), "puzzle", detail=detail
                ),
                _ROW,
            )
        if not scoreless:
            face = partial(draw_best_scores, painter, self._scores, self._scale)
            stack.add(Tile(tr("High scores"), partial(go.high_scores, variant), face), 136)
            self._build_score(stack)

    def _build_races(self, stack: Stack) -> None:
        go, variant = self.go, self._variant  # `go.races` is slow to load, so it waits for a press
        stack.heading(tr("Races"))
        online = (
            tr("Race online"),
            lambda: go.races.choose_online(variant),
            "globe",
            tr("Host or join a party, or use a server"),
        )
        for label, choose, icon, detail in (
            (
                tr("Race a bot"),
                lambda: go.races.choose_bot(variant),
                "",
                tr("Three levels, or one at your own pace"),
            ),
            (
                tr("Race side by side"),
                lambda: go.sofa(variant),
                "pad",
                tr("Two players on this screen"),
            ),
            *([online] if self.stage.host.network else []),
            (
                tr("Race a ghost"),
                lambda: go.races.choose_ghost(variant),
                "ghost",
                tr("Your best win, or a friend's record"),
            ),
        ):
            draw = (
                partial(draw_badged, self.painter, icon)
                if icon
                else partial(draw_bots, self.painter)
            )
            face = partial(draw, label, detail)
            stack.add(Tile(label, choose, face), _RACE_TILE)

    def _show(self, variant: Variant) -> None:
        self.variant = self._variant = variant
        self._standing = self._library.standing()
        self._tally = statistics(self._standing, variant)
        self._scale = self.stage.settings.scale_of(variant)
        self._scores = high_scores(self._standing, variant, self._scale)
        self._bank = bank(self._standing)

    def _record(self) -> dict[str, str]:
        tally = self._tally
        if self._scale is Scale.VEGAS and not self.stage.settings.hide_score:
            return {
                # Translators: The player's play money, in Vegas.
                tr("Bank"): money_text(self._bank.balance),
                tr("Deals staked"): number(self._bank.deals),
                trc("number of games", "Won"): number(tally.won),
                tr("Stars"): number(tally.stars),
            }
        stars = {} if self.stage.settings.hide_score else {tr("Stars"): number(tally.stars)}
        return stars | {
            tr("Won of {played:,}", played=tally.played)
            if tally.played
            else trc("number of games", "Won"): number(tally.won),
            # Translators: Games won in a row.
            tr("Streak"): number(tally.streak),
            tr("Best time"): "–" if tally.best_seconds is None else clock_text(tally.best_seconds),
        }

    def _choose_edition(self, variant: Variant) -> None:
        self._show(variant)
        settings, others = self.stage.settings, {each.key for each in editions(variant)}
        kept = [key for key in settings.editions.split() if key not in others]
        settings.editions = " ".join([*kept, variant.key])
        self.stage.settings_changed()

    def _choose_kind(self, kind: str) -> None:
        self.stage.settings.choose_deal_kind(self._variant, kind)
        self.stage.settings_changed()

    def _switch_tailwind(self, on: bool) -> None:
        settings = self.stage.settings
        others = [key for key in settings.tailwind.split() if key != self._variant.key]
        settings.tailwind = " ".join([*others, self._variant.key] if on else others)
        self.stage.settings_changed()

    def _choose_scale(self, scale: Scale) -> None:
        self.stage.settings.choose_scale(self._variant, scale)
        self._show(self._variant)
        self.stage.settings_changed()

    def _ask_to_reset_bank(self) -> None:
        def reset() -> None:
            self._library.reset_bank()
            self._show(self._variant)
            self.lay_out()

        words = tr(
            "It goes from {bank} to $0, in both Vegas games. "
            "Deals that you have begun will not count again. Statistics and high scores stay.",
            bank=money_text(self._bank.balance),
        )
        options = [Option(tr("Cancel")), Option(tr("Reset"), reset)]
        self.stage.push(Options(self.stage, tr("Reset the bank?"), words, options))

    def _ask_for_number(self) -> None:
        def accept(text: str) -> Callback:
            if not text:
                raise ValueError(tr("Type a deal number first"))
            return partial(
                self.go.begin, Session.dealt(self._variant, parse_deal(text, self._variant))
            )

        advice = tr("A number always gives the same cards.")
        self.stage.push(
            TypingDialog(self.stage, tr("Deal number"), advice, accept, keys=DIGITS, longest=28)
        )
