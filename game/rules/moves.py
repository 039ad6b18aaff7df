"""Which moves are legal, why the others are not, and what a move does."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from game.rules.cards import ACE, DECK, KING, Card, card_of
from game.rules.errors import IllegalMoveError
from game.rules.state import DEAL_RESERVE, Area, Cards, Move, Pile, State

Namer = Callable[[Card], str]
_Item = TypeVar("_Item")


def refusal(state: State, move: Move, name: Namer = str) -> str | None:
    """The rule that a move breaks, or None if it is legal. `name` writes the cards."""
    card = move.card
    if card is None:
        if state.reserve:
            return None
        return "the reserve is already dealt" if state.variant.reserve else "there is no reserve"
    source, depth = state.find(card)
    if source.area is Area.RESERVE:
        return f"the {name(card)} is still in the reserve"
    if depth < state.face_down(source):
        return f"the {name(card)} is face down"
    if source.area is move.area and (move.area is not Area.COLUMN or source.slot == move.slot):
        return f"the {name(card)} is already {_ALREADY[move.area]}"
    load = state.cards(source)[depth + 1 :]
    if source.area is Area.FOUNDATION:
        if not state.variant.take_back:
            return f"cards stay home in {state.variant.name}"
        if load:
            return f"the {name(card)} is under the {name(load[-1])} on its foundation"
    return _ARRIVALS[move.area](state, card, load, move.slot, name)


def _to_column(state: State, card: Card, load: Cards, slot: int | None, name: Namer) -> str | None:
    variant = state.variant
    if slot is None or not 0 <= slot < len(state.columns):
        return f"{variant.name} has columns 1 to {len(state.columns)}"
    if not variant.moves_any_group and not all(map(variant.fits, load, (card, *load))):
        return f"the cards on the {name(card)} are not a run"
    target = state.columns[slot]
    if not target:
        if variant.kings_only and card.rank != KING:
            return "only a king goes on an empty column"
    elif not variant.fits(card, target[-1]):
        places = " or ".join(f"the {name(base)}" for base in variant.bases[card])
        return f"the {name(card)} goes only on {places or 'an empty column'}"
    if load and not variant.moves_any_group:
        empty = state.columns.count(()) - (not target)
        most = (state.cells.count(None) + 1) * 2**empty
        if len(load) >= most:
            return f"there is room to move only {most} at once, not {len(load) + 1}"
    return None


def _to_foundation(
    state: State, card: Card, load: Cards, slot: int | None, name: Namer
) -> str | None:
    if not state.foundations:
        return f"{state.variant.name} has no foundations"
    if load:
        return f"cards go home one at a time, and the {name(card)} is covered"
    next_rank = state.home_rank(card.suit) + 1
    if card.rank != next_rank:
        return f"the {name(card_of(next_rank, card.suit))} must go home before the {name(card)}"
    if slot is None:
        return None
    if not 0 <= slot < len(state.foundations):
        return f"there are foundations 1 to {len(state.foundations)}"
    if state.foundations[slot] == _home_base(card):
        return None
    if card.rank == ACE:
        return "an ace needs an empty foundation"
    return f"the {name(card)} goes home only on the {name(card_of(card.rank - 1, card.suit))}"


def _to_cell(state: State, card: Card, load: Cards, slot: int | None, name: Namer) -> str | None:
    if not state.cells:
        return f"{state.variant.name} has no free cells"
    if load:
        return f"a free cell takes one card, and the {name(card)} is covered"
    if slot is None:
        return None if None in state.cells else "every free cell is taken"
    if not 0 <= slot < len(state.cells):
        return f"there are free cells 1 to {len(state.cells)}"
    return "that free cell is taken" if state.cells[slot] else None


def _to_reserve(state: State, card: Card, load: Cards, slot: int | None, name: Namer) -> str:
    return "no card goes back to the reserve"


_ARRIVALS = {
    Area.COLUMN: _to_column,
    Area.FOUNDATION: _to_foundation,
    Area.CELL: _to_cell,
    Area.RESERVE: _to_reserve,
}
_ALREADY = {Area.COLUMN: "in that column", Area.FOUNDATION: "home", Area.CELL: "in a free cell"}


def _home_base(card: Card) -> Card | None:
    return None if card.rank == ACE else card_of(card.rank - 1, card.suit)


def legal_moves(state: State) -> list[Move]:
    """Every legal move. It only proposes likely ones; `refusal` decides."""
    variant = state.variant
    ends = [column[-1] for column in state.columns if column]
    proposed = [DEAL_RESERVE]
    if state.foundations:
        proposed += [
            Move(card, Area.FOUNDATION)
            for card in (*ends, *state.cells)
            if card and _home_base(card) in state.foundations
        ]
    for slot, column in enumerate(state.columns):
        starters = DECK[-4:] if variant.kings_only else DECK
        cards = variant.riders[column[-1]] if column else starters
        proposed += [Move(card, Area.COLUMN, slot) for card in cards]
    if None in state.cells:
        proposed += [Move(card, Area.CELL) for card in ends]
    return [move for move in proposed if _is_legal(state, move)]


def _is_legal(state: State, move: Move) -> bool:
    try:
        return refusal(state, move, _unnamed) is None
    except LookupError:  # a position built for a test or a lesson may leave cards out
        return False


def _unnamed(card: Card) -> str:
    return ""


def destination(state: State, move: Move) -> Pile:
    """The pile on which a legal move's card lands."""
    if move.slot is not None or move.card is None:
        return Pile(move.area, move.slot or 0)
    if move.area is Area.CELL:
        return Pile(move.area, state.cells.index(None))
    return Pile(move.area, state.foundations.index(_home_base(move.card)))


def play(state: State, move: Move) -> State:
    """The position after a move, with any uncovered card turned up."""
    if reason := refusal(state, move):
        raise IllegalMoveError(reason)
    return apply(state, move)


def replay(state: State, moves: Iterable[Move]) -> list[State]:
    """The position before the first move and after each."""
    states = [state]
    for move in moves:
        states.append(play(states[-1], move))
    return states


def apply(state: State, move: Move) -> State:
    """Like `play`, for a move already known to be legal."""
    variant, columns, hidden, foundations, cells, reserve = state
    card = move.card
    if card is None:
        dealt = tuple((*column, new) for column, new in zip(columns, reserve, strict=False))
        return state._replace(columns=dealt + columns[len(dealt) :], reserve=())

    source, depth = state.find(card)
    group: Cards = (card,)
    if source.area is Area.COLUMN:
        group = columns[source.slot][depth:]
        columns = _with(columns, source.slot, columns[source.slot][:depth])
        if depth and hidden[source.slot] == depth:
            hidden = _with(hidden, source.slot, depth - 1)
    elif source.area is Area.CELL:
        cells = _with(cells, source.slot, None)
    else:
        foundations = _with(foundations, source.slot, _home_base(card))

    area, slot = destination(state, move)
    if area is Area.COLUMN:
        columns = _with(columns, slot, columns[slot] + group)
    elif area is Area.CELL:
        cells = _with(cells, slot, card)
    else:
        foundations = _with(foundations, slot, card)
    return State(variant, columns, hidden, foundations, cells, reserve)


def _with(items: tuple[_Item, ...], slot: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:slot], item, *items[slot + 1 :])


def shifts_whole_column(state: State, move: Move) -> bool:
    """Whether a legal move only carries an entire column to an empty one."""
    if move.card is None or move.area is not Area.COLUMN or state.columns[move.slot or 0]:
        return False
    source, depth = state.find(move.card)
    return source.area is Area.COLUMN and depth == 0
