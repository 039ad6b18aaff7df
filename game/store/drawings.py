"""The pixels of what earlier launches drew, since reading them is far quicker than drawing."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from zlib import adler32, crc32

from game.store.schema import check

DRAWINGS_FILE = "drawings-1.cache"  # another version takes another name
MOST_BYTES = 8_000_000
_TABLE = "CREATE TABLE IF NOT EXISTS drawings (name INTEGER UNIQUE, checksum INTEGER, pixels BLOB)"
_ADD = "REPLACE INTO drawings (name, checksum, pixels) VALUES (?, ?, ?)"
_DROP_OLDEST = f"""DELETE FROM drawings WHERE rowid IN (
    SELECT rowid FROM (
        SELECT rowid, sum(length(pixels)) OVER (ORDER BY rowid DESC) AS total FROM drawings
    ) WHERE total > {MOST_BYTES})"""


class Drawings:
    """Pixels go by their whole SVG document, so none is ever stale. No method raises."""

    def __init__(self, home: Path) -> None:
        self._path = home / DRAWINGS_FILE
        self._new: dict[bytes, bytes] = {}
        self._reading: sqlite3.Connection | None = None
        with suppress(sqlite3.Error):
            self._reading = sqlite3.connect(self._path, timeout=0)

    def find(self, document: bytes) -> bytes | None:
        query = "SELECT checksum, pixels FROM drawings WHERE name = ?"
        with suppress(sqlite3.Error, UnicodeDecodeError):  # SQLite's message may quote the damage
            rows = self._reading.execute(query, [crc32(document)]) if self._reading else ()
            for checksum, pixels in rows:
                if isinstance(pixels, bytes) and checksum == _checksum(document, pixels):
                    return pixels
        return None

    def add(self, document: bytes, pixels: bytes) -> None:
        self._new[document] = pixels

    def close(self) -> None:
        if self._reading:
            self._reading.close()

    def write(self) -> None:
        """Keep those that were added. A file that is damaged or busy is thrown away."""
        rows = [(crc32(each), _checksum(each, new), new) for each, new in self._new.items()]
        if not rows:
            return
        try:
            with closing(sqlite3.connect(self._path, timeout=0)) as connection, connection:
                connection.execute("PRAGMA synchronous = OFF")  # or the saves would wait for it
                check(connection)
                connection.execute(_TABLE)
                connection.executemany(_ADD, rows)
                connection.execute(_DROP_OLDEST)
        except (sqlite3.Error, UnicodeDecodeError):
            with suppress(OSError):
                self._path.unlink()


def _checksum(document: bytes, pixels: bytes) -> int:
    """It also tells apart two documents with one name."""
    return crc32(pixels, adler32(document))
