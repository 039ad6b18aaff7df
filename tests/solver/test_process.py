import os
import subprocess
import sys
import threading
import time
from contextlib import closing

import psutil
import pytest

from game.rules.deals import deal
from game.rules.families.yukon import RUSSIAN
from game.solver import process as workers
from game.solver.process import Worker
from game.solver.solve import Verdict, solve
from tests.jobs import die, echo, fail, hang, own_pid, spin, wait_for
from tests.support import ROOT, eventually


@pytest.fixture
def worker():
    started = Worker()
    yield started
    started.close()


def result(worker, job):
    eventually(lambda: worker.poll() and job.done)
    return job.result


def test_a_job_runs_in_another_process(worker):
    assert result(worker, worker.submit(own_pid)) not in (None, os.getpid())
    assert result(worker, worker.submit(solve, deal(RUSSIAN, 16))).verdict is Verdict.WON


def test_the_worker_is_the_only_process_started():
    before = set(psutil.Process().children())
    with closing(Worker()) as worker:
        result(worker, worker.submit(own_pid))
        assert len(set(psutil.Process().children()) - before) == 1
    assert set(psutil.Process().children()) <= before


def test_closing_leaves_no_thread_behind(worker):
    before = set(threading.enumerate())
    result(worker, worker.submit(own_pid))
    assert set(threading.enumerate()) - before
    worker.close()
    assert eventually(lambda: set(threading.enumerate()) <= before)


def test_any_bytes_go_both_ways_though_the_job_prints(worker):
    large = bytes(range(256)) * 4000
    assert result(worker, worker.submit(echo, large)) == large


def test_a_large_job_does_not_hold_up_the_caller_of_a_stopped_worker(worker):
    child = psutil.Process(result(worker, worker.submit(own_pid)))
    child.suspend()
    job = worker.submit(echo, bytes(1_000_000))
    assert not worker.poll()
    child.resume()
    assert len(result(worker, job)) == 1_000_000


def test_a_job_that_raises_is_given_up_and_its_error_is_shown(worker, capfd):
    assert result(worker, worker.submit(fail)) is None
    errors = capfd.readouterr().err
    assert ("a fault in a job" in errors, "Fatal" in errors) == (True, False)


def test_the_working_folder_and_a_chatty_python_do_not_upset_it(worker, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("print('Welcome', flush=True)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    (tmp_path / "pickle.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [folder for folder in sys.path if folder])
    assert result(worker, worker.submit(own_pid))


def test_a_cancelled_job_stops_and_gives_no_answer(worker):
    endless = worker.submit(spin)
    worker.poll()
    endless.cancel()
    assert result(worker, worker.submit(own_pid))
    assert not endless.done


def test_a_background_job_gives_way_and_is_not_forgotten(worker, tmp_path):
    flag = tmp_path / "flag"
    patient = worker.submit(wait_for, flag, background=True)
    worker.poll()
    assert result(worker, worker.submit(own_pid))
    assert not patient.done
    flag.touch()
    assert result(worker, patient) is True


def test_an_urgent_job_goes_before_one_that_is_running(worker, tmp_path):
    flag = tmp_path / "flag"
    patient = worker.submit(wait_for, flag)
    worker.poll()
    urgent = worker.submit(own_pid, background=True)
    urgent.urgent = True
    assert result(worker, urgent)
    assert (patient.done, urgent.signs_of_life > 0) == (False, True)
    flag.touch()
    assert result(worker, patient) is True


def test_a_worker_that_dies_is_replaced(worker):
    first = result(worker, worker.submit(own_pid))
    psutil.Process(first).kill()
    assert result(worker, worker.submit(own_pid)) not in (first, None)


def test_a_job_that_always_kills_the_worker_is_given_up(worker):
    assert result(worker, worker.submit(die)) is None
    assert result(worker, worker.submit(own_pid))


def test_the_worker_ends_when_its_parent_is_killed():
    script = (
        "import os, time\nfrom game.solver.process import Worker\n"
        "from tests.jobs import own_pid, spin\n"
        "w = Worker(); job = w.submit(own_pid); w.submit(spin)\n"
        "while not job.done: w.poll()\n"
        "print(os.getpid(), job.result, flush=True); time.sleep(60)"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script], cwd=ROOT, stdout=subprocess.PIPE
    ) as parent:
        # On Windows `parent` is only the launcher of the process that runs the script.
        owner, child = (psutil.Process(int(pid)) for pid in parent.stdout.readline().split())
        owner.kill()

    def ended():
        try:
            return child.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert eventually(ended)


def test_a_worker_that_hangs_is_replaced_and_the_job_is_answered(worker, monkeypatch):
    monkeypatch.setattr(workers, "_SILENT_SECONDS", 0.3)
    first = result(worker, worker.submit(own_pid))
    psutil.Process(first).suspend()
    assert result(worker, worker.submit(own_pid)) not in (first, None)
    assert not psutil.pid_exists(first)


def test_a_job_that_always_hangs_is_given_up(worker, monkeypatch):
    monkeypatch.setattr(workers, "_SILENT_SECONDS", 0.05)
    assert result(worker, worker.submit(hang)) is None


def test_a_long_search_and_a_sleeping_machine_are_not_hangs(worker, monkeypatch, tmp_path):
    monkeypatch.setattr(workers, "_SILENT_SECONDS", 1.0)
    child = psutil.Process(result(worker, worker.submit(own_pid)))
    job, until = worker.submit(wait_for, tmp_path / "flag"), time.monotonic() + 1.3
    eventually(lambda: worker.poll() or time.monotonic() > until)
    child.suspend()
    worker.poll()
    time.sleep(1.1)
    worker.poll()
    child.resume()
    (tmp_path / "flag").touch()
    assert (result(worker, job), job.crashes) == (True, 0)
