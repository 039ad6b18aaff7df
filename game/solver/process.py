"""Runs searches in a child process, so that they never hold up their caller.

A job's checks of `cancelled` are also its heartbeat: a worker that falls silent is replaced.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import Any, Protocol

from game.solver.worker import BEAT_SECONDS, Job, Result

_MOST_CRASHES = 3
_SILENT_SECONDS = 3.0  # and as much again for each earlier try, in case the machine is just slow
_STARTING_SECONDS = 5.0  # further, before a new process's first beat


class Pipe(Protocol):
    def send(self, message: Any, /) -> None: ...
    def recv(self) -> Any: ...
    def poll(self) -> bool: ...
    def close(self) -> None: ...


class Worker:
    """One child process, started when first needed and again if it dies or hangs.

    Jobs run one at a time, in order; a background job gives way to any other, and any job to an
    urgent one, and then starts over.
    """

    def __init__(self, start_child: Callable[[], Pipe] | None = None, patience: float = 1) -> None:
        """Closing the pipe that `start_child` gives must end the child.

        `patience` multiplies the time for which the child may be silent.
        """
        self._patience = patience
        self._start_child = start_child or _start_process
        self._jobs: list[Job[Any]] = []
        self._running: Job[Any] | None = None
        self._ticket = 0
        self._child: Pipe | None = None
        self._silence = self._polled = 0.0

    def submit(
        self, function: Callable[..., Result], *arguments: object, background: bool = False
    ) -> Job[Result]:
        """Queue a job. Nothing happens until `poll`."""
        self._jobs.append(job := Job(function, arguments, background))
        return job

    def poll(self) -> bool:
        """Collect an answer and start the next job, without waiting. True if a job ended."""
        if not self._jobs:
            return False
        try:
            self._collect()
            self._dispatch()
            self._check_pulse()
        except (OSError, EOFError):
            self._recover()
        ended = any(job.done for job in self._jobs)
        self._jobs = [job for job in self._jobs if not job.done and not job.cancelled]
        return ended

    def close(self) -> None:
        if self._child:
            self._child.close()
        self._child = self._running = None

    def _collect(self) -> None:
        while self._running and self._child and self._child.poll():
            self._silence = 0.0
            self._running.signs_of_life += 1
            if not (answer := self._child.recv()):
                continue
            ticket, result, retiring = answer
            if ticket == self._ticket:
                self._running.result = result
                self._running.done = True
                self._running = None
            if retiring:
                self.close()

    def _dispatch(self) -> None:
        waiting = (job for job in self._jobs if not job.done and not job.cancelled)
        job = min(waiting, key=lambda job: (not job.urgent, job.background), default=None)
        if job is self._running:
            return
        self._running = job
        self._ticket += 1
        if job:
            job.signs_of_life += 1
        if not self._child:
            self._child = self._start_child()
            self._silence = -_STARTING_SECONDS
        self._child.send(job and (self._ticket, job.function, job.arguments))

    def _check_pulse(self) -> None:
        before = self._polled
        self._polled = time.monotonic()
        if self._running:
            # A gap in our own polling, such as a laptop's sleep, is not the worker's silence.
            self._silence += min(self._polled - before, BEAT_SECONDS)
            if self._silence > _SILENT_SECONDS * self._patience * (1 + self._running.crashes):
                self._recover()

    def _recover(self) -> None:
        if job := self._running:
            job.crashes += 1
            job.done = job.crashes >= _MOST_CRASHES
        self.close()


def _start_process() -> Pipe:
    from game.solver.child import ChildProcess  # the first frame needs none, and a browser has none

    return ChildProcess()
