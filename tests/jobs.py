"""Jobs for a real worker process, which must be able to import them."""

import os
import time


def own_pid(cancelled):
    return os.getpid()


def spin(cancelled):
    deadline = time.monotonic() + 60
    while not cancelled() and time.monotonic() < deadline:
        time.sleep(0.002)


def die(cancelled):
    os._exit(1)


def wait_for(path, cancelled):
    spin(lambda: cancelled() or path.exists())
    return path.exists()


def hang(cancelled):
    cancelled()
    time.sleep(60)


def echo(value, cancelled):
    print("a job may print", flush=True)
    return value


def fail(cancelled):
    raise ValueError("a fault in a job")
