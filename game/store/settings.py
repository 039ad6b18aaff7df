"""A player's choices and the computer's, each as versioned JSON."""

import json
import re
from collections import deque
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from game.i18n import tr, trn
from game.play.dealer import ANY, DEAL_KINDS, WINNABLE
from game.play.occasion import Shelf
from game.play.rewards.scales import SCALES, Scale, scales_of
from game.play.rivals import Bot
from game.rules.errors import printable
from game.rules.record import LONGEST_NAME
from game.rules.state import Classic, Variant
from game.rules.variants import VARIANTS
from game.store.designs import BACK, CELEBRATION, TABLE, designs_for
from game.store.files import NewerDataError, set_aside, write_atomically
from game.store.player import PORTRAITS
from game.store.versions import is_damaged

VERSION = 1
# The step from each old version to the next.
MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}

SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 1.8}
TEXT_SIZES = (100, 125, 150, 175, 200)
SMALLEST_WINDOW, LARGEST_WINDOW = 320, 16384
_ONE_SETTING = rb'"\w{1,40}": *("(\\.|[^"\\\n])*"|\w+)(?=\s*[,}])'


@dataclass
class Settings:
    """Each is the player's, unless `COMPUTERS` names it."""

    game: str = "russian"
    deal_kind: str = WINNABLE
    vegas_deal_kind: str = ANY
    klondike_score: str = Scale.CHAINS.value
    spider_score: str = Scale.CHAINS.value
    theme: str = "aurora"
    four_colour: bool = False
    large_print: bool = False
    mark_movable: bool = False
    auto_home: bool = False
    indicator: bool = False
    speed: str = "normal"
    reduced_motion: bool = False
    volume: int = 60
    muted: bool = False
    rumble: bool = True
    taught: bool = False
    name: str = "Player"
    name_asked: bool = False
    portrait: str = PORTRAITS[0]
    player: str = ""  # the folder of whoever played last; "" for the first player
    bot: str = "easy"
    server: str = ""
    width: int = 1280
    height: int = 720
    full_screen: bool = False
    maximised: bool = False
    left_handed: bool = False
    hide_clock: bool = False
    lessons_offered: str = ""  # family names, with spaces between
    editions: str = ""  # the game keys last chosen on game pages, with spaces between
    hide_score: bool = False
    coach: bool = False  # Hint asks the coach, and not the winning line
    music: int = 0  # its volume
    back: str = ""  # of the cards; "" for the table's own
    celebration: str = ""
    tailwind: str = ""  # the keys of the games that have it, with spaces between
    shelf: str = ""  # where the last game played is saved
    storm_game: str = ""  # a game's key; "" mixes them
    storm_music: bool = True
    table_photo: bool = False  # the player's own, in place of the drawn one
    back_photo: bool = False
    click_to_place: bool = False  # a click selects a card, and a second says where it goes
    language: str = ""  # a catalogue's code, or "en"; "" follows the system
    mark_fits: bool = True  # with the card that is pointed at or held
    games_met: str = ""  # the keys of those whose table has been seen, with spaces between
    auto_home_offered: bool = False
    speech: bool = False
    text_size: int = 100  # per cent
    keep_messages: bool = False  # until the next input
    ignore_bounces: bool = False

    @property
    def shown_name(self) -> str:
        """The name that nobody chose follows the language."""
        # Translators: The name of someone who has not given one.
        return tr("Player") if self.name == Settings.name else self.name

    def deal_kind_of(self, variant: Variant) -> str:
        return self.vegas_deal_kind if variant.classic is Classic.VEGAS else self.deal_kind

    def choose_deal_kind(self, variant: Variant, kind: str) -> None:
        if variant.classic is Classic.VEGAS:
            self.vegas_deal_kind = kind
        else:
            self.deal_kind = kind

    def scale_of(self, variant: Variant) -> Scale:
        chosen = {Classic.STANDARD: self.klondike_score, Classic.SPIDER: self.spider_score}
        if variant.classic in chosen:
            return Scale(chosen[variant.classic])
        return scales_of(variant)[0]

    def choose_scale(self, variant: Variant, scale: Scale) -> None:
        if variant.classic is Classic.SPIDER:
            self.spider_score = scale.value
        else:
            self.klondike_score = scale.value


# These stay as they are when another player takes over.
COMPUTERS = (
    "width",
    "height",
    "full_screen",
    "maximised",
    "volume",
    "muted",
    "server",
    "player",
    "speech",
)
PERSONAL = tuple(name for name in asdict(Settings()) if name not in COMPUTERS)

# A value of the right type that fails here may be a later release's, so it is not damage.
_USABLE: dict[str, Callable[[Any], bool]] = {
    "game": lambda key: key in VARIANTS,
    "deal_kind": lambda kind: kind in DEAL_KINDS,
    "vegas_deal_kind": lambda kind: kind in DEAL_KINDS,
    "klondike_score": lambda scale: scale in SCALES[Classic.STANDARD],
    "spider_score": lambda scale: scale in SCALES[Classic.SPIDER],
    "speed": lambda name: name in SPEEDS,
    "bot": lambda name: name in tuple(Bot),
    "volume": lambda percent: 0 <= percent <= 100,
    "text_size": lambda percent: percent in TEXT_SIZES,
    "music": lambda percent: 0 <= percent <= 100,
    "name": lambda name: 0 < len(name) <= LONGEST_NAME and name == printable(name),
    "portrait": lambda name: name in PORTRAITS,
    "shelf": lambda shelf: shelf in tuple(Shelf),
    "server": lambda address: address.isprintable(),
    "width": lambda pixels: 0 < pixels <= LARGEST_WINDOW,
    "height": lambda pixels: 0 < pixels <= LARGEST_WINDOW,
}


def usable(stored: Mapping[str, Any], names: Collection[str]) -> dict[str, Any]:
    """Those of the named settings whose values this release can use."""
    return {
        name: value
        for name, value in stored.items()
        if name in names and type(value) is type(getattr(Settings, name))
        if name not in _USABLE or _USABLE[name](value)
    }


class SettingsFiles:
    """The two files behind one `Settings`."""

    def __init__(
        self, folder: Path, home: Path, tell: Callable[[str], None], settings: Settings
    ) -> None:
        vars(settings).update(asdict(Settings()))
        self._settings = settings
        self._own = SettingsFile(folder / "settings.json", tell, settings, PERSONAL)
        # Until 3.0.0, the first player's file held the computer's settings too.
        self._computers = SettingsFile(
            home / "computer.json", tell, settings, COMPUTERS, home / "settings.json"
        )
        self.both = (self._own, self._computers)

    def peek(self) -> Settings:
        """As far as they can be read, with the usual looks. Nothing is mended."""
        for file in self.both:
            with suppress(OSError, NewerDataError):
                file.load(lambda: 0)
        return self._settings

    def change(self, **changes: object) -> None:
        """Write some of the player's settings at once."""
        self._own.write(changes)

    def change_computers(self, **changes: object) -> None:
        self.peek()
        self._computers.write(changes)


class SettingsFile:
    """Writes only what this copy changed, which keeps another copy's and a later release's."""

    def __init__(
        self,
        path: Path,
        tell: Callable[[str], None],
        settings: Settings,
        names: Collection[str],
        forerunner: Path | None = None,
    ) -> None:
        self._path = path
        self._tell = tell
        self._settings = settings
        self._names = names
        self._forerunner = forerunner  # read for as long as there is no file
        self._noted = self._values()
        self._changes: deque[dict[str, Any]] = deque()  # on their way to the writer's thread
        self._unwritten: dict[str, Any] = {}

    def load(self, stars: Callable[[], int]) -> bool:
        """Take every usable setting from the file. False if it needs mending by `write`."""
        stored, sound = self._read(self._path)
        if self._forerunner and not self._path.exists():
            stored, _ = self._read(self._forerunner)
        stored = usable(stored, self._names)
        for name in stored.keys() & {BACK, TABLE, CELEBRATION}:
            design = designs_for(name).get(stored[name])
            # Stars are counted only if need be, since that opens the history.
            if not design or (design.stars and design.stars > stars()):
                del stored[name]
        vars(self._settings).update(stored)
        self._noted = self._values()
        return sound

    def note_changes(self) -> bool:
        """Whether any setting has changed since the last call."""
        before = self._noted
        self._noted = self._values()
        changes = {name: value for name, value in self._noted.items() if value != before[name]}
        if changes:
            self._changes.append(changes)
        return bool(changes)

    def write(self, more: Mapping[str, object] | None = None) -> None:
        while self._changes:
            self._unwritten |= self._changes.popleft()
        self._unwritten |= more or {}
        stored, sound = self._read(self._path)
        if not sound:
            saved = len(self._noted.keys() & stored.keys())
            self._tell(
                set_aside(
                    self._path,
                    tr("The settings file"),
                    trn("{count:,} setting", "{count:,} settings", saved),
                )
            )
        merged = {"version": VERSION} | self._noted | stored | self._unwritten
        write_atomically(self._path, json.dumps(merged, indent=1).encode())
        self._unwritten = {}

    def _values(self) -> dict[str, Any]:
        return {name: getattr(self._settings, name) for name in self._names}

    def _read(self, path: Path) -> tuple[dict[str, Any], bool]:
        """The settings in the file, known or not, less any damaged; and whether it is sound."""
        try:
            stored, sound = _decode(path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return {}, True
        version = stored.pop("version", None)
        if type(version) is not int or is_damaged(version):
            version = VERSION
            sound = False
        if version > VERSION:
            raise NewerDataError(tr("The settings file"))
        for old, step in MIGRATIONS.items():
            if old >= version:
                stored = step(stored)
        whole = {
            name: value
            for name, value in stored.items()
            if type(value) is type(self._noted.get(name, value))
        }
        return whole, sound and len(whole) == len(stored)


def _decode(data: bytes) -> tuple[dict[str, Any], bool]:
    with suppress(ValueError, RecursionError):
        if isinstance(stored := json.loads(data), dict):
            return stored, True
    pieces: dict[str, Any] = {}
    for piece in re.finditer(_ONE_SETTING, data):
        with suppress(ValueError):
            pieces |= json.loads(b"{%s}" % piece[0])
    return pieces, False
