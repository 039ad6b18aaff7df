"""Every game that had a move, with its record."""

import sqlite3
import time
from dataclasses import replace
from typing import NamedTuple

from game.play.recording import resumed_session, saved_record, shared_record
from game.play.session import Identity, Session
from game.rules.reader import read_text
from game.rules.variants import Variant
from game.store import results
from game.store.database import Database


class Entry(NamedTuple):
    """A line of the history. `rival` and `outcome` are set for a race."""

    id: str
    game: str
    deal: str | None
    updated: float
    won: bool
    score: int
    moves: int
    seconds: float
    aided: bool
    rival: str | None
    outcome: str | None


UNFINISHED = "unfinished"  # the outcome of a race that is under way or was cut short
_ENTRY = ", ".join(Entry._fields)


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    def keep(self, session: Session) -> None:
        """Store the solo game now on the table; any other deal of that game has been left."""
        with self._database.writing() as connection:
            identity = self._next_identity(connection, session)
            if session.turns:
                _put(connection, replace(session, identity=identity))
            results.leave_others(connection, session)
            results.note(connection, session)
        if session.turns:
            session.identity.name, session.identity.revision = identity.name, identity.revision

    def adopt(self, session: Session, successor: Session) -> None:
        """Make sure of a game found in a save file that `successor` is about to replace."""
        with self._database.writing() as connection:
            query = "SELECT revision, record FROM games WHERE id = ?"
            row = connection.execute(query, (session.identity.name,)).fetchone()
            behind = row is None or row[0] <= session.identity.revision
            if session.turns and behind and (row is None or row[1] != saved_record(session).text()):
                _put(connection, session)
                results.note(connection, session)
                results.leave_others(connection, successor)

    def keep_race(self, mine: Session, theirs: Session, outcome: str) -> None:
        with self._database.writing() as connection:
            name = mine.identity.name
            if mine.turns:
                _put(connection, mine)
                connection.execute(
                    "UPDATE games SET rival = ?, outcome = ?, rival_record = ? WHERE id = ?",
                    (theirs.player, outcome, shared_record(theirs).text(), name),
                )
            if outcome != UNFINISHED:
                row = (name, mine.variant.key, outcome)
                connection.execute("INSERT OR REPLACE INTO races VALUES (?, ?, ?)", row)

    def count(self) -> int:
        with self._database.reading() as connection:
            return int(connection.execute("SELECT count(*) FROM games").fetchone()[0])

    def page(self, first: int, size: int) -> list[Entry]:
        """Newest first."""
        query = f"SELECT {_ENTRY} FROM games ORDER BY updated DESC LIMIT ? OFFSET ?"
        with self._database.reading() as connection:
            return [Entry(*row) for row in connection.execute(query, (size, first))]

    def session(self, name: str) -> Session | None:
        return self._load("SELECT record FROM games WHERE id = ?", name)

    def rival_session(self, name: str) -> Session | None:
        return self._load("SELECT rival_record FROM games WHERE id = ?", name)

    def one_step_on(self, identity: Identity) -> Session | None:
        """The version after this one, if a crash came between the history and the save file."""
        query = "SELECT record FROM games WHERE id = ? AND revision = ?"
        return self._load(query, identity.name, identity.revision + 1)

    def best_win(self, variant: Variant) -> Session | None:
        """The fastest win, an unaided one if there is any."""
        query = """SELECT record FROM games WHERE game = ? AND won = 1 AND seconds > 0
                   ORDER BY aided, seconds LIMIT 1"""
        return self._load(query, variant.key)

    def _load(self, query: str, *values: object) -> Session | None:
        with self._database.reading() as connection:
            row = connection.execute(query, values).fetchone()
        return resumed_session(read_text(row[0])) if row and row[0] else None

    @staticmethod
    def _next_identity(connection: sqlite3.Connection, session: Session) -> Identity:
        """A game forks rather than overwrite a win, or what another copy has played since."""
        known = session.identity
        query = "SELECT revision, won FROM games WHERE id = ?"
        row = connection.execute(query, (known.name,)).fetchone()
        if row and (row[0] > known.revision or (row[1] and not session.state.won)):
            return Identity(revision=1)
        return Identity(known.name, known.revision + 1)


def _put(connection: sqlite3.Connection, session: Session) -> None:
    connection.execute(
        "INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, ?, NULL)",
        (
            session.identity.name,
            session.identity.revision,
            session.variant.key,
            None if session.deal is None else str(session.deal),  # 20 digits overflow INTEGER
            time.time(),
            session.state.won,
            session.state.score,
            session.played,
            session.seconds,
            bool(session.aids),
            saved_record(session).text(),
        ),
    )
