"""The position that a record's board gives, in place of a deal's number."""

from game.i18n import tr
from game.rules.board import BoardReader, is_unknown, words
from game.rules.cards import Cards
from game.rules.columns import arranged, too_few_columns
from game.rules.errors import RecordError, on_line, quote
from game.rules.move_lists import Line
from game.rules.overlapping_rows import rows_and_piles
from game.rules.sections import Sections
from game.rules.state import State, Variant


def read_board(sections: Sections, variant: Variant, allow_unknown: bool) -> tuple[State, Cards]:
    """With the cards that stand in for each `??`."""
    piles = sections.keyed
    if variant.rows:
        columns, unkeyed = rows_and_piles(sections, variant)
        piles = piles | unkeyed
    else:
        columns = arranged(sections, variant)
    reader = BoardReader(variant)
    parts = {
        "foundations": reader.foundations,
        "freecells": reader.cells,
        "stock": reader.stock,
        "waste": reader.waste,
        "redeals": reader.redeals,
    }
    lines = [(*line, reader.column) for line in columns]
    lines += [(*piles[key], read) for key, read in parts.items() if key in piles]
    if sorted(columns, key=_line_number) == columns:  # labels may put them in another order
        lines.sort(key=_line_number)
    for number, text, read in lines:
        with on_line(number):
            read(text)
    for stray, key, text in sections.stray_cards:
        if reader.lacks(text):
            raise RecordError(
                tr(
                    "line {number}: {key} holds cards of the board; write ':', 'Stock:', 'Waste:' "
                    "or 'Freecells:' before them",
                    number=stray,
                    key=quote(key),
                )
            )
    if not lines:
        number = sections.keyed.get("game", (1, ""))[0]
        raise RecordError(
            tr("line {number}: the record has no 'Deal:' line and no board", number=number)
        )
    doubts = [number for number, text, _ in lines if any(map(is_unknown, words(text)))]
    if doubts and not allow_unknown:
        raise RecordError(
            tr(
                "line {number}: '??' is an unknown card, and this needs every card; only the "
                "command 'bering coach' takes such a board",
                number=min(doubts),
            )
        )
    with on_line(max(map(_line_number, lines))):
        state, unknown = reader.whole_state()
        if variant.rows and not _is_save(sections):
            _check_left_out(state, names_stock="stock" in piles)
    if not variant.rows and 0 < len(columns) < variant.columns:
        sections.remarks.append(_remark_on_short_board(state, columns))
    return state, unknown


def _line_number(line: tuple[int, *tuple[object, ...]]) -> int:
    return line[0]


def _is_save(sections: Sections) -> bool:
    """A save holds the board that was played, which an earlier release may have let pass."""
    return "format" in sections.keyed and "id" in sections.notes


def _check_left_out(state: State, *, names_stock: bool) -> None:
    """A board in rows leaves out removed cards, so a forgotten one could pass for such a card.

    One with less than half the deck may be composed, and need not follow from any play.
    """
    held = {card for pile in (*state.columns, state.stock, state.waste) for card in pile}
    left_out = tuple(card for card in state.variant.deck if card not in held)
    if 0 < len(left_out) <= len(held):
        state.variant.check_left_out(state, left_out, names_stock=names_stock)


def _remark_on_short_board(state: State, columns: list[Line]) -> str:
    """The last columns may be left out of a game under way, if all columns play alike."""
    variant = state.variant
    all_there = sum(map(len, state.columns)) in (len(variant.plan), len(variant.deck))
    if (all_there and not state.home) or not variant.columns_alike(state):
        raise too_few_columns(columns[-1][0], len(columns), variant)
    return tr(
        "the board has {count} of {columns} columns, so the last are left empty",
        count=len(columns),
        columns=variant.columns,
    )
