"""A race with all that it needs to go on: a bot to think, a clock to pause, or a server."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

from game.play.session import Session
from game.race.client import OnlineRace
from game.race.local import LocalRace, ghost_steps
from game.race.view import Phase, Race, RaceView, Side
from game.solver.bot.levels import Level
from game.solver.bot.run import Step, play_out
from game.solver.worker import Job, Runner


class Match(Protocol):
    can_pause: bool

    @property
    def race(self) -> Race | None:
        """None while the rival is not ready."""

    def view(self) -> RaceView: ...
    def invitations(self) -> list[str]: ...
    def tick(self, seconds: float) -> None: ...
    def rematch(self) -> None: ...
    def close(self) -> None: ...


class LocalMatch:
    """Against a bot or a ghost. Time passes only by `tick`, so the race pauses with the game."""

    can_pause = True

    def __init__(
        self, name: str, rival: str, prepare: Callable[[], tuple[Session, Job[list[Step]]]]
    ) -> None:
        self._name, self._rival, self._prepare = name, rival, prepare
        self._now, self._round = 0.0, 1
        self._race: Race | None = None
        self._session, self._script = prepare()

    @classmethod
    def with_bot(
        cls, name: str, level: Level, deal: Callable[[], Session], runner: Runner
    ) -> "LocalMatch":
        def prepare() -> tuple[Session, Job[list[Step]]]:
            session = deal()
            return session, runner.submit(play_out, session.start, level, random.getrandbits(32))

        return cls(name, f"{level.value.capitalize()} bot", prepare)

    @classmethod
    def with_ghost(cls, name: str, ghost: Session) -> "LocalMatch":
        turns = ghost.turns[: ghost.played]
        steps = ghost_steps(ghost.moves, [turn.seconds for turn in turns])
        rival = f"{ghost.player}'s ghost" if ghost.player not in ("", name) else "Ghost"
        return cls(name, rival, lambda: (ghost, Job.finished(steps)))

    @property
    def race(self) -> Race | None:
        if self._race is None and self._script.result is not None:
            start, deal = self._session.start, self._session.deal
            self._race = LocalRace(
                start, deal, self._name, self._rival, self._script.result, lambda: self._now
            )
        return self._race

    def view(self) -> RaceView:
        if race := self.race:
            return replace(race.view(), round=self._round)
        if self._script.done:
            return RaceView(Phase.FAILED, Side(self._name), notice="The bot could not be started.")
        return RaceView(Phase.CONNECTING, Side(self._name), notice="The bot is getting ready.")

    def invitations(self) -> list[str]:
        return []

    def tick(self, seconds: float) -> None:
        self._now += seconds

    def rematch(self) -> None:
        self._round += 1
        self._race = None
        self._session, self._script = self._prepare()

    def close(self) -> None:
        self._script.cancel()


@dataclass
class OnlineMatch:
    """`invite` gives the invitations for a room's code; `stop` ends a server hosted for it."""

    race: OnlineRace
    invite: Callable[[str], list[str]] = lambda code: []
    stop: Callable[[], None] = lambda: None
    can_pause = False

    def view(self) -> RaceView:
        return self.race.view()

    def invitations(self) -> list[str]:
        code = self.view().code
        return self.invite(code) if code else []

    def tick(self, seconds: float) -> None:
        """The server keeps the clock."""

    def rematch(self) -> None:
        self.race.rematch()

    def close(self) -> None:
        self.race.leave()
        self.stop()
