"""The bundled lists of deal numbers: a format line, then a name and its numbers on each line."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from game.resources import ASSETS

STARTERS = ASSETS / "deals" / "starters.txt"
DAILY = ASSETS / "deals" / "daily-1.txt"

_FORMAT_LINE = "Format: 1"
_NUMBERS_A_LINE = 8


@cache
def read_lists(path: Path) -> Mapping[str, Sequence[int]]:
    """Each name's numbers in order. A name may continue over many lines."""
    format_line, *lines = path.read_text(encoding="ascii").splitlines()
    if format_line != _FORMAT_LINE:
        raise ValueError(f"{path.name} does not start with '{_FORMAT_LINE}'")
    lists: dict[str, list[int]] = {}
    for line in lines:
        name, _, numbers = line.partition(":")
        lists.setdefault(name, []).extend(map(int, numbers.split()))
    return lists


def write_lists(path: Path, lists: Mapping[str, Sequence[int]]) -> None:
    lines = [_FORMAT_LINE]
    for name, numbers in lists.items():
        for first in range(0, len(numbers), _NUMBERS_A_LINE):
            row = numbers[first : first + _NUMBERS_A_LINE]
            lines.append(f"{name}: {' '.join(map(str, row))}")
    path.write_text("\n".join(lines) + "\n", encoding="ascii", newline="\n")
    read_lists.cache_clear()
