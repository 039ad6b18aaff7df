"""What the screens do differently on a host such as a browser's."""

from types import SimpleNamespace

import pytest

from game.play.links import ghost_link
from game.play.occasion import today
from game.play.session import Session
from game.rules.families.klondike import KLONDIKE
from game.ui.scenes.menu import Menu
from tests.host.bare import bare_host
from tests.play.test_links import SITE, played


@pytest.fixture
def in_page(start):
    def open_page(wanted=None, **parts):
        page = {"can_quit": False, "can_fill_screen": False, "has_touch_keyboard": True}
        host = bare_host()._replace(site=SITE, **page, **parts)
        return start(wanted, size=(390, 844), host=host, reduced_motion=True)

    return open_page


def test_what_cannot_work_is_not_offered(in_page):
    game = in_page()
    game.key("escape")
    assert isinstance(game.app.top, Menu)
    offered = set()
    for show in (
        game.go.more,
        game.go.settings,
        lambda: game.press("section:screen"),
        lambda: game.go.table(Session.dealt(KLONDIKE, 1)),
    ):
        show()
        game.send()
        offered |= set(game.form.controls)
    game.press("bar:Menu")
    offered |= set(game.form.controls)
    assert {"Help", "Reduced motion", "Share"} <= offered
    assert not offered & {"Quit", "Full screen", "bar:Full screen"}


def test_a_link_opens_its_table_its_day_or_a_race_with_its_ghost(in_page):
    assert in_page(f"{SITE}?game=klondike&deal=9").table.session.deal == 9
    assert in_page(f"{SITE}?game=yukon&daily=today").table.session.daily == today()
    assert in_page(ghost_link(SITE, played())).app.racing


def test_a_bad_link_says_why_over_the_menu(in_page):
    game = in_page(f"{SITE}?game=chess")
    assert "chess" in game.app.top.text
    game.press("OK")
    assert isinstance(game.app.top, Menu)


def test_a_link_that_was_copied_can_be_pasted(in_page):
    game = in_page(Session.dealt(KLONDIKE, 9))
    for key in ("bar:Menu", "Share", "Copy a link to the deal"):
        game.press(key)
    game.go.table(Session.dealt(KLONDIKE, 1))
    game.go.receive(None)
    assert game.table.session.deal == 9


def test_pasting_waits_in_silence_while_the_host_asks_the_player(in_page):
    game = in_page(clipboard=SimpleNamespace(pasted_text=lambda: None))
    game.go.receive(None)
    assert isinstance(game.app.top, Menu)


def test_a_saved_game_can_be_opened_where_nothing_can_be_dropped(in_page):
    asked = []
    game = in_page(Session.dealt(KLONDIKE, 9), pick_file=asked.append)
    for key in ("bar:Menu", "Share", "Open a file"):
        game.press(key)
    assert asked == [".txt"]


def test_a_finger_is_not_told_to_click(in_page):
    game = in_page()
    game.touch = True
    for key in ("Settings", "Tap a card, then its place"):
        game.press(key)
    assert game.app.settings.click_to_place
