"""The line that tells which key or button does what."""

import sys
from collections.abc import Sequence

from pygame import Rect

from game.ui.fonts import Face
from game.ui.input.intents import Action, Device
from game.ui.paint.painter import Painter
from game.ui.paint.themes import INK

Prompt = tuple[Action, str]
HEIGHT = 30
CONTROL = "Cmd" if sys.platform == "darwin" else "Ctrl"

NAMES = {
    Device.KEYBOARD: {
        Action.ACCEPT: "Enter",
        Action.PICK: "Space",
        Action.BACK: "Esc",
        Action.MENU: "Esc",
        Action.HINT: "H",
        Action.UNDO: "U",
        Action.REDO: f"{CONTROL}+Y",
        Action.REWIND: "R",
        Action.PASTE: f"{CONTROL}+V",
    },
    Device.GAMEPAD: {
        Action.ACCEPT: "A",
        Action.PICK: "X",
        Action.BACK: "B",
        Action.MENU: "Start",
        Action.HINT: "Y",
        Action.UNDO: "LB",
        Action.REDO: "RB",
        Action.REWIND: "RS",
    },
}
_FACE_BUTTONS = {
    "A": (120, 214, 130),
    "B": (255, 140, 130),
    "X": (126, 186, 255),
    "Y": (255, 214, 90),
}


def draw_prompts(painter: Painter, rect: Rect, device: Device, prompts: Sequence[Prompt]) -> None:
    """As many as fit, most important first. A pointer needs none."""
    px, names = painter.px, NAMES.get(device, {})
    fitting: list[tuple[str, int, str, int]] = []
    total = -px(14)
    for action, meaning in prompts:
        if name := names.get(action):
            cap = max(px(20), painter.width(name, 13, Face.BOLD) + px(10))
            width = cap + px(5) + painter.width(meaning, 14) + px(14)
            if total + width > rect.width - px(8):
                break
            fitting.append((name, cap, meaning, width))
            total += width
    x = rect.centerx - total // 2
    for name, cap, meaning, width in fitting:
        key = Rect(x, rect.centery - px(10), cap, px(20))
        colour = _FACE_BUTTONS.get(name) if device is Device.GAMEPAD else None
        painter.box(key, colour or painter.theme.dim, radius=10 if device is Device.GAMEPAD else 4)
        painter.text(name, key, 13, INK, Face.BOLD, 0.5)
        painter.text(meaning, Rect(key.right + px(5), rect.y, width, rect.height), 14)
        x += width
