"""The worker's child process on a desktop, from both ends of its standard streams.

`multiprocessing` would bring sockets, and a further process of 12 MiB that tracks nothing.
"""

import os
import pickle
import signal
import sys
import time
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any

from game.solver.worker import BEAT_SECONDS, SERVE_JOBS

# A long search leaves a large heap behind, so its process makes way for a fresh one.
_RETIRE_AFTER_SECONDS = 1.5
_SWITCH_SECONDS = 0.0005  # how long a search keeps a message waiting, at each read or write
_SERVE = "import sys; sys.path[:] = sys.argv[1:]; from game.solver.child import serve; serve()"


class _Channel:
    """Messages over two streams. Threads do the waiting, since Windows cannot poll a pipe.

    They pass on only bytes: unpickling imports modules, which is left to the caller's thread.
    """

    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._arrived: SimpleQueue[bytes] = SimpleQueue()  # an empty message ends either queue
        self._to_send: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._read, args=[incoming], daemon=True).start()
        Thread(target=self._write, args=[outgoing], daemon=True).start()

    def send(self, message: Any) -> None:
        self._to_send.put(pickle.dumps(message))

    def recv(self) -> Any:
        """Raises EOFError if the other end has gone."""
        return pickle.loads(self._arrived.get())

    def poll(self) -> bool:
        return not self._arrived.empty()

    def _read(self, stream: IO[bytes]) -> None:
        with suppress(OSError, EOFError, pickle.UnpicklingError), stream:
            while True:
                self._arrived.put(pickle.load(stream))
        self._arrived.put(b"")
        self._to_send.put(b"")

    def _write(self, stream: IO[bytes]) -> None:
        with suppress(OSError), stream:
            while message := self._to_send.get():
                pickle.dump(message, stream)
                stream.flush()


class ChildProcess(_Channel):
    def __init__(self) -> None:
        import subprocess  # which the child itself is spared

        frozen = getattr(sys, "frozen", False)
        # Without `site`, nothing that the system adds to Python's start can print into the pipe.
        arguments = [SERVE_JOBS] if frozen else ["-S", "-c", _SERVE, *sys.path]
        self._process = subprocess.Popen(
            [sys.executable, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if sys.__stderr__ else subprocess.DEVNULL,
        )
        assert self._process.stdout and self._process.stdin
        super().__init__(self._process.stdout, self._process.stdin)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()


def serve() -> None:
    """Any new message cancels the job in hand. So does the parent's death."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.setswitchinterval(_SWITCH_SECONDS)
    _give_way()
    parent = _Channel(_taken_stream(0, "rb"), _taken_stream(1, "wb"))
    next_beat = 0.0

    def cancelled() -> bool:
        nonlocal next_beat
        if (now := time.monotonic()) >= next_beat:
            next_beat = now + BEAT_SECONDS
            parent.send(None)
        return parent.poll()

    with suppress(EOFError):
        while True:
            if message := parent.recv():
                ticket, function, arguments = message
                started = time.monotonic()
                result = function(*arguments, cancelled=cancelled)
                retiring = time.monotonic() - started > _RETIRE_AFTER_SECONDS
                parent.send((ticket, result, retiring))


def _give_way() -> None:
    if sys.platform != "win32":
        os.nice(5)
    if sys.platform == "linux":
        with suppress(OSError):  # it keeps its share of time, but gives way to a waking frame
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def _taken_stream(descriptor: int, mode: str) -> IO[bytes]:
    """A standard stream, out of the reach of a job that prints."""
    stream = os.fdopen(os.dup(descriptor), mode)
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    return stream
