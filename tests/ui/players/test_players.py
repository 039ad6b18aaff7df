from contextlib import closing
from dataclasses import replace

import pygame
import pytest

from game.play.occasion import today
from game.play.storm.log import daily_log
from game.store.household import Household
from game.store.library import Library
from game.store.photos import Use
from game.ui.players.page import PlayersPage
from game.ui.scenes.menu import Menu
from game.ui.speech.screen import widget_words
from game.ui.widgets.players import PlayerCard
from tests.host.bare import bare_host
from tests.store.support import begun, stored
from tests.store.test_transfer import SAMPLE
from tests.support import played, won_game

SMALL = (480, 640)


@pytest.fixture
def couple(home):
    """Ann has a game under way. Bo has a win, a Storm run and another table."""
    with closing(Household(home)) as household:
        household.rename(household.current, "Ann")
        with household.visit(household.current) as library:
            library.take_up(begun())
        with household.visit(household.add("Bo")) as library:
            stored(library, win := played(won_game("russian")))
            library.save_storm(replace(daily_log(today()), points=1200, over=True))
            library.settings.theme = "ember"
            library.save_settings()
    return win


def names(game):
    return [player.name for player in game.app.household.players()]


def drop(game, path):
    game.send(pygame.Event(pygame.DROPFILE, file=str(path)))


def side_by_side(game):
    return [widget.label for widget in game.form._body if isinstance(widget, PlayerCard)]


def test_someone_who_plays_alone_sees_no_other_player_and_no_question(start):
    game = start(size=SMALL)
    game.key("h")
    assert (type(game.app.top), side_by_side(game)) == (Menu, [])
    for page in (game.go.today, game.go.high_scores, game.go.storm.page):
        page()
        game.send()
        assert side_by_side(game) == []


def test_two_presses_switch_games_and_preferences_and_the_next_launch_follows(start, couple):
    game = start(size=SMALL, volume=20)
    game.app.settings_changed()
    game.press("player")
    game.press("player:Bo")
    assert (game.app.painter.theme.name, game.app.settings.volume) == ("ember", 20)
    assert "continue" not in game.form.controls
    game.close()
    game = start(size=SMALL)
    assert game.app.household.current.name == "Bo"
    game.key("h", "return")
    game.press("continue")
    assert (game.table.session.moves, game.app.painter.theme.name) == (begun().moves, "aurora")


def test_a_pad_switches_in_two_presses(start, couple, plug_in):
    game = start(size=SMALL)
    plug_in(game).press("y a")
    assert game.app.household.current.name == "Bo"


def test_the_household_stands_side_by_side_with_the_best_first(start, couple):
    game = start(size=SMALL)
    game.go.storm.page()
    game.send()
    assert side_by_side(game) == ["Bo, 1,200", "Ann, Not yet"]
    game.go.today()
    game.send()
    assert side_by_side(game) == ["Bo, Storm 1,200", "Ann, Not yet"]
    game.go.high_scores(couple.variant)
    game.send()
    assert side_by_side(game) == [f"Bo, {couple.result.points:,}", "Ann, Not yet"]
    assert str(couple.deal) not in game.form.controls
    game.press("player:Bo")
    assert str(couple.deal) in game.form.controls


def test_removing_asks_first_and_the_player_can_be_brought_back(start, couple):
    game = start(size=SMALL)
    game.open("Players")
    game.press("player:Ann")
    game.press("Remove")
    game.key("return")
    assert names(game) == ["Ann", "Bo"]
    for key in ("player:Ann", "Remove", "Remove"):
        game.press(key)
    assert (names(game), game.app.settings.name, type(game.app.top)) == (["Bo"], "Bo", PlayersPage)
    for key in ("Bring a player back", "removed:0", "player:Ann", "play", "continue"):
        game.press(key)
    assert game.table.session.moves == begun().moves


def test_a_removal_beside_another_window_says_why_not(start, couple, home):
    game = start(size=SMALL)
    game.open("Players")
    with closing(Household(home)):
        for key in ("player:Bo", "Remove", "Remove"):
            game.press(key)
    assert "another window" in game.app.top.text
    assert names(game) == ["Ann", "Bo"]


def test_a_taken_name_is_refused_where_it_is_typed(start, couple):
    game = start(size=SMALL)
    game.go.players.rename()
    game.type("bo")
    game.key("return")
    assert game.app.top.error == "There is already a player called Bo"
    game.type("b")
    game.key("return")
    assert names(game) == ["bob", "Bo"]


def test_a_file_dropped_on_a_table_is_asked_about_and_the_game_is_kept(start):
    game = start(begun(), size=SMALL)
    drop(game, SAMPLE)
    assert names(game) == ["Player"]
    game.key("return")
    assert (names(game), game.app.settings.name) == (["Player", "Ann"], "Ann")
    assert game.app.album.shown(Use.TABLE)
    game.key("return")
    game.key("h", "return")
    game.press("continue")
    assert game.table.session.moves == begun().moves


def test_a_damaged_file_says_so_and_leaves_the_table(start, tmp_path):
    (path := tmp_path / "half.bering").write_bytes(SAMPLE.read_bytes()[:5000])
    game = start(begun(), size=SMALL)
    drop(game, path)
    assert "damaged" in game.app.top.text
    game.key("return")
    assert (game.app.top, names(game)) == (game.table, ["Player"])


def test_an_export_is_found_again_without_a_pointer_and_adds_nothing(start, couple):
    game = start(size=SMALL)
    game.open("Players")
    for key in ("Export", "OK", "Import"):
        game.press(key)
    game.key("return")
    game.key("return")
    assert game.app.top.text == "It held no games that were not here already."
    assert names(game) == ["Ann", "Bo"]


def test_a_host_may_take_files_out_and_bring_them_in_by_itself(start, home):
    files = {}
    asked = []

    def download(name, data):
        files[name] = data
        return name

    host = bare_host()._replace(save_file=download, pick_file=asked.append)
    game = start(size=SMALL, host=host)
    game.open("Players")
    for key in ("Export", "OK", "Import"):
        game.press(key)
    assert [data[:2] for data in files.values()] == [b"PK"]
    assert (asked, type(game.app.top)) == ([".bering"], PlayersPage)
    assert not (home / "shared").exists()


def test_a_portrait_alone_is_spoken_by_name(start, couple):
    game = start(size=SMALL)
    assert widget_words(game.app.top, game.form.controls["player"]) == "Ann, Switch player"


def test_a_photograph_that_is_no_picture_leaves_the_drawn_table(start, home):
    with closing(Library(home)) as library:
        library.photos.keep(Use.TABLE, b"\xff\xd8 and no more")
    assert start(size=SMALL, table_photo=True).app.album.shown(Use.TABLE) is None


def test_an_import_can_go_to_whoever_is_playing_though_it_seems_another_s(start, couple):
    game = start(size=SMALL)
    game.app.hand_over(lambda: game.app.household.find("Bo"))
    drop(game, SAMPLE)
    labels = [button.label for button in game.form.controls.values()]
    assert labels[:2] == ["Add it to Ann's progress", "Add it to Bo's progress"]
