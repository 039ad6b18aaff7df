"""Plays the real scenes with real events and a clock of its own, for tests, pictures and timing."""

from pathlib import Path
from typing import Any

import pygame
from pygame import Event

from game.host.interface import Host
from game.play.session import Session
from game.rules.cards import Card
from game.rules.moves import destination, source
from game.rules.piles import STOCK, Move, Pile, Spot
from game.rules.state import Variant
from game.rules.variants import VARIANTS
from game.solver.worker import InlineRunner, Runner
from game.store.household import Household
from game.ui.app import App
from game.ui.geometry import Point
from game.ui.loop import STEP
from game.ui.router import Router, routes_of
from game.ui.table.table import Table
from game.ui.widgets.form import Form
from game.ui.widgets.options import Choice
from game.ui.window import Window, start_video

NEWCOMER: dict[str, Any] = {"lessons_offered": "", "games_met": "", "auto_home_offered": False}
_MODIFIERS = {"": 0, "ctrl": pygame.KMOD_CTRL, "shift": pygame.KMOD_SHIFT}
_PAUSE = 0.45  # keeps a click apart from the next
# A long wait takes longer steps, as the loop does when it dozes.
_WAKEFUL_STEPS = 300
_STEPS_A_NAP = 12


class _Silence:
    """So that a test never talks over the developer's screen reader."""

    is_missing = False

    def say(self, text: str, *, interrupt: bool) -> None:
        pass


def _desktop(runner: Runner) -> Host:
    from game.host.desktop.host import desktop_host  # another host may have none of its imports

    return desktop_host()._replace(runner=runner, locales=list, open_voice=_Silence)


class Driver:
    def __init__(
        self,
        home: Path,
        wanted: Session | Variant | str | None = None,
        size: tuple[int, int] | None = (1280, 720),
        runner: Runner | None = None,
        host: Host | None = None,
        **settings: object,
    ) -> None:
        start_video()
        host = host or _desktop(runner or InlineRunner())
        household = Household(home)
        library = household.play_as(household.choose(None), host.new_writer)
        no_offers = {
            "lessons_offered": " ".join({variant.family for variant in VARIANTS.values()}),
            "games_met": " ".join(VARIANTS),
            "auto_home_offered": True,
        }
        for name, value in (no_offers | settings).items():
            setattr(library.settings, name, value)
        self.app = App(host, household, library, Window(library.settings, size, host.video))
        self.touch = False
        self._down = False
        self.app.started = True  # with no sound, and no real controller to interfere
        Router(self.app).start(wanted)
        self.app.draw(0)
        pygame.event.clear()

    @property
    def go(self) -> Router:
        router = routes_of(self.app)
        assert isinstance(router, Router)
        return router

    @property
    def table(self) -> Table:
        return next(scene for scene in reversed(self.app.scenes) if isinstance(scene, Table))

    @property
    def form(self) -> Form:
        top = self.app.top
        form: Form = vars(top.parts[0] if top.parts else top)["form"]
        return form

    def close(self) -> None:
        if self.app.scenes:
            self.app.close()
            self.app.window.close()

    def send(self, *events: Event) -> None:
        """One frame, in which these events arrive."""
        self._step(*events)
        self.app.draw(1)
        self.app.library.writer.poll(idle=False)

    def _step(self, *events: Event) -> None:
        self.app.handle([*self.app.host.clock.events(), *events])
        self.app.update(STEP)

    def wait(self, seconds: float) -> None:
        """Let time pass, drawing only its last frame."""
        steps = round(seconds / STEP)
        naps = max(0, steps - _WAKEFUL_STEPS) // _STEPS_A_NAP
        for _ in range(steps - naps * _STEPS_A_NAP):
            self.app.update(STEP)
        for _ in range(naps):
            self.app.update(_STEPS_A_NAP * STEP)
        self.send()

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.resize(size)
        self.send(Event(pygame.WINDOWSIZECHANGED))

    def picture(self) -> pygame.Surface:
        while self.app.painter.cards.behind:
            self.send()
        return self.app.window.surface.copy()

    def key(self, *names: str) -> None:
        """Press and release keys such as "h", "return" or "ctrl+z", all within one frame."""
        events = []
        for name in names:
            held, _, key = name.rpartition("+")
            code = pygame.key.key_code(key)
            mod = _MODIFIERS[held]
            events += [
                Event(kind, key=code, scancode=0, mod=mod)
                for kind in (pygame.KEYDOWN, pygame.KEYUP)
            ]
        self.send(*events)

    def type(self, text: str) -> None:
        self.send(Event(pygame.TEXTINPUT, text=text))

    def point(self, at: Point) -> None:
        self.send(self._motion(at))

    def button(self, at: Point, down: bool, number: int = pygame.BUTTON_LEFT) -> None:
        self.send(self._button(at, down, number))

    def _motion(self, at: Point) -> Event:
        return Event(pygame.MOUSEMOTION, pos=at, buttons=(self._down, 0, 0), touch=self.touch)

    def _button(self, at: Point, down: bool, number: int = pygame.BUTTON_LEFT) -> Event:
        self._down = down if number == pygame.BUTTON_LEFT else self._down
        kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
        return Event(kind, pos=at, button=number, touch=self.touch)

    def click(self, at: Point, pause: float = _PAUSE) -> None:
        self.point(at)
        self._click_here(at, pause)

    def _click_here(self, at: Point, pause: float = _PAUSE) -> None:
        self.button(at, True)
        self.button(at, False)
        self.wait(pause)

    def press(self, key: str) -> None:
        """Click the control with this key, scrolling to it if need be."""
        form = self.form
        # The prompts go, and a page may slide.
        self._step(self._motion(form.place(form.controls[key]).center))
        form.focus = key
        form.reveal()
        place = form.place(form.controls[key])
        on_its_label = isinstance(form.controls[key], Choice)
        at = place.move(8, 0).midleft if on_its_label else place.center
        self._step(self._motion(at))
        self._click_here(at)

    def open(self, key: str) -> None:
        """Press a control of the menu, by way of More if that has it."""
        if key not in self.form.controls:
            self.press("More")
        self.press(key)

    def sit_side_by_side(self, variant: Variant) -> None:
        """The mouse takes the first seat, and the keyboard the second."""
        self.go.menu()
        self.go.sofa(variant)
        self.send()
        if not self.form.controls["Start"].enabled:
            self.press("Blue seat")
            self.key("return")
            self.wait(0.2)
            self.send()

    def on(self, what: Card | Spot) -> Point:
        """A point on a card's strip."""
        board = self.table.board
        rect = board.layout.rect(what if isinstance(what, Spot) else board.state.find(what))
        return rect.centerx, rect.y + 1

    def over(self, pile: Pile) -> Point:
        layout = self.table.board.layout
        return layout.rect(layout.end(pile)).move(0, layout.frame.gaps.strip).midtop

    def drag(self, start: Point, end: Point, *, drop: bool = True) -> None:
        """One frame shows the cards on their way, and a second shows them arrived."""
        halfway = (start[0] + end[0]) // 2, (start[1] + end[1]) // 2
        self.send(self._button(start, True), self._motion(halfway))
        self.send(self._motion(end), *([self._button(end, False)] if drop else []))

    def drag_move(self, move: Move) -> None:
        state = self.table.session.state
        if move.card is None:
            self.click(self.table.board.layout.frame.slots[STOCK].move(3, 3).topleft)
        else:
            self.drag(self.on(source(state, move)), self.over(destination(state, move)))
