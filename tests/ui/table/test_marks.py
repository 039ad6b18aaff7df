from itertools import combinations

import pygame
import pytest

from game.play.session import Session
from game.rules.board import sketch
from game.rules.notation import parse_card as card
from game.rules.notation import parse_move
from game.rules.variants import VARIANTS
from game.ui.paint.themes import INK
from game.ui.table import marks
from game.ui.table.drawing import draw_board
from game.ui.table.marks import Marks
from game.ui.table.slots import note_plates
from tests.support import session_at, won_game
from tools.legibility import VISIONS, contrast, difference, seen

YUKON = sketch(VARIANTS["yukon"], "<2C> 7H", "8S", "6C", "9H")
PYRAMID = sketch(VARIANTS["pyramid"], "QS", "QD JH", "AH QC 2S", stock="QH")


def drawn(game, **wanted):
    painter = game.app.painter
    picture = pygame.Surface(painter.screen.size)
    painter.canvas.forget()
    painter.canvas.begin(picture.size)
    painter.canvas.fill(painter.screen, painter.theme.panel)
    draw_board(game.table.board, Marks(**wanted), 1)
    painter.canvas.paint(picture)
    return picture


def changed(first, second, by):
    """How many pixels differ by so much in any channel."""
    same = pygame.mask.from_threshold(first, (0, 0, 0), (by, by, by, 255), second)
    return first.width * first.height - same.count()


def every_mark(spot, move):
    sets = {name: {spot} for name in ("bases", "newcomers", "movable", "mentioned")}
    spots = dict.fromkeys(("selected", "pointed", "cursor"), spot)
    return sets | spots | {"targets": [spot.pile], "advised": move}


def test_the_marks_under_the_pointer_are_not_gold_and_can_be_switched_off(start):
    game = start(session_at(YUKON), reduced_motion=True)
    area = game.table.board.area
    bare = game.picture().subsurface(area)
    game.point(game.on(card("7H")))
    assert game.table.marks().bases and game.table.marks().newcomers
    assert not pygame.mask.from_threshold(
        game.picture().subsurface(area), marks.GOLD, (12, 12, 12, 255)
    ).count()
    game.go.settings()
    game.send()
    game.press("Mark what fits")
    game.press("Back")
    game.point(game.on(card("7H")))
    assert not changed(game.picture().subsurface(area), bare, 1)
    game.key("right")
    assert game.table.marks() == Marks(cursor=game.table.hands.cursor.spot)


@pytest.mark.parametrize("size", [(1280, 800), (390, 844)])
def test_the_cursor_is_the_strongest_mark_on_a_card(start, size):
    game = start(session_at(YUKON), size, reduced_motion=True)
    spot = YUKON.find(card("8S"))
    around = game.table.board.layout.rect(spot).inflate(24, 24)
    bare = drawn(game).subsurface(around)
    strength = {
        name: changed(drawn(game, **{name: value}).subsurface(around), bare, 128)
        for name, value in every_mark(spot, parse_move("7H-2")).items()
    }
    assert strength.pop("cursor") > max(strength.values())


@pytest.mark.parametrize("size", [(1280, 720), (844, 390), (390, 844)])
def test_no_mark_hides_a_court_cards_value_in_pyramid(start, size):
    game = start(session_at(PYRAMID), size, reduced_motion=True)
    bare = drawn(game)
    for name, move in (("QC", "AH+QC"), ("QH", "AH+QH"), ("JH", "AH+QC")):
        for kind, value in every_mark(PYRAMID.find(card(name)), parse_move(move)).items():
            marked = drawn(game, **{kind: value})
            for plate in note_plates(game.table.board.layout):
                figures = plate.inflate(-plate.height // 3, -plate.height // 3)
                was, now = (ink(each.subsurface(figures)) for each in (bare, marked))
                assert now.overlap_area(was, (0, 0)) == was.count(), (name, kind)


@pytest.mark.parametrize("vision", VISIONS)
def test_the_marks_stay_apart_for_the_colour_blind(vision):
    colours = (marks.GOLD, marks.MINT, marks.SKY, marks.RED, marks.VIOLET)
    assert min(difference(a, b, vision) for a, b in combinations(colours, 2)) >= 24
    assert min(contrast(colour, INK) for colour in colours) >= 4.5  # of a badge and its sign


def test_green_is_no_beige_under_deuteranopia():
    _, _, yellowness = seen(marks.MINT, "deuteranopia")
    assert yellowness < 5


def ink(picture):
    """A stain leaves it dark, and a badge does not."""
    return pygame.mask.from_threshold(picture, (0, 0, 0), (40, 40, 40, 255))


@pytest.mark.parametrize("key", ["klondike", "spider1", "pyramid"])
def test_the_parts_that_a_frame_repeats_are_those_that_it_would_draw(start, key):
    record = won_game(key)
    game = start(Session.dealt(record.start.variant, record.deal), size=(480, 400))
    canvas = game.app.painter.canvas

    def frame():
        game.app._needs_frame = True
        game.app.draw(1)
        return pygame.image.tobytes(game.app.window.surface, "RGB")

    def look():
        game.wait(0.05)
        repeated = frame()
        canvas.forget_parts()
        assert frame() == repeated

    game.wait(2)
    for move in record.moves[:8]:
        game.key("tab")
        look()
        game.key("right")
        look()
        if move.card:
            game.drag(game.on(move.card), (240, 300), drop=False)
            for x in range(30, 480, 70):
                game.point((x, 150))
                look()
            game.key("escape")
            game.button((0, 0), False)
        game.table.gameplay.play(move)
        for _ in range(6):
            look()
    assert game.table.session.played >= 8
