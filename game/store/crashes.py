"""The log of an unexpected error."""

import platform
import tempfile
import traceback
from pathlib import Path

from game import __version__
from game.store.files import unused_name, write_atomically


def log_crash(folder: Path, error: BaseException, record: str = "") -> Path | None:
    """Write the log in the data folder or else a temporary one. None if neither works."""
    report = (
        f"Bering Solitaire {__version__}, Python {platform.python_version()}, "
        f"{platform.platform()}\n\n{''.join(traceback.format_exception(error))}\n{record}"
    )
    for place in (folder / "logs", None):
        try:
            path = unused_name((place or Path(tempfile.gettempdir())) / "bering.log", "error")
            write_atomically(path, report.encode(errors="replace"))
        except OSError:
            continue
        return path
    return None
