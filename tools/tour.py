"""Visits every screen. Tests check each stop; `python -m tools.tour FOLDER WxH` saves pictures."""

import argparse
import os
import tempfile
from collections.abc import Iterator
from contextlib import nullcontext
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pygame

from game.i18n import translated
from game.i18n.catalogues import ENGLISH, installed
from game.play.challenges.puzzles import moves_in
from game.play.dealer import daily_game
from game.play.help.autoplay import follow_hints
from game.play.recording import opened_session
from game.play.session import Aid, Session
from game.race.nearby import Listing
from game.rules.families.klondike import VEGAS3
from game.rules.families.tripeaks import TRIPEAKS
from game.rules.families.yukon import ALASKA, RUSSIAN
from game.rules.reader import read_file
from game.rules.variants import VARIANTS
from game.solver.solve import solve
from game.store.settings import TEXT_SIZES
from game.ui.race.watch import Watch
from game.ui.storm.mode import StormMode
from game.ui.table.result import ResultScreen
from tools.driver import Driver
from tools.neighbourhood import neighbourhood
from tools.party import party
from tools.translation.pseudo import PSEUDO, pseudo_language

RECORDS = Path(__file__).resolve().parent.parent / "tests" / "cases" / "records"
PICTURE = RECORDS.parent.parent / "formats" / "photo-1" / "photos" / "table.jpg"
_GUESTS = ("Bo", "Wilhelmina", "Kai", "Noor", "Kai", "Ines")
NAMES = (*_GUESTS, "Tom", "Grandmother", "Oksana")  # of the players whom it makes up
Stops = Iterator[str]


def opened(name: str) -> Session:
    return opened_session(read_file(RECORDS / f"{name}.txt"))


_hints_from = cache(follow_hints)  # the tests take the tour many times


def _fill_history(driver: Driver) -> None:
    for back in range(1, 7):
        session = daily_game(RUSSIAN, date.today() - timedelta(back))
        if back % 2:
            session.note_aid(Aid.HINT)
        for move in _hints_from(session.start)[: None if back % 3 else 9]:
            if not session.state.won:
                session.seconds += 2.5 + back / 3
                session.play(move)
        driver.app.library.save(session)
    driver.app.library.writer.flush()


def _pages(driver: Driver) -> Stops:
    yield "menu"
    _fill_history(driver)
    driver.app.settings_changed()
    driver.send()
    yield "menu-continue"
    driver.press("More")
    yield "more"
    driver.key("escape")
    for page in ("Today", "Calendar", "Achievements", "Settings", "Statistics", "History", "Help"):
        driver.open(page)
        yield page.lower()
        if page == "Settings":
            for section in ("screen", "sound", "access", "you", "cards"):
                driver.press(f"section:{section}")
                yield f"settings-{section}"
            driver.press("Looks")
            yield "looks"
        elif page == "Statistics":
            driver.press("russian")
            yield "game-statistics"
            driver.press("Game")
            yield "games"
        elif page == "History":
            driver.press(next(iter(driver.form.controls)))
            driver.press("bar:Review")
            yield "review"
            driver.press("bar:More")
            yield "replay-more"
        elif page == "Help":
            for variant in list(VARIANTS.values())[1:]:
                driver.press("Game")
                driver.press(variant.key)
                yield f"help-{variant.key}"
            driver.press("Controls")
            yield "controls"
        driver.go.menu()
        driver.send()
    driver.press("spider1")
    yield "game-page"
    driver.press("High scores")
    yield "high-scores"
    driver.key("escape")
    for dialog in ("Deal number", "Race a bot", "Race a ghost", "Race online"):
        driver.press(dialog)
        yield dialog.lower().replace(" ", "-")
        driver.key("escape")


def _tables(driver: Driver) -> Stops:
    go = driver.go
    for variant in VARIANTS.values():
        go.table(Session.dealt(variant, 123456789))
        driver.wait(1.5)
        yield variant.key
    for name in ("long-column", "no-moves", "stuck"):
        go.table(opened(name))
        driver.wait(2)
        yield name
    driver.key("n")
    yield "confirm"
    driver.key("escape", "escape")
    yield "pause"
    driver.press("Share")
    yield "share"
    families = driver.app.settings.lessons_offered
    driver.app.settings.lessons_offered = ""
    go.table(Session.dealt(ALASKA, 1))
    driver.wait(1.5)
    yield "lesson-offer"
    driver.press("Learn")
    yield "lesson"
    driver.press("bar:Skip")
    driver.app.settings.games_met = "bakers"
    driver.app.settings.lessons_offered = "yukon freecell"
    driver.app.settings.auto_home_offered = False
    go.table(Session.dealt(VARIANTS["freecell"], 1))
    driver.wait(1.5)
    driver.press("Learn")
    yield "difference"
    driver.press("bar:Skip")
    yield "auto-home-offer"
    driver.app.settings.games_met = " ".join(VARIANTS)
    driver.app.settings.lessons_offered = families
    driver.send(pygame.Event(pygame.DROPFILE, file=str(PICTURE)))
    yield "photo"
    driver.key("escape")
    driver.press("No thanks")
    driver.app.settings.indicator = True
    driver.app.settings_changed()
    driver.key("h")
    driver.wait(0.5)
    yield "hint"
    go.table(opened("near-win"))
    driver.app.settings.indicator = False
    driver.key("h", "return")
    driver.wait(4)
    assert isinstance(driver.app.top, ResultScreen)
    yield "win"


def _vegas(driver: Driver) -> Stops:
    session = Session.dealt(VEGAS3, 300025)
    for move in _hints_from(session.start):
        session.play(move)
    driver.app.library.save(session)
    driver.go.table(session)
    driver.wait(2)
    yield "vegas-settled"
    driver.go.game_page(VEGAS3)
    driver.send()
    yield "vegas-page"
    driver.press("Reset the bank")
    yield "vegas-reset"


def _challenges(driver: Driver) -> Stops:
    for page in ("Voyage", "Puzzles"):
        driver.go.menu()
        driver.send()
        driver.open(page)
        yield page.lower()
        driver.press("Play")
        driver.wait(1.5)
        yield f"{page.lower()}-table"
        for move in solve(driver.table.session.state).moves:
            if not driver.table.session.state.won:
                driver.table.gameplay.play(move)
        driver.wait(8)
        assert isinstance(driver.app.top, ResultScreen)
        yield f"{page.lower()}-result"


def _storm(driver: Driver) -> Stops:
    driver.go.menu()
    driver.send()
    driver.press("Storm")
    yield "storm"
    driver.press("Today's Storm")
    yield "storm-ready"
    mode = driver.table.mode
    assert isinstance(mode, StormMode)
    for _ in range(3):
        for move in moves_in(mode.run.board.line):
            mode.gameplay.play(move)
        driver.wait(0.7)
    yield "storm-table"
    driver.key("escape")
    yield "storm-pause"
    driver.press("End the run")
    driver.wait(2)
    yield "storm-result"
    driver.press("Done")
    yield "storm-best"


def _race(driver: Driver) -> Stops:
    driver.go.menu()
    driver.send()
    driver.open("Join a race")
    yield "join"
    driver.key("escape")
    for key in ("alaska", "Race a bot", "hard"):
        driver.press(key)
    yield "countdown"
    driver.wait(60)
    yield "race"
    driver.press("bar:Menu")
    yield "race-menu"
    driver.key("escape")
    driver.press("bar:Give up")
    driver.press("Give up")
    driver.wait(2)
    yield "race-result"
    driver.press("Replay both")
    driver.wait(2)
    yield "race-replay"
    driver.go.menu()
    driver.go.races.choose_online(ALASKA)
    driver.send()
    driver.press("Quick match")
    yield "quick-match"


def _players(driver: Driver) -> Stops:
    driver.go.menu()
    driver.send()
    driver.open("Players")
    driver.press("Add a player")
    driver.type("Jo")
    driver.press("OK")
    yield "portraits"
    driver.press("owl")
    yield "players"
    # The folder's name would wrap in a different place on each machine.
    save = driver.app.host.save_file
    named_briefly = driver.app.host._replace(save_file=lambda *file: Path(save(*file)).name)
    with patch.object(driver.app, "host", named_briefly):
        driver.press("Export")
    yield "exported"
    driver.press("OK")
    driver.press("Import")
    yield "import-files"
    driver.key("return")
    yield "import"
    driver.key("escape")
    driver.press("player:Jo")
    yield "player"
    driver.press("Remove")
    yield "remove-player"
    driver.key("escape", "escape")
    yield "menu-household"
    for page in ("Today", "High scores", "Storm"):
        driver.open(page)
        yield f"{page.lower().replace(' ', '-')}-household"
        driver.key("escape")
    driver.press("player")
    yield "who-is-playing"


def _nearby(driver: Driver) -> Stops:
    with neighbourhood(driver) as nearby:
        driver.go.menu()
        driver.send()
        driver.press("More")
        yield "more-nearby"
        driver.go.races.choose_online(ALASKA)
        driver.send()
        yield "race-online-nearby"
        driver.press("Look nearby")
        driver.wait(6)
        yield "nearby-nobody"
        nearby.announce(1).say(Listing("Grandmother Oksana", VARIANTS["spider4"], 3))
        driver.send()
        yield "nearby"


def _sofa(driver: Driver) -> Stops:
    driver.sit_side_by_side(VARIANTS["spider2"])
    driver.press("Help for")
    yield "sofa-joining"
    driver.press("Start")
    driver.wait(4)
    yield "sofa"
    driver.press("bar:Menu")
    yield "sofa-pause"
    for _ in range(2):
        driver.press("Give up")
    yield "sofa-result"


def _party(driver: Driver) -> Stops:
    with party(driver, TRIPEAKS) as room:
        yield "room-alone"
        for name in _GUESTS:
            room.invite(name)
        driver.press("Add a bot")
        yield "room-bots"
        driver.press("Cancel")
        room.invite("Tom").ready()
        room.until(lambda: room.view.seats[-1].ready)
        yield "room-full"
        driver.press("Game")
        for key in ("all", "tripeaks", "pyramid"):
            driver.press(key)
        yield "cup-choice"
        driver.press("Play")
        room.until(lambda: room.view.cup)
        yield "room-cup"
        room.start_round("Ready")
        for number, guest in enumerate(room.guests):
            room.play(guest, (number + 1) / 9)
        room.guests[1].give_up()
        room.play(None, 0.5)
        driver.wait(2)
        yield "party"
        room.play(None)
        room.until(lambda: isinstance(driver.app.top, Watch))
        yield "party-watch"
        for guest in room.guests[:1:-1]:
            room.play(guest)
        room.guests[0].give_up()
        room.until(lambda: isinstance(driver.app.top, ResultScreen))
        driver.wait(2)
        yield "party-result"
        room.start_round("Rematch")
        for guest in room.guests[::-1]:
            room.play(guest)
        room.until(lambda: isinstance(driver.app.top, ResultScreen))
        yield "podium"


def tour(driver: Driver) -> Stops:
    """The name of each screen, once it is showing."""
    for part in (
        _pages,
        _tables,
        _vegas,
        _challenges,
        _storm,
        _sofa,
        _nearby,
        _race,
        _party,
        _players,
    ):
        yield from part(driver)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("size", help="such as 390x844")
    parser.add_argument("theme", nargs="?", default="aurora")
    parser.add_argument("--language", default=ENGLISH, choices=[ENGLISH, PSEUDO, *installed()])
    parser.add_argument("--text-size", type=int, default=100, choices=TEXT_SIZES)
    arguments = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    width, height = map(int, arguments.size.split("x"))
    arguments.folder.mkdir(parents=True, exist_ok=True)
    watch = pseudo_language(NAMES) if arguments.language == PSEUDO else nullcontext(set[str]())
    with tempfile.TemporaryDirectory() as home, watch as unmarked:
        os.environ["BERING_HOME"] = home  # or an export would land in Documents
        driver = Driver(
            Path(home),
            size=(width, height),
            theme=arguments.theme,
            language=arguments.language,
            text_size=arguments.text_size,
        )
        for number, name in enumerate(tour(driver)):
            pygame.image.save(driver.picture(), arguments.folder / f"{number:02}-{name}.png")
            cut_short = driver.app.painter.cut_short
            for text in dict.fromkeys(cut_short):
                print(f"{name}: cut short: {translated(text)}")
            for text in sorted(unmarked):
                print(f"{name}: not marked: {text}")
            cut_short.clear()
            unmarked.clear()
        driver.close()


if __name__ == "__main__":
    main()
