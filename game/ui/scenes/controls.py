"""The controls of each device."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.ui.fonts import Face
from game.ui.input.intents import Device
from game.ui.widgets.base import Picture
from game.ui.widgets.options import Choice
from game.ui.widgets.page import Page
from game.ui.widgets.prompts import CONTROL
from game.ui.widgets.stack import Stack

if TYPE_CHECKING:
    from game.ui.app import App

_BUTTONS = ("Buttons in the bar", "Undo, redo, hint, new game and menu")
_CONTROLS = {
    Device.MOUSE: (
        ("Click a card", "Send it to its best place; again for the next"),
        ("Drag a card", "Choose its place yourself"),
        ("Point at a card", "Mark the cards that it goes on"),
        ("Point at a long column", "Fan that part out"),
        ("Right-click", "Put back what you are dragging"),
        ("Drop a file", "Open the game in it"),
        _BUTTONS,
    ),
    Device.TOUCH: (
        ("Tap a card", "Send it to its best place; again for the next"),
        ("Drag a card", "Choose its place yourself"),
        ("Hold a card", "Mark the cards that it goes on"),
        ("Hold a long column", "Fan that part out"),
        _BUTTONS,
    ),
    Device.KEYBOARD: (
        ("Arrows", "Move the cursor, also onto the buttons"),
        ("Enter", "Send the card to its best place, or play the hint"),
        ("Space", "Pick up and put down"),
        ("Esc", "Put back, go back, or open the menu"),
        ("H", "Hint"),
        (f"U or {CONTROL}+Z, {CONTROL}+Y", "Undo, redo"),
        ("N", "New game"),
        ("I", "Winnable indicator"),
        ("R", "Rewind"),
        ("S", "Show me"),
        (f"{CONTROL}+C, {CONTROL}+V", "Copy the game, paste one"),
        ("F1, F11, M", "Help, full screen, mute"),
    ),
    Device.GAMEPAD: (
        ("D-pad or left stick", "Move the cursor, also onto the buttons"),
        ("A", "Send the card to its best place, or play the hint"),
        ("X", "Pick up and put down"),
        ("B", "Put back, or go back"),
        ("Y", "Hint"),
        ("LB, RB", "Undo, redo"),
        ("Start", "Menu"),
        ("Back or Select", "Winnable indicator"),
        ("Press the right stick", "Rewind"),
    ),
}


class ControlsPage(Page):
    title = "Controls"
    widest = 1040

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._device = app.device

    def build(self, stack: Stack) -> None:
        names = {device: device.name.capitalize() for device in _CONTROLS}
        stack.add(Choice("Device", names, self._device, self._choose))
        rows = [Picture(partial(self._draw_row, *row)) for row in _CONTROLS[self._device]]
        stack.grid(rows, 350, 56)

    def _choose(self, device: Device) -> None:
        self._device = device

    def _draw_row(self, control: str, meaning: str, rect: Rect) -> None:
        painter, px = self.painter, self.painter.px
        painter.box(rect, painter.theme.bar, painter.theme.button)
        inner = rect.inflate(-px(28), 0)
        painter.text(control, inner.move(0, -px(11)), 17, painter.theme.accent, Face.BOLD)
        painter.text(meaning, inner.move(0, px(11)), 15)
