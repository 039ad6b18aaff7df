"""The menu over a solo table."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.play.wording import progress_text
from game.ui.widgets.dialogs import Option, Options

if TYPE_CHECKING:
    from game.ui.scenes.solo import SoloTable


def pause_menu(table: SoloTable) -> Options:
    app, go, session = table.app, table.app.go, table.session
    variant = session.variant
    return Options(
        app,
        "Paused",
        progress_text(session),
        [
            Option("Resume", None, "play"),
            Option("New Game", table.new_game, "new"),
            Option("Restart", table.restart, "restart"),
            Option("Choose a deal", partial(go.game_page, variant), "number"),
            Option("Show me", table.hints.show_me, "hint"),
            Option("Rewind", table.rewinder.ask, "rewind", enabled=session.played > 0),
            Option("Share", partial(go.share, session), "share"),
            Option("How to play", partial(go.help, variant), "help"),
            Option("Settings", go.settings, "settings"),
            Option("Full screen", app.toggle_full_screen, "screen"),
            Option("Main menu", go.menu, "home"),
            Option("Quit", app.quit, "quit"),
        ],
    )
