"""Plays in a Python that has no thread, process, socket, ctypes or clipboard to offer.

`test_interface.py` runs it as a program. The loop is stepped from here, by a clock that only
this file moves, and all input goes through SDL's queue.
"""

import _thread
import importlib
import os
import sys

BLOCKED = """threading concurrent multiprocessing _multiprocessing subprocess _posixsubprocess
    socket _socket select selectors ssl _ssl asyncio ctypes _ctypes pygame.scrap""".split()
REFUSED = ("os.fork", "os.exec", "os.posix_spawn", "os.spawn", "os.system", "os.startfile")


def refuse(*_):
    os.write(2, b"a thread or a process was started\n")
    os._exit(3)  # which no `except` can hide


class Blocker:
    def find_spec(self, name, *_):
        if name in BLOCKED:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)


def block():
    _thread.start_new_thread = _thread.start_new = _thread.start_joinable_thread = refuse
    # pygame and charset_normalizer need these two, which import threading for its locks.
    importlib.import_module("logging")
    importlib.import_module("zipfile")
    for name in BLOCKED:
        sys.modules.pop(name, None)
    sys.meta_path.insert(0, Blocker())
    sys.addaudithook(lambda event, _: event.startswith(REFUSED) and refuse())


def play():

    import pygame

    from game.host.clock import PygameClock
    from game.play.rivals import Outcome
    from game.play.session import Session
    from game.rules.families.yukon import RUSSIAN
    from game.rules.reader import read_file
    from game.solver.solve import solve
    from game.store.browsing import Filter
    from game.store.files import data_folder
    from game.ui.launch import open_app, start
    from game.ui.loop import Loop
    from tests.host.bare import bare_host

    class Clock(PygameClock):
        seconds = 0.0

        def now(self):
            return self.seconds

        sleep = wait_for_event = None  # stepping must never wait

    def step(seconds=0.2):
        clock.seconds += seconds
        loop.step()

    def press(*keys):
        for key in keys:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=key, scancode=0, mod=0))
        step()

    def step_until(condition, each=step):
        for _ in range(500):
            if condition():
                return
            each()
        raise AssertionError(f"stuck in {app.top}")

    clock = Clock()
    app = open_app(bare_host()._replace(clock=clock), (480, 400))
    app.settings.lessons_offered = RUSSIAN.family
    app.settings.reduced_motion = True
    game = Session.dealt(RUSSIAN, 16)
    go = start(app, game)
    loop = Loop(app)

    step_until(lambda: game.state.won, lambda: press(pygame.K_h, pygame.K_RETURN))
    saved = read_file(data_folder() / "saves" / "russian.txt")
    assert saved.moves == tuple(game.moves)
    print("won a game")

    go.menu()
    go.races.choose_bot(RUSSIAN)
    press(pygame.K_RETURN)
    race = next(scene.race for scene in app.scenes if hasattr(scene, "race"))
    step_until(lambda: race.view().round and race.view().round.racers[1].moves)
    table = app.top
    for move in solve(table.session.state).moves:
        if not table.session.state.won:
            table.gameplay.play(move)
    step_until(lambda: app.top is not table)
    assert race.view().outcome is Outcome.WON
    print("won a race")

    go.challenges.voyage()
    step()
    assert (app.library.writer.waiting(), app.library.count_entries(Filter())) == ([], 2)
    app.close()


if __name__ == "__main__":
    block()
    play()
