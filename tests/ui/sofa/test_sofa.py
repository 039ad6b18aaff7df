import pygame
import pytest
from pygame import Event

from game.play.rewards.statistics import rival_records
from game.play.session import Aid
from game.race.sofa import Handicap
from game.rules.piles import STOCK
from game.rules.variants import VARIANTS
from game.ui.input.intents import Device
from game.ui.sofa.pauses import Rejoining
from game.ui.sofa.tables import SofaTables
from game.ui.table.result import ResultScreen
from tests.support import RememberingRunner, eventually, solved

pytestmark = pytest.mark.usefixtures("unpainted")


def together(game, pads, name, *keys):
    """One press on each pad, and any keys, all in the same frames."""
    for down in (True, False):
        for pad in pads:
            pad.set(name, down)
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        game.send(*(Event(kind, key=pygame.key.key_code(k), scancode=0, mod=0) for k in keys))
    game.wait(0.15)
    game.send()


@pytest.fixture
def game(start):
    return start(reduced_motion=True, runner=RememberingRunner())


def sit_down(game, *players, key="klondike"):
    """Each player is a list of the pads that report their presses."""
    game.go.sofa(VARIANTS[key])
    for pads in players:
        together(game, pads, "a")


def begin(game):
    game.press("Start")
    game.wait(2.7)
    assert isinstance(game.app.top, SofaTables)
    return game.app.top


def moves_made(tables):
    return [pane.table.session.played for pane in tables.panes]


def test_two_pads_that_press_at_once_each_play_their_own_table(game, plug_in):
    left, right = plug_in(game), plug_in(game)
    sit_down(game, [left], [right])
    tables = begin(game)
    together(game, [left, right], "rt")
    together(game, [right], "rt")
    assert moves_made(tables) == [1, 2]
    for pad in (left, right):
        pad.hold("lb")
        game.send()
    game.wait(0.5)
    assert moves_made(tables) == [0, 0]
    marks = [pane.table.marks().emblem for pane in tables.panes]
    assert marks[0].dark != marks[1].dark and marks[0].icon != marks[1].icon


def test_a_pad_that_is_reported_twice_is_one_player(game, plug_in):
    twins = plug_in(game), plug_in(game)
    sit_down(game, twins)
    for first, second in (twins, reversed(twins)):
        for down in (True, False):
            for pad in (first, second):
                pad.set("a", down)
                game.send()
        game.wait(0.2)
    assert not game.form.controls["Start"].enabled
    together(game, [], "", "return")
    tables = begin(game)
    together(game, twins, "rt")
    assert moves_made(tables) == [1, 0]
    together(game, twins, "start")
    assert game.app.top.heading == "Player paused"
    together(game, twins, "a")
    assert tables.on_top and moves_made(tables) == [1, 0]


def test_a_press_as_the_page_closes_does_not_act_when_it_opens_again(game):
    sit_down(game)
    game.key("escape")
    game.go.menu()
    sit_down(game)
    together(game, [], "")
    assert "Start" in game.form.controls


def test_two_who_join_in_the_same_instant_need_only_press_again(game, plug_in):
    pads = plug_in(game), plug_in(game)
    sit_down(game, pads)
    for pad in pads:
        together(game, [pad], "y")
    assert game.form.controls["Start"].enabled


@pytest.mark.parametrize(("echo", "moves"), [((), [1, 1]), (("return",), [1, 0])])
def test_a_key_with_a_pad_press_is_the_other_players_unless_that_pad_sends_keys(
    game, plug_in, echo, moves
):
    pad = plug_in(game)
    sit_down(game)
    together(game, [pad], "a", *echo)
    assert not game.form.controls["Start"].enabled
    together(game, [], "", "return")
    tables = begin(game)
    together(game, [pad], "rt", "d")
    assert moves_made(tables) == moves


def test_the_mouse_plays_only_its_own_side_and_brings_the_keyboard(game, plug_in):
    sit_down(game, [plug_in(game)])
    game.press("Orange seat")
    assert game.form.focus == "Start"
    tables = begin(game)
    for pane in tables.panes:
        game.click(pane.table.board.layout.frame.slots[STOCK].move(pane.rect.topleft).center)
    together(game, [], "", "d")
    assert moves_made(tables) == [0, 2]
    assert [pane.device for pane in tables.panes] == [Device.GAMEPAD, Device.KEYBOARD]


def test_the_other_players_presses_do_not_answer_a_pause(game, plug_in):
    left, right = plug_in(game), plug_in(game)
    sit_down(game, [left], [right])
    tables = begin(game)
    together(game, [left], "start")
    together(game, [right], "a")
    assert not tables.on_top


def test_losing_a_pad_pauses_until_another_takes_its_seat(game, plug_in):
    left, right = plug_in(game), plug_in(game)
    sit_down(game, [left], [right])
    tables = begin(game)
    right.unplug()
    game.send()
    remaining = tables.round.remaining
    game.wait(1.1)
    for name in ("a", "b", "start"):
        together(game, [left], name)
    assert isinstance(game.app.top, Rejoining) and tables.round.remaining == remaining
    right.plug()
    together(game, [right], "a")
    together(game, [right], "rt")
    assert moves_made(tables) == [0, 1]


def test_the_keyboard_can_stand_in_for_a_lost_pad_beside_the_mouse(game, plug_in):
    pad = plug_in(game)
    sit_down(game, [pad])
    game.press("Orange seat")
    tables = begin(game)
    pad.unplug()
    game.send()
    assert "Use the mouse" not in game.form.controls
    game.press("Use the keyboard")
    together(game, [], "", "d")
    assert moves_made(tables) == [1, 0]


def test_losing_a_pad_pauses_a_bot_race_and_says_so(game, plug_in):
    pad = plug_in(game)
    game.go.races.choose_bot(VARIANTS["tripeaks"])
    game.send()
    game.press("easy")
    game.wait(3)
    pad.unplug()
    game.send()
    clock = game.table.mode.race.view().round.clock
    game.wait(1)
    assert (game.app.top.heading, game.app.top.text) == ("Paused", "A pad was disconnected.")
    assert game.table.mode.race.view().round.clock == clock > 0


def test_the_helped_side_has_hints_and_the_race_counts_for_both_players(game, plug_in):
    variant = VARIANTS["tripeaks"]
    child = game.app.household.add("Ida")
    left, right = plug_in(game), plug_in(game)
    sit_down(game, [left], [right], key=variant.key)
    for _ in range(2):
        game.press("Help for")
    tables = begin(game)
    for name in ("y", "a"):
        together(game, [left, right], name)
    assert moves_made(tables) == [0, 1]
    gameplay = tables.round.gameplays[1]
    for move in solved(gameplay.session.state).moves:
        gameplay.play(move)
    game.wait(2)
    assert isinstance(game.app.top, ResultScreen)
    assert game.app.top.report.words.title == "Ida wins!"
    eventually(lambda: game.send() or "Ida · First Light" in game.app.toasts.shown)
    game.press("Leave")

    def records(library):
        return {r.name: tuple(n) for r, n in rival_records(library.standing(), variant).items()}

    assert records(game.app.library) == {"Ida": (0, 1, 0)}
    with game.app.household.visit(child) as library:
        assert records(library) == {"Player": (1, 0, 0)}
        assert library.standing().races[0].aids == {Aid.HINT}


def test_spider_is_as_readable_side_by_side_as_alone(game):
    sit_down(game, key="spider4")
    together(game, [], "", "return")
    game.press("Orange seat")
    for pane in begin(game).panes:
        layout = pane.table.board.layout
        strip = layout.frame.gaps.strip
        top = min(slot.top for slot in layout.frame.slots.values())
        assert strip >= 19
        assert (layout.floor - top) // strip >= 28


def test_speech_names_whose_move_it_reads(game, plug_in):
    said = []
    game.app.host = game.app.host._replace(transcript=said.extend)
    left, right = plug_in(game), plug_in(game)
    sit_down(game, [left], [right])
    begin(game)
    together(game, [left], "rt")
    for pad, name in ((right, "Guest."), (left, "Player.")):
        said.clear()
        together(game, [pad], "rt")
        assert said[0] == name and "stock" in said[1]


def test_speech_tells_who_sits_down_and_counts_only_the_end_of_a_head_start(game, plug_in):
    said = []
    game.app.host = game.app.host._replace(transcript=said.extend)
    sit_down(game, [plug_in(game)], [plug_in(game)])
    game.wait(1.5)
    assert {"Blue seat: Pad.", "Orange seat: Pad."} <= set(said)
    game.app.top._terms.handicap = Handicap(0, 30)
    game.press("Start")
    for _ in range(340):
        game.app.update(0.1)
    assert len([words for words in said if ":" in words and words[0].isdigit()]) == 1
    assert said.count("1.") == 2


def test_the_players_keep_their_seats_in_the_next_game(game, plug_in):
    game.app.household.add("Ida")
    sit_down(game, [plug_in(game)], [plug_in(game)])
    game.press("Blue player")
    names = begin(game).names
    assert names[0] == "Ida"
    game.go.menu()
    game.go.sofa(VARIANTS["tripeaks"])
    game.send()
    assert begin(game).names == names
