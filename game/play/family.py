"""What a family of games tells the table: what a tap means, and the words for what happens."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import ClassVar, NamedTuple

from game.i18n import tr
from game.play.session import Session
from game.play.wording import label, sentence
from game.rules.cards import Card
from game.rules.moves import can_lift, refusal
from game.rules.piles import DEAL, STOCK, Move, Pile, Spot
from game.rules.state import State, Variant


class Refusal(NamedTuple):
    reason: str


class Selection(NamedTuple):
    """A card that waits for the player to choose one of its partners, or its place."""

    spot: Spot
    partners: tuple[Spot, ...]


class Rule(NamedTuple):
    """One rule, and a move that shows it. `carried` asks the player to choose the place too."""

    heading: str
    text: str
    move: str
    carried: bool = False


class Blurb(NamedTuple):
    """A game at a glance, on its tile and its page."""

    line: str
    cover: str  # cards for its picture; ? is a back


class Guide(NamedTuple):
    """The rules' moves follow one another from `position`, in the lesson and on the help page."""

    position: State
    rules: tuple[Rule, ...]
    tips: tuple[str, ...]


class Difference(NamedTuple):
    """What sets a game apart from others of its family, as a lesson of one move."""

    position: State
    rule: Rule


class Family(ABC):
    reasons: ClassVar[str]  # names the module of its `Explainer`, which the first hint loads
    dims_held_back_cards = False
    carries_any_group = False  # which is what a player with the setting `taught` has learnt
    expects_auto_home = False  # its players are used to safe cards that go home by themselves

    @abstractmethod
    def blurb(self, variant: Variant) -> Blurb: ...

    @abstractmethod
    def guide(self, variant: Variant) -> Guide: ...

    @abstractmethod
    def gist(self, variant: Variant) -> str:
        """How cards are played, in a few words, for someone who has no time to read."""

    @abstractmethod
    def best_moves(self, session: Session, spot: Spot) -> list[Move]:
        """The legal moves of a card that can be lifted, the likeliest first."""

    @abstractmethod
    def why_unmovable(self, state: State, spot: Spot) -> str:
        """Why a card that can be lifted has nowhere to go. It gives no face-down card away."""

    @abstractmethod
    def move_name(self, state: State, move: Move) -> str:
        """A legal move, named by its cards. It stands after a colon."""

    def difference(self, variant: Variant, met: Sequence[Variant]) -> Difference | None:
        """None if it has no rule that is new to someone who has met those other games."""
        return None

    def tap(self, session: Session, spot: Spot) -> Move | Selection | Refusal:
        state = session.state
        if not can_lift(state, spot):
            return DEAL if spot.pile == STOCK else Refusal(why_held_back(state, spot))
        moves = self.best_moves(session, spot)
        return moves[0] if moves else Refusal(self.why_unmovable(state, spot))

    def drop(self, state: State, spot: Spot, pile: Pile) -> Move:
        """What putting a card on a pile means. Any foundation will do, if that one will not."""
        exact = state.variant.move_from(state, spot, pile)
        elsewhere = exact.unpinned()
        return elsewhere if refusal(state, exact) and not refusal(state, elsewhere) else exact

    def has_one_place(self, state: State, spot: Spot) -> bool:
        """Whether a card could only ever go to one pile, so that nobody need say where."""
        return False

    def taken_by(self, state: State, selected: Spot, pile: Pile) -> Spot:
        """The card that is meant when a selected one is sent to a pile."""
        return selected

    def takes_quick_taps(self, state: State, spot: Spot) -> bool:
        """Whether the second half of a double-click is a tap of its own."""
        return spot.pile == STOCK and state.variant.places[STOCK].packet == 1

    def safe_move(self, state: State) -> Move | None:
        """A move home that can cost nothing."""
        return None

    def wanted(self, state: State, spot: Spot) -> set[Spot]:
        """The cards in view that a card is looking for."""
        return set()

    def midway(self, state: State, move: Move) -> list[State]:
        """Positions to show on the way through a move that does several things."""
        return []

    def captions(self, state: State) -> dict[Pile, str]:
        """Words to show on piles."""
        return {}

    def fewest_moves_left(self, state: State) -> int:
        """No win from a position that is not yet won is shorter."""
        return len(state.variant.deck) - state.home if state.foundations else 1

    def most_moves(self, start: State) -> int | None:
        """No game is longer, where there is such a bound."""
        return None

    def card_note(self, card: Card) -> str:
        """A reminder to show on a card's face."""
        return ""


def why_held_back(state: State, spot: Spot) -> str:
    if spot.depth < state.face_down(spot.pile):
        return tr("That card is face down until it is uncovered")
    return sentence(state.variant.held_back(state, spot, label))


@cache
def _named(name: str) -> Family:
    family: Family = import_module(f"game.play.families.{name}").FAMILY
    return family


def family_of(variant: Variant) -> Family:
    return _named(variant.family)


@cache
def blurb_of(variant: Variant) -> Blurb:
    return family_of(variant).blurb(variant)


@cache
def guide_to(variant: Variant) -> Guide:
    return family_of(variant).guide(variant)
