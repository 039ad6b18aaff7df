"""Opening the history database: its schema, its version, and what happens when it is damaged."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.store.files import NewerDataError, set_aside, unused_name

# Entry n takes the schema from version n to n + 1. Add to the end; never edit one.
MIGRATIONS = (
    (
        """CREATE TABLE games (
            id TEXT PRIMARY KEY, revision INTEGER NOT NULL, game TEXT NOT NULL, deal TEXT,
            updated REAL NOT NULL, won INTEGER NOT NULL, score INTEGER NOT NULL,
            moves INTEGER NOT NULL, seconds REAL NOT NULL, aided INTEGER NOT NULL,
            rival TEXT, outcome TEXT, record TEXT NOT NULL, rival_record TEXT)""",
        "CREATE INDEX games_by_time ON games (updated)",
        "CREATE INDEX games_by_speed ON games (game, won, aided, seconds)",
        # One row a deal, however many attempts there were, so that each counts once.
        """CREATE TABLE results (
            game TEXT NOT NULL, start TEXT NOT NULL, outcome TEXT NOT NULL, decided REAL NOT NULL,
            aided INTEGER NOT NULL, winnable INTEGER, seconds REAL, moves INTEGER, daily TEXT,
            PRIMARY KEY (game, start)) WITHOUT ROWID""",
        "CREATE INDEX results_open ON results (game) WHERE outcome = 'open'",
        "CREATE TABLE races (id TEXT PRIMARY KEY, game TEXT NOT NULL, outcome TEXT NOT NULL)",
    ),
)
VERSION = len(MIGRATIONS)

# Short, because the save file waits while another copy of the game holds the lock.
_LOCK_SECONDS = 0.25
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Database:
    """Connections are short-lived, so threads and other copies of the game can share the file."""

    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self.path = path
        self._tell = tell

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Reads an empty database if there is none yet, without making one."""
        with self._connection(self.path if self.path.exists() else ":memory:") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._connection(self.path) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection
            connection.execute("COMMIT")

    def inspect(self) -> None:
        """Find damage now, rather than when the player opens an old game."""
        with self.reading() as connection:
            if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise _DamageError

    def back_up(self) -> Path:
        backup = unused_name(self.path, "backup")
        with self.reading() as connection, closing(sqlite3.connect(backup)) as copy:
            connection.backup(copy)
        return backup

    @contextmanager
    def _connection(self, target: Path | str) -> Iterator[sqlite3.Connection]:
        try:
            with closing(
                sqlite3.connect(target, timeout=_LOCK_SECONDS, isolation_level=None)
            ) as connection:
                _migrate(connection)
                yield connection
        except sqlite3.DatabaseError as error:
            if _is_damage(error) and self.path.exists():
                self._tell(set_aside(self.path, "The history"))
            raise


class _DamageError(sqlite3.DatabaseError):
    pass


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    mangled = (
        "no such table",
        "no such column",
        "no such index",
        "table ",
        "unsupported file format",
        "Could not decode",
    )
    return isinstance(error, _DamageError) or code in _DAMAGE or str(error).startswith(mangled)


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerDataError("The history")
    if version < 0:
        raise _DamageError
    return version


def _migrate(connection: sqlite3.Connection) -> None:
    if _version(connection) == VERSION:
        return
    connection.execute("BEGIN IMMEDIATE")
    for statements in MIGRATIONS[_version(connection) :]:  # another copy may have come first
        for statement in statements:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {VERSION}")
    connection.execute("COMMIT")
