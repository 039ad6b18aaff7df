"""The program's entry point."""

import io
import os
import sys
from collections.abc import Sequence

from game.cli.arguments import parse
from game.cli.sources import UsageError, complain
from game.rules.errors import RulesError


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False) and sys.argv[1:2] and sys.argv[1].startswith("-"):
        # The executable is also what multiprocessing starts, with options of its own.
        import multiprocessing

        multiprocessing.freeze_support()
    _prepare_streams()
    try:
        options = parse(sys.argv[1:] if argv is None else argv)
        # Imported late: only the window loads pygame, and it needs none of the printing.
        if options.command in (None, "play"):
            from game.cli.window import open_window

            return open_window(options)
        from game.cli.commands import COMMANDS

        status = COMMANDS[options.command](options)
        sys.stdout.flush()
    except (UsageError, RulesError) as error:
        complain(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has all that it wants
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        complain(str(error))
        return 1
    return status


def _prepare_streams() -> None:
    """A windowed program on Windows has no streams; it borrows the console that started it."""
    target = os.devnull
    if sys.platform == "win32" and not (sys.stdout and sys.stderr):
        import ctypes

        parent_process = -1
        if ctypes.windll.kernel32.AttachConsole(parent_process):
            target = "CONOUT$"
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name) or open(target, "w")  # noqa: SIM115, PTH123 - lives until exit
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
        setattr(sys, name, stream)
