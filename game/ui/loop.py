"""The fixed-timestep loop."""

import time

import pygame

from game.ui.app import App

STEP = 1 / 60
# Dragging a window on Windows stalls the loop; that time is let go rather than caught up.
_LONGEST_CATCH_UP = 0.25
# Waking is most of what an idle table costs: after so many quiet seconds, a frame is this long.
_PACES = ((6.0, 3 * STEP), (1.5, 2 * STEP), (0.0, STEP))


def run(app: App) -> None:
    app.draw(0.0)
    app.start_devices()
    lag, last_frame = 0.0, time.perf_counter()
    last_busy, drew = last_frame, False
    while app.running:
        now = time.perf_counter()
        lag, last_frame = lag + min(now - last_frame, _LONGEST_CATCH_UP), now
        events = pygame.event.get()
        app.handle(events)
        while lag >= STEP:
            app.update(STEP)
            lag -= STEP
        drew_before, drew = drew, app.draw(lag / STEP)
        if events or (drew and drew_before):  # the clock's lone frame each second is not activity
            last_busy = now
        frame = next(length for quiet, length in _PACES if now - last_busy >= quiet)
        time.sleep(max(0.0, now + frame - time.perf_counter()))
