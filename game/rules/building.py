"""The rules shared by the games that build on columns, with any foundations and free cells."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, TypeVar

from game.i18n import Text, tr, trc, trn
from game.i18n.lists import one_of
from game.rules.cards import ACE, DECK, KING, Card, Cards, card_of
from game.rules.piles import COLUMN, DEAL, WASTE, Area, Lie, Move, Pile, Place, Spot
from game.rules.state import Fit, Namer, State, Variant

_Item = TypeVar("_Item")
_ALREADY = {
    COLUMN: tr("the {card} is already in that column"),
    Area.FOUNDATION: tr("the {card} is already home"),
    Area.CELL: tr("the {card} is already in a free cell"),
}
_TAKES_NO_CARD = {
    Area.STOCK: tr("no card is put on the stock in {game}"),
    Area.WASTE: tr("no card is put on the waste in {game}"),
    Area.REMOVED: tr("no card is removed in {game}"),
}
# Translators: Written small on an empty free cell.
_FREE = trc("empty free cell", "Free")


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Building(Variant):
    """A game whose cards are built on one another in columns."""

    no_run: ClassVar[Text] = tr("the cards on the {card} are not a run")

    foundations: int = 4
    run: Fit | None = None  # what holds cards together as they move; None if anything may ride
    take_back: bool = False
    kings_only: bool = True

    # What a family may add.

    def stock_places(self) -> dict[Pile, Place]:
        return {}

    def deal_refusal(self, state: State) -> str | None:
        return tr("there is no stock")

    def dealt(self, state: State) -> State:
        return state

    def most_carried(self, state: State, onto_empty: bool) -> int:
        return len(self.deck)

    def may_send_home_early(self, source: Pile) -> bool:
        """Whether taking a card from a pile leaves the rest of it as useful as before."""
        return True

    # The interface.

    @cached_property
    def places(self) -> Mapping[Pile, Place]:
        king = card_of(KING, 0).index if self.kings_only else ""
        places = {Pile(COLUMN, x): Place(x, 0, Lie.DOWN, king) for x in range(self.columns)}
        places |= self.stock_places()
        places |= {Pile(Area.CELL, x): Place(x, -1, sign=_FREE) for x in range(self.cells)}
        for slot in range(self.foundations):
            x = max(self.cells, self.columns - self.foundations) + slot
            places[Pile(Area.FOUNDATION, slot)] = Place(x, -1, sign=card_of(ACE, 0).index)
        return places

    def proposals(self, state: State) -> Iterator[Move]:
        ends = [pile[-1] for pile in (*state.columns, state.waste) if pile]
        if state.stock or state.waste:
            yield DEAL
        for card in (*ends, *state.cells):
            if card and _home_base(card) in state.foundations:
                yield Move(card, Area.FOUNDATION)
        free = self._free_cards(state)
        starters = DECK[-4:] if self.kings_only else DECK
        for slot, column in enumerate(state.columns):
            for card in self.riders[column[-1]] if column else starters:
                if card in free:
                    yield Move(card, COLUMN, slot)
        if None in state.cells:
            yield from (Move(card, Area.CELL) for card in ends)

    def _free_cards(self, state: State) -> set[Card | None]:
        """Those that can leave their places. Passing over the rest is quicker than refusing it."""
        free = {*state.cells, *state.waste[-1:], *(state.foundations if self.take_back else ())}
        run = self.run
        for column, first in zip(state.columns, state.hidden, strict=True):
            if run and column:
                down = first
                first = len(column) - 1
                while first > down and run(column[first], column[first - 1]):
                    first -= 1
            free.update(column[first:])
        return free

    def refusal(self, state: State, move: Move, name: Namer) -> str | None:
        card = move.card
        if card is None:
            return self.deal_refusal(state)
        if move.partner:
            return tr("cards are not paired in {game}", game=self.title)
        if move.source is not None and self.deck is DECK:
            return tr("a move in {game} names no column after '@'", game=self.title)
        source = self.source(state, move)
        pile, depth = source
        if pile.area is Area.STOCK:
            return tr("the {card} is still in the {pile}", card=name(card), pile=self.stock_name)
        if depth < state.face_down(pile):
            return tr("the {card} is face down", card=name(card))
        if move.area not in _ALREADY:
            return _TAKES_NO_CARD[move.area].format(game=self.title)
        if pile.area is move.area and (move.area is not COLUMN or pile.slot == move.slot):
            return _ALREADY[move.area].format(card=name(card))
        load = state.cards(pile)[depth + 1 :]
        carried_alone = pile.area is COLUMN and move.area is not COLUMN
        if not carried_alone and (reason := self.held_back(state, source, name)):
            return reason
        if move.area is COLUMN:
            return self._to_column(state, card, load, move.slot, name)
        arrival = _to_cell if move.area is Area.CELL else _to_foundation
        return arrival(state, card, load, move.slot, name)

    def held_back(self, state: State, spot: Spot, name: Namer) -> str | None:
        area = spot.pile.area
        if area is COLUMN and not self.run:
            return None
        card, *load = state.cards(spot.pile)[spot.depth :]
        if area is COLUMN:
            if self.run and load and not all(map(self.run, load, (card, *load))):
                return self.no_run.format(card=name(card))
            return None
        if area is Area.REMOVED:
            return tr("a finished suit is gone for good")
        if area is Area.FOUNDATION and not self.take_back:
            return tr("cards stay home in {game}", game=self.title)
        if load and area is Area.FOUNDATION:
            return tr(
                "the {card} is under the {cover} on its foundation",
                card=name(card),
                cover=name(load[-1]),
            )
        return (
            tr("the {card} is covered by the {cover}", card=name(card), cover=name(load[-1]))
            if load
            else None
        )

    def _to_column(
        self, state: State, card: Card, load: Cards, slot: int | None, name: Namer
    ) -> str | None:
        if slot is None or not 0 <= slot < len(state.columns):
            return tr("{game} has columns 1 to {count}", game=self.title, count=len(state.columns))
        target = state.columns[slot]
        if not target:
            if self.kings_only and card.rank != KING:
                return tr("only a king goes on an empty column")
        elif not self.fits(card, target[-1]):
            return self.misfit(card, name)
        if load and len(load) >= (most := self.most_carried(state, not target)):
            return trn(
                "there is room to move only {count} at once, not {cards}",
                "there is room to move only {count} at once, not {cards}",
                most,
                cards=len(load) + 1,
            )
        return None

    def misfit(self, card: Card, name: Namer) -> str:
        """Why a card does not go on another: where it does go."""
        places = [tr("the {card}", card=name(base)) for base in self.bases[card]]
        if card.rank == KING or not self.kings_only:
            places.append(tr("an empty column"))
        # Translators: {places} is "the 8♠, the 8♣ or an empty column".
        return tr("the {card} goes only on {places}", card=name(card), places=one_of(places))

    def destination(self, state: State, move: Move) -> Pile:
        if move.slot is not None or move.card is None:
            return Pile(move.area, move.slot or 0)
        if move.area is Area.CELL:
            return Pile(move.area, state.cells.index(None))
        return Pile(move.area, state.foundations.index(_home_base(move.card)))

    def apply(self, state: State, move: Move) -> State:
        card = move.card
        if card is None:
            return self.dealt(state)
        variant, columns, hidden, foundations, cells, stock, waste, redeals, removed = state
        source, depth = self.source(state, move)
        group: Cards = (card,)
        if source.area is COLUMN:
            group = columns[source.slot][depth:]
            columns = changed(columns, source.slot, columns[source.slot][:depth])
            if depth and hidden[source.slot] == depth:
                hidden = changed(hidden, source.slot, depth - 1)
        elif source.area is Area.CELL:
            cells = changed(cells, source.slot, None)
        elif source == WASTE:
            waste = waste[:-1]
        else:
            foundations = changed(foundations, source.slot, _home_base(card))

        area, slot = self.destination(state, move)
        if area is COLUMN:
            columns = changed(columns, slot, columns[slot] + group)
        elif area is Area.CELL:
            cells = changed(cells, slot, card)
        else:
            foundations = changed(foundations, slot, card)
        return State(variant, columns, hidden, foundations, cells, stock, waste, redeals, removed)

    def won(self, state: State) -> bool:
        return not (any(state.columns) or any(state.cells) or state.stock or state.waste)

    def finished(self, state: State) -> frozenset[Spot]:
        tops = enumerate(state.foundations)
        return frozenset(
            Spot(Pile(Area.FOUNDATION, slot), KING - 1) for slot, top in tops if top in DECK[-4:]
        )

    @cached_property
    def dependants(self) -> dict[Card, Cards]:
        """For each card, those that might lean on it, highest first.

        They are its riders and, where a rider can come back from home to carry more, theirs. An
        ace can go home instead, unless it has a load to carry away.
        """
        found: dict[Card, Cards] = {}
        for card in DECK:
            riders = [rider for rider in self.riders[card] if rider.rank != ACE or not self.run]
            further = (found.get(rider, ()) for rider in riders if self.take_back)
            found[card] = tuple(sorted(set(riders).union(*further), reverse=True))
        return found


def building_rules(state: State) -> Building:
    """The rules of a position that is known to be of a building game."""
    assert isinstance(state.variant, Building)
    return state.variant


def changed(items: tuple[_Item, ...], slot: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:slot], item, *items[slot + 1 :])


def _home_base(card: Card) -> Card | None:
    return None if card.rank == ACE else card_of(card.rank - 1, card.suit)


def _to_foundation(
    state: State, card: Card, load: Cards, slot: int | None, name: Namer
) -> str | None:
    if not state.foundations:
        return tr("{game} has no foundations", game=state.variant.title)
    if load:
        return tr(
            "cards go home one at a time, and the {card} is covered by the {cover}",
            card=name(card),
            cover=name(load[0]),
        )
    next_rank = state.home_rank(card.suit) + 1
    if card.rank != next_rank:
        return tr(
            "the {other} must go home before the {card}",
            other=name(card_of(next_rank, card.suit)),
            card=name(card),
        )
    if slot is None:
        return None
    if not 0 <= slot < len(state.foundations):
        return tr("there are foundations 1 to {count}", count=len(state.foundations))
    if state.foundations[slot] == _home_base(card):
        return None
    if card.rank == ACE:
        return tr("an ace needs an empty foundation")
    return tr(
        "the {card} goes home only on the {other}",
        card=name(card),
        other=name(card_of(card.rank - 1, card.suit)),
    )


def _to_cell(state: State, card: Card, load: Cards, slot: int | None, name: Namer) -> str | None:
    if not state.cells:
        return tr("{game} has no free cells", game=state.variant.title)
    if load:
        return tr(
            "a free cell takes one card, and the {card} is covered by the {cover}",
            card=name(card),
            cover=name(load[0]),
        )
    if slot is None:
        return None if None in state.cells else tr("every free cell is taken")
    if not 0 <= slot < len(state.cells):
        return tr("there are free cells 1 to {count}", count=len(state.cells))
    return tr("that free cell is taken") if state.cells[slot] else None
