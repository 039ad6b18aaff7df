import pygame
import pytest

from game.rules.cards import CLUBS, DECK, HEARTS, JACK, SPADES, card_of
from game.ui.art.decks import PAPER, Deck, card_height, corner_radius, strip_height, suit_colour
from game.ui.art.faces import draw_face, draw_suit

DECKS = [Deck(), Deck(four_colour=True, large_print=True)]
WIDTHS = [48, 80, 93, 126, 191]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def ink(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (60, 60, 60))


def luminance(colour):
    shares = [channel / 255 for channel in colour[:3]]
    linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("width", WIDTHS)
def test_a_face_is_an_opaque_rounded_card_in_the_fast_format(width, deck):
    for card in DECK:
        face = draw_face(card, width, deck)
        assert face.size == (width, card_height(width))
        assert face.get_masks() == pygame.Surface((1, 1), pygame.SRCALPHA).get_masks()
        assert face.get_at((0, 0)).a < 40
        inside = face.subsurface(face.get_rect().inflate(0, -2 * corner_radius(width)))
        assert pygame.mask.from_surface(inside, 254).count() == inside.width * inside.height


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("width", WIDTHS)
def test_the_strip_alone_tells_every_card_and_cuts_nothing(width, deck):
    height, strips = strip_height(width, deck), set()
    for card in DECK:
        strip = draw_face(card, width, deck).subsurface(0, 0, width, height)
        strips.add(pixels(strip))
        inside = strip.subsurface(2, 2, width - 4, height - 2)
        first, *others = ink(inside, suit_colour(card.suit, deck)).get_bounding_rects()
        assert first.unionall(others).height >= 0.65 * height
        assert {strip.get_at((x, height - 1)).g > 245 for x in range(4, width - 4)} == {True}
    assert len(strips) == len(DECK)


@pytest.mark.parametrize("width", [92, 126, 400])
def test_a_number_card_shows_that_many_separate_pips(width):
    strip = strip_height(width, Deck())
    for card in (card for card in DECK if 2 <= card.rank <= 10):
        face = draw_face(card, width, Deck())
        body = face.subsurface(face.get_rect().inflate(-8, -2 * strip))
        pips = ink(body, suit_colour(card.suit, Deck())).connected_components(width)
        assert len(pips) == card.rank, card


@pytest.mark.parametrize("width", [126, 127, 128])
def test_a_court_card_looks_the_same_upside_down(width):
    for card in (card for card in DECK if card.rank >= JACK):
        face = draw_face(card, width, Deck())
        turned = pygame.transform.rotate(face, 180)
        alike = pygame.mask.from_threshold(face, PAPER, (40, 40, 40), turned).count()
        assert alike > 0.98 * face.width * face.height, card


def test_the_twelve_portraits_differ():
    courts = [draw_face(card, 80, Deck()) for card in DECK if card.rank >= JACK]
    assert len({pixels(face.subsurface(30, 40, 20, 40)) for face in courts}) == 12


@pytest.mark.parametrize("suit", range(4))
def test_ink_has_enough_contrast_on_the_darkest_paper(suit):
    deck = Deck(four_colour=True)
    paper = draw_face(card_of(2, suit), 126, deck).get_at((30, 173))
    assert (luminance(paper) + 0.05) / (luminance(suit_colour(suit, deck)) + 0.05) >= 4.5


def test_a_suit_sign_takes_the_colour_asked_for():
    assert draw_suit(HEARTS, 20, (10, 200, 30)).get_at((10, 10)) == (10, 200, 30, 255)
    assert draw_suit(HEARTS, 20, (10, 200, 30, 90)).get_at((10, 10)) == (10, 200, 30, 90)


def test_clubs_and_spades_differ_in_outline_at_twelve_pixels():
    club, spade = (pygame.mask.from_surface(draw_suit(s, 12, "black")) for s in (CLUBS, SPADES))
    shared = club.overlap_area(spade, (0, 0))
    assert shared / (club.count() + spade.count() - shared) < 0.75


def test_drawing_on_a_result_spoils_no_later_one():
    for draw in (lambda: draw_face(DECK[9], 126, Deck()), lambda: draw_suit(HEARTS, 17, "red")):
        before = pixels(draw())
        draw().fill("green")
        assert pixels(draw()) == before


@pytest.mark.parametrize("deck", DECKS)
def test_a_window_shrunk_to_nothing_still_gets_cards(deck):
    for width in range(1, 48):
        for rank in (1, 10, 12):
            assert draw_face(card_of(rank, SPADES), width, deck).size == (width, card_height(width))
