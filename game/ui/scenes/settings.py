"""The settings. Each applies at once and is kept."""

from collections.abc import Mapping
from functools import partial

from pygame import Rect

from game.rules.notation import card_named
from game.store.settings import SPEEDS
from game.ui.art.decks import card_height
from game.ui.paint.themes import THEMES
from game.ui.widgets.buttons import Button
from game.ui.widgets.options import Choice, Toggle
from game.ui.widgets.page import Page
from game.ui.widgets.stack import Stack

_SAMPLE = ("?", "KS", "QH", "TC", "7D")
_DETAILED_ROW = 58


class SettingsPage(Page):
    title = "Settings"
    widest = 960

    def build(self, stack: Stack) -> None:
        stack.columns(self._build_look, self._build_play)

    def _build_look(self, stack: Stack) -> None:
        stack.heading("Look")
        stack.picture(self._draw_sample, min(118, stack.points / 3.9))
        self._choice(stack, "Table", "theme", {name: theme.title for name, theme in THEMES.items()})
        self._toggle(stack, "Four-colour deck", "four_colour")
        self._toggle(stack, "Large-print deck", "large_print")
        self._choice(stack, "Animation", "speed", {name: name.capitalize() for name in SPEEDS})
        self._toggle(stack, "Reduced motion", "reduced_motion")
        stack.add(
            Toggle(
                "Full screen", self.app.window.full_screen, lambda _: self.app.toggle_full_screen()
            )
        )

    def _build_play(self, stack: Stack) -> None:
        settings = self.app.settings
        stack.heading("Play")
        self._toggle(stack, "Mark cards that can move", "mark_movable")
        self._toggle(stack, "Send safe cards home", "auto_home", "By themselves, after each move")
        self._toggle(stack, "Winnable indicator", "indicator", "It knows the hidden cards")
        stack.add(
            Button(
                f"Name in races: {settings.name}", lambda: self.app.go.races.ask_name(), key="name"
            )
        )
        stack.heading("Sound and feel")
        levels = sorted({*range(10, 101, 10), settings.volume})
        self._choice(stack, "Volume", "volume", {level: f"{level}%" for level in levels})
        self._toggle(stack, "Mute", "muted")
        self._toggle(stack, "Gamepad rumble", "rumble")

    def _toggle(self, stack: Stack, label: str, name: str, detail: str = "") -> None:
        toggle = Toggle(label, getattr(self.app.settings, name), partial(self._set, name), detail)
        stack.add(toggle, *([_DETAILED_ROW] if detail else []))

    def _choice(
        self, stack: Stack, label: str, name: str, names: Mapping[str, str] | Mapping[int, str]
    ) -> None:
        values: dict[object, str] = dict(names.items())
        stack.add(Choice(label, values, getattr(self.app.settings, name), partial(self._set, name)))

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.settings_changed()

    def _draw_sample(self, rect: Rect) -> None:
        pitch = rect.width // len(_SAMPLE)
        width = pitch - self.painter.px(7)
        for place, name in enumerate(_SAMPLE):
            at = (
                rect.x + place * pitch + (pitch - width) // 2,
                rect.centery - card_height(width) // 2,
            )
            self.painter.card(card_named(name), at, width)
