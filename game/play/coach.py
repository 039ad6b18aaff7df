"""Keeps watch over a solo game: its status, the hint asked for, and the way back."""

import time
from collections.abc import Generator

from game.play.advisor import Advisor, Hint, TurningPoint
from game.play.session import Session
from game.rules.state import State
from game.rules.status import Status, status_in_steps
from game.solver.solve import Verdict
from game.solver.worker import Runner

_HINT_PATIENCE_SECONDS = 1.5
_STATUS_SLICE_SECONDS = 0.002


class StatusWatch:
    """A position's status, worked out a slice at a time so that no frame is late."""

    def __init__(self) -> None:
        self.status = Status.PLAYING
        self._search: Generator[None, None, Status] | None = None

    def look_at(self, state: State) -> None:
        self.status, self._search = Status.PLAYING, status_in_steps(state)
        self.advance()

    def advance(self) -> bool:
        """True when the status has just been settled."""
        if self._search is None:
            return False
        deadline = time.perf_counter() + _STATUS_SLICE_SECONDS
        try:
            while True:
                next(self._search)
                if time.perf_counter() > deadline:
                    return False
        except StopIteration as finished:
            self.status, self._search = finished.value, None
            return True


class Coach:
    """Ask it something, call `update` every step, and collect the answer when it is ready."""

    def __init__(self, session: Session, runner: Runner) -> None:
        self.advisor = Advisor(runner)
        self._session = session
        self._waited: float | None = None
        self._turning: TurningPoint | None = None
        self._settled_on: State | None = None  # nothing is left to find out there

    @property
    def verdict(self) -> Verdict | None:
        return self.advisor.verdict(self._session.state)

    @property
    def hint_pending(self) -> bool:
        return self._waited is not None

    @property
    def thinking(self) -> bool:
        return self.hint_pending or self._turning is not None

    def position_changed(self) -> None:
        self._waited = self._turning = self._settled_on = None
        session = self._session
        if session.played:
            self.advisor.moved(session.states[session.played - 1], session.state)

    def drop_questions(self) -> None:
        self._waited = self._turning = None

    def ask_for_hint(self) -> None:
        self._waited, self._turning = self._waited or 0.0, None

    def ask_for_way_back(self) -> None:
        states = self._session.states[: self._session.played + 1]
        self._waited, self._turning = None, TurningPoint(states, self.advisor.verdict)

    def update(self, seconds: float) -> None:
        session = self._session
        if self._waited is not None:
            self._waited += seconds
        if self._settled_on is session.state and not self._turning:
            return
        if question := self._turning and self._turning.question():
            self.advisor.judge(question)
        else:
            unproved = [session.start] if session.winnable is None else []
            self.advisor.work_on([session.state, *unproved])
        if session.winnable is None:
            if self.verdict is Verdict.WON or self.advisor.verdict(session.start) is Verdict.WON:
                session.winnable = True
            elif self.advisor.verdict(session.start) is Verdict.LOST:
                session.winnable = False
        self._settled_on = None if self.advisor.busy or question else session.state

    def take_hint(self) -> Hint | None:
        if self._waited is None:
            return None
        patient = self._waited < _HINT_PATIENCE_SECONDS
        if hint := self.advisor.hint(self._session.state, patient=patient):
            self._waited = None
        return hint

    def take_way_back(self) -> TurningPoint | None:
        found = self._turning
        if found is None or found.question():
            return None
        self._turning = None
        return found
