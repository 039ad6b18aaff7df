"""Jobs, and the runners that do them: at once here, or in the child process of `process.py`.

A job is a module-level function that takes a `cancelled` keyword and checks it often.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

Result = TypeVar("Result")

BEAT_SECONDS = 0.25  # between a busy worker's signs of life
SERVE_JOBS = "--serve-jobs"  # an executable starts its worker as itself, with this argument


@dataclass(eq=False)
class Job(Generic[Result]):
    """A job on which the worker keeps dying or hanging is `done` with a `result` of None."""

    function: Callable[..., Result]
    arguments: tuple[object, ...]
    background: bool = False
    urgent: bool = False  # it goes before all others, where there is a queue
    done: bool = False
    result: Result | None = None
    cancelled: bool = False
    crashes: int = 0
    signs_of_life: int = 0  # one as a worker takes it up, and more while it runs

    @classmethod
    def finished(cls, result: Result) -> Job[Result]:
        return cls(lambda: result, (), done=True, result=result)

    def cancel(self) -> None:
        self.cancelled = True


class Runner(Protocol):
    def submit(
        self, function: Callable[..., Result], *arguments: object, background: bool = False
    ) -> Job[Result]: ...

    def poll(self) -> bool: ...

    def close(self) -> None: ...


class InlineRunner:
    """Does each job at once, in this process. It has no spare time, so background jobs wait."""

    def submit(
        self, function: Callable[..., Result], *arguments: object, background: bool = False
    ) -> Job[Result]:
        if background:
            return Job(function, arguments, background)
        return Job.finished(function(*arguments, cancelled=None))

    def poll(self) -> bool:
        return False

    def close(self) -> None:
        pass
