"""A position as text, in Freecell Solver's board format."""

import re
from collections.abc import Iterable

from game.rules.cards import ACE, DECK, SUITS, Card, card_of
from game.rules.errors import NotationError, quote
from game.rules.notation import card_named, parse_card, plain
from game.rules.state import Cards, State
from game.rules.variants import Variant

_FOUNDATION = re.compile(r"([CDHS])-(10|[0-9ATJQK])")


def words(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text)


def looks_like_cards(text: str) -> bool:
    """Whether a line is a column, perhaps with a slip in it, rather than prose."""
    found = [card_named(word.strip("<>")) is not None for word in words(text)]
    return sum(found) * 2 > len(found)


class BoardReader:
    """Gathers a board line by line, so that each fault is reported on its own line."""

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self._columns: list[Cards] = []
        self._hidden: list[int] = []
        self._foundations: list[Card | None] = []
        self._cells: list[Card | None] = []
        self._reserve: Cards = ()
        self._placed: set[Card] = set()

    def column(self, text: str) -> None:
        variant = self._variant
        if len(self._columns) == variant.columns:
            raise NotationError(f"{variant.name} has only {variant.columns} columns")
        cards: list[Card] = []
        hidden = 0
        for word in words(text):
            face_down = word.startswith("<") and word.endswith(">")
            if face_down and not variant.hides_cards:
                raise NotationError(f"{quote(word)} is face down, but {variant.name} hides no card")
            if face_down and hidden < len(cards):
                raise NotationError(f"{quote(word)} is face down on top of a face-up card")
            hidden += face_down
            cards.append(parse_card(word[1:-1] if face_down else word))
        self._columns.append(self._place(cards))
        self._hidden.append(min(hidden, max(0, len(cards) - 1)))

    def foundations(self, text: str) -> None:
        for word in words(text):
            match = _FOUNDATION.fullmatch(plain(word))
            if not match or match[2] == "1":
                raise NotationError(f"{quote(word)} is not a foundation; write H-0, H-A or H-5")
            top = None if match[2] == "0" else parse_card(match[2] + match[1])
            if top:
                self._place(card_of(rank, top.suit) for rank in range(ACE, top.rank + 1))
            self._foundations.append(top)
        self._check_room(self._foundations, self._variant.foundations, "foundations")

    def cells(self, text: str) -> None:
        self._cells += [None if plain(word) == "-" else parse_card(word) for word in words(text)]
        self._place(card for card in self._cells if card)
        self._check_room(self._cells, self._variant.cells, "free cells")

    def reserve(self, text: str) -> None:
        self._reserve = self._place(parse_card(word.strip("<>")) for word in words(text))
        size = self._variant.reserve
        if len(self._reserve) not in (0, size):
            holds = f"a reserve of {size} cards, or none" if size else "no reserve"
            raise NotationError(f"{self._variant.name} has {holds}")

    def _check_room(self, piles: list[Card | None], room: int, name: str) -> None:
        if any(piles[room:]):
            raise NotationError(f"{self._variant.name} has {room or 'no'} {name}")

    def _place(self, cards: Iterable[Card]) -> Cards:
        placed = tuple(cards)
        for card in placed:
            if card in self._placed:
                raise NotationError(f"{card} appears twice")
            self._placed.add(card)
        return placed

    def check_complete(self) -> None:
        missing = [str(card) for card in DECK if card not in self._placed]
        if missing:
            more = f" and {len(missing) - 8} more" if len(missing) > 8 else ""
            raise NotationError(f"the board is missing {', '.join(missing[:8])}{more}")

    def state(self) -> State:
        variant = self._variant
        empty = variant.columns - len(self._columns)
        return State(
            variant,
            (*self._columns, *[()] * empty),
            (*self._hidden, *[0] * empty),
            (*self._foundations, *[None] * variant.foundations)[: variant.foundations],
            (*self._cells, *[None] * variant.cells)[: variant.cells],
            self._reserve,
        )


def sketch(
    variant: Variant, *columns: str, home: str = "", cells: str = "", reserve: str = ""
) -> State:
    """A position with only some of the cards, for lessons and tests."""
    reader = BoardReader(variant)
    for column in columns:
        reader.column(column)
    reader.foundations(home)
    reader.cells(cells)
    reader.reserve(reserve)
    return reader.state()


def column_words(state: State) -> list[list[str]]:
    return [
        [f"<{card}>" if depth < hidden else str(card) for depth, card in enumerate(column)]
        for column, hidden in zip(state.columns, state.hidden, strict=True)
    ]


def board_lines(state: State) -> list[str]:
    lines = []
    if state.foundations:
        unstarted = (suit for suit in range(4) if not state.home_rank(suit))
        piles = [
            f"{SUITS[top.suit]}-{str(top)[0]}" if top else f"{SUITS[next(unstarted)]}-0"
            for top in state.foundations
        ]
        lines.append("Foundations: " + " ".join(piles))
    if state.cells:
        lines.append("Freecells: " + " ".join(str(card or "-") for card in state.cells))
    if state.reserve:
        lines.append("Reserve: " + " ".join(map(str, state.reserve)))
    return lines + [" ".join([":", *column]) for column in column_words(state)]
