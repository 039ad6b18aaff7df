"""The screen after a win."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.play.session import Aid
from game.play.wording import clock_text, deal_text
from game.ui.input.intents import Action, Intent
from game.ui.table.celebration import Celebration
from game.ui.widgets.buttons import Button, Shape, Style
from game.ui.widgets.figure import Figure
from game.ui.widgets.page import Announcement
from game.ui.widgets.stack import Stack

if TYPE_CHECKING:
    from game.ui.scenes.solo import SoloTable

_AIDS = {
    Aid.HINT: "hints",
    Aid.INDICATOR: "the indicator",
    Aid.REWIND: "rewind",
    Aid.SHOW_ME: "Show me",
    Aid.REVIEW: "a review",
    Aid.EARLIER: "help before",
    Aid.SHARED: "a shared record",
}


class Win(Announcement):
    covers_screen = True
    darkens = False
    prompts = ((Action.ACCEPT, "Select"), (Action.UNDO, "Undo"), (Action.BACK, "Menu"))

    def __init__(self, table: SoloTable) -> None:
        super().__init__(table.app)
        self._table = table
        self._celebration = Celebration(self.painter, table.board.centres(), not self.app.pace)
        self.app.sounds.play("win")

    def lay_out(self) -> None:
        self.widest = 270 if self.painter.narrow else 340
        super().lay_out()

    def build(self, stack: Stack) -> None:
        session, go, short = self._table.session, self.app.go, self.painter.short
        self.add_title(stack, "You won!", 40)
        stack.space(-8)
        aids = ", ".join(name for aid, name in _AIDS.items() if aid in session.aids)
        how = f"With {aids}" if aids else "Unaided"
        stack.note(f"{session.variant.name} · {deal_text(session.deal)} · {how}", 0.5)
        figures = [
            Figure("Time", clock_text(session.seconds)),
            Figure("Moves", f"{session.played:,}"),
        ]
        stack.row(figures, 56 if short else 70)
        stack.add(Button("Next deal", self._table.new_game, "new", Style.PRIMARY))
        stack.row(
            [
                Button("Undo", self._undo, "undo", shape=Shape.STACKED, enabled=session.played > 0),
                Button("Replay", partial(go.replay, session), "play", shape=Shape.STACKED),
                Button("Share", partial(go.share, session), "share", shape=Shape.STACKED),
                Button("Menu", go.menu, "home", shape=Shape.STACKED),
            ],
            gap=6,
        )

    def back(self) -> None:
        self.app.go.menu()

    def handle(self, intent: Intent) -> None:
        if intent is Action.UNDO:
            self._undo()
        elif intent is Action.NEW:
            self._table.new_game()
        elif intent is Action.COPY:
            self.app.go.copy(self._table.session)
        else:
            super().handle(Action.BACK if intent is Action.MENU else intent)

    def update(self, seconds: float) -> bool:
        super().update(seconds)
        return self._celebration.update(seconds)

    def draw(self, blend: float) -> None:
        self._celebration.draw(blend)
        super().draw(blend)

    def _undo(self) -> None:
        if self._table.session.played:
            self.app.pop()
            self._table.undo()
