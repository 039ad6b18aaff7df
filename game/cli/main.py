"""The program's entry point."""

import gc
import io
import os
import sys
from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False) and _served_jobs():
        return 0
    _prepare_streams()
    gc.disable()  # importing makes no garbage, so collecting meanwhile only slows the launch
    try:
        return _run(sys.argv[1:] if argv is None else argv)
    finally:
        gc.enable()


def _served_jobs() -> bool:
    from game.solver.worker import SERVE_JOBS

    if sys.argv[1:] != [SERVE_JOBS]:
        return False
    from game.solver.child import serve

    serve()
    return True


def _run(argv: Sequence[str]) -> int:
    """Imports come after `gc.disable`, and the window is spared those of the commands."""
    from game.cli.arguments import parse
    from game.cli.sources import UsageError, complain
    from game.cli.window import open_window
    from game.rules.errors import RulesError
    from game.store.player import PlayerError

    try:
        options = parse(argv)
        if options.command is None:
            return open_window([], size=options.size, name=options.name)
        if options.command == "play":
            return open_window(options.source, options.game, options.size, options.name)
        from game.cli.commands import COMMANDS
        from game.cli.players import check_name

        gc.enable()
        check_name(options.name)
        status = COMMANDS[options.command](options)
        sys.stdout.flush()
    except (UsageError, RulesError, PlayerError) as error:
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
