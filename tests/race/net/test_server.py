"""The server's limits and guards, met by bare clients on real sockets."""

import http.client
import json
import re
import signal
import socket
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from game.race.net.hosting import HostedServer
from game.race.net.limits import Rate
from game.race.net.messages import Close
from game.race.net.server import listen, serve
from game.race.referee import Terms
from game.race.view import Phase
from game.solver.solve import Verdict, solve
from tests.race.net.rig import GAME, OPENING, KnownDeals, hello, reaches, starts, until
from tests.support import ROOT

NO_COUNTDOWN = Terms(countdown=0)


def get(port, path):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=20)
    connection.request("GET", path)
    with connection.getresponse() as response:
        return response.status


def forwarded(address):
    return {"additional_headers": {"X-Forwarded-For": address}}


@pytest.fixture
def seated(bare):
    """Two bare clients in a race, and the second one's hello."""

    def start(server, **options):
        first = bare(server, hello())
        greeting = hello("join", code=first.read()["code"])
        second = bare(server, greeting, **options)
        second.read()
        first.send(type="ready", round=0)
        second.send(type="ready", round=0)
        for client in (first, second):
            client.read(lambda message: message["round"])
        return first, second, greeting

    return start


def move_text(**changes):
    return json.dumps({"v": 2, "type": "move", "round": 1, "n": 0, "move": str(OPENING)} | changes)


BAD_INPUT = [
    ("not json", Close.BAD_MESSAGE),
    (move_text().encode(), Close.BAD_MESSAGE),
    ("[" * 1020, Close.BAD_MESSAGE),
    ("x" * 1025, Close.TOO_BIG),
    (move_text(type="won"), Close.BAD_MESSAGE),
    (move_text(type="moved", at=0), Close.BAD_MESSAGE),
    (move_text(n=1), Close.BAD_MESSAGE),
    (move_text(n=False), Close.BAD_MESSAGE),
    (move_text(move="ZZ-9"), Close.BAD_MESSAGE),
    (move_text(move="KS-F"), Close.ILLEGAL_MOVE),
    (move_text(move="undo"), Close.ILLEGAL_MOVE),
    (move_text(v=3), Close.VERSION),
    (json.dumps(hello()), Close.BAD_MESSAGE),
]


def test_bad_input_closes_only_that_connection(host, seated, bare):
    server = host(terms=NO_COUNTDOWN)
    honest, faulty, greeting = seated(server)
    for number, (data, code) in enumerate(BAD_INPUT):
        faulty.connection.send(data)
        assert faulty.close_code() == code, data
        honest.move(number, GAME.moves[number])
        faulty = bare(server, hello("resume", token=greeting["token"]))
        assert faulty.read()["round"]["racers"][1]["actions"] == 0
    honest.send(type="give_up", round=1)
    report = honest.read(lambda message: message["round"]["racers"][0]["quit"])
    assert report["round"]["racers"][0]["actions"] == len(BAD_INPUT)


@pytest.mark.parametrize(
    ("greeting", "code"),
    [
        (hello(game="poker"), Close.BAD_MESSAGE),
        (hello(token="short"), Close.BAD_MESSAGE),
        (hello(name=None), Close.BAD_MESSAGE),
        (hello("give_up", round=1), Close.BAD_MESSAGE),
        (hello("resume"), Close.EXPIRED),
        (hello("join", code=""), Close.NO_ROOM),
    ],
)
def test_a_bad_hello(host, bare, greeting, code):
    assert bare(host(), greeting).close_code() == code


def test_a_move_in_the_countdown_is_refused(host, seated):
    first, _, _ = seated(host(terms=Terms(countdown=100)))
    first.move(0, OPENING)
    assert first.close_code() == Close.ILLEGAL_MOVE


def test_a_repeated_move_and_another_rounds_are_passed_over(host, seated):
    first, second, _ = seated(host(terms=NO_COUNTDOWN))
    first.move(0, GAME.moves[0])
    first.move(0, GAME.moves[0])
    first.move(1, "undo", round=2)
    first.send(type="ready", round=1)
    first.move(1, GAME.moves[1])
    assert [second.read()["move"] for _ in range(2)] == [str(move) for move in GAME.moves[:2]]


def test_a_token_takes_its_seat_over_and_is_told_to_nobody(host, seated, bare):
    server = host()
    first, second, greeting = seated(server)
    report = bare(server, greeting).read()
    assert (report["round"]["number"], second.close_code()) == (1, Close.REPLACED)
    first.send(type="give_up", round=1)
    assert greeting["token"] not in json.dumps([report, first.read()])


def test_a_flood_of_messages_is_cut_off(host, bare):
    client = bare(host(messages=Rate(20, 1)), hello())
    with suppress(ConnectionClosed):
        for _ in range(30):
            client.send(type="ready", round=1)
    assert client.close_code() == Close.TOO_FAST


def test_a_flood_of_pings_is_cut_off(host, bare):
    client = bare(host(received_bytes=Rate(2000, 1)), hello())
    with suppress(ConnectionClosed):
        for _ in range(30):
            client.connection.pong("x" * 100)
    assert client.close_code() is None


def test_a_client_that_stops_reading_is_dropped_and_holds_up_nobody(
    host, seated, cleanup, monkeypatch
):
    def listen_with_small_buffers(*where):
        listener = listen(*where)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2048)
        return listener

    monkeypatch.setattr("game.race.net.hosting.listen", listen_with_small_buffers)
    plenty = Rate(1e9, 1e9)
    server = host(
        terms=NO_COUNTDOWN, unsent_bytes=2048, messages=plenty, received_bytes=plenty, ping=100
    )
    small = cleanup.enter_context(socket.socket())
    small.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    small.connect(("127.0.0.1", server.port))
    mover, _, _ = seated(server, sock=small, max_queue=1)
    for number in range(4000):
        mover.move(number, "undo" if number % 2 else OPENING)
    assert not mover.read()["seats"][1]["connected"]
    mover.send(type="give_up", round=1)
    assert mover.read()["round"]["racers"][0]["actions"] == 4000


def test_wrong_codes_lock_out_only_their_address(host, bare):
    server = host(wrong_codes=Rate(2, 0.001))
    right = hello("join", code=bare(server, hello()).read()["code"])
    for claimed in ("10.0.0.1", "10.0.0.2"):
        guess = bare(server, hello("join", code="AAAAAA"), **forwarded(f"{claimed}, 192.0.2.1"))
        assert guess.close_code() == Close.NO_ROOM
    assert bare(server, right, **forwarded("192.0.2.1")).close_code() == Close.TOO_MANY_TRIES
    assert bare(server, right, **forwarded("192.0.2.2")).read()["seat"] == 1


def test_connections_are_limited_by_address_unless_it_is_shared(host, bare):
    server = host(connections_per_address=1)
    assert bare(server, hello(), **forwarded("192.0.2.1")).read()
    assert bare(server, hello(), **forwarded("192.0.2.1")).close_code() == Close.SERVER_FULL
    assert all(bare(server, hello()).read() for _ in range(3))


def test_a_full_server_still_lets_a_player_resume(host, bare):
    server = host(connections=8)
    greetings = [hello() for _ in range(8)]
    assert all(bare(server, greeting).read() for greeting in greetings)
    assert bare(server, hello()).close_code() == Close.SERVER_FULL
    assert bare(server, greetings[0]).read()


def is_dropped(connection):
    try:
        return connection.recv(1) == b""
    except ConnectionError:
        return True


def test_sockets_that_never_speak_count_and_do_not_delay_a_stop(host, cleanup):
    server = host(visitors=5, greeting=1000)
    silent = [
        cleanup.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=20))
        for _ in range(6)
    ]
    assert is_dropped(silent[-1])
    server.stop()
    assert all(map(is_dropped, silent))


def test_a_client_must_greet_in_time(host, bare):
    assert bare(host(greeting=0.3)).close_code() == Close.IDLE


def test_health_and_other_web_requests(host, bare):
    server = host()
    assert (get(server.port, "/healthz"), get(server.port, "/")) == (200, 426)
    with pytest.raises(InvalidStatus, match="403"):
        bare(server, origin="https://example.org")


def test_the_server_runs_on_a_selector_loop_whatever_the_default(host, monkeypatch):
    monkeypatch.setattr("asyncio.new_event_loop", None)
    assert get(host().port, "/healthz") == 200


def test_a_taken_port(host, cleanup):
    taken = host().port
    with pytest.raises(OSError):
        serve("127.0.0.1", taken)
    server = HostedServer("127.0.0.1", taken, dealer=KnownDeals())
    cleanup.callback(server.stop)
    assert server.port != taken
    assert get(server.port, "/healthz") == 200


@pytest.mark.parametrize(
    ("bound", "found", "hosts"),
    [
        ("::", ["192.168.1.20", "fd00::5"], ["192.168.1.20", "[fd00::5]"]),
        ("0.0.0.0", ["192.168.1.20", "fd00::5"], ["192.168.1.20"]),
        ("::", [], []),
        ("127.0.0.1", ["192.168.1.20"], []),
    ],
)
def test_an_invitation_never_names_the_loopback(host, online, monkeypatch, bound, found, hosts):
    class OnlyClaimsToBeOpen(socket.socket):
        def getsockname(self):
            return bound, super().getsockname()[1]

    listener = OnlyClaimsToBeOpen(fileno=listen("127.0.0.1", 0).detach())
    monkeypatch.setattr("game.race.net.hosting.listen", lambda *where: listener)
    monkeypatch.setattr("game.race.net.addresses.local_addresses", lambda: found)
    server = host()
    assert server.address == f"127.0.0.1:{server.port}"
    race = online("create", server.address, "North")
    code = reaches(race, Phase.WAITING).code
    assert race.invitations() == [(f"{name}:{server.port}", code) for name in hosts]


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.skipif(sys.platform == "win32", reason="signals")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_real_process_deals_winnable_games_and_leaves_nothing_behind(cleanup, online, ending):
    program = "from game.race.net.server import serve; serve('127.0.0.1', 0)"
    process = cleanup.enter_context(
        subprocess.Popen(
            [sys.executable, "-c", program], cwd=ROOT, stderr=subprocess.PIPE, text=True
        )
    )
    cleanup.callback(process.kill)
    address = re.search(r"listening on (\S+)", process.stderr.readline())[1]
    north = online("create", address, "North")
    code = reaches(north, Phase.WAITING).code
    start = starts(north, online("join", address, "South", code), phase=Phase.COUNTDOWN)[
        0
    ].racer.state
    assert solve(start, positions=50_000, tidy=False).verdict is Verdict.WON
    until(psutil.Process(process.pid).children)
    children = psutil.Process(process.pid).children()
    process.send_signal(getattr(signal, ending))
    process.wait(20)
    until(lambda: all(map(has_ended, children)))
    if ending != "SIGKILL":
        log = process.stderr.read()
        assert (process.returncode, log.split()[-1]) == (0, "stopped")
        assert "Traceback" not in log
        assert code not in log
        assert reaches(north, Phase.FAILED).notice == "The host has closed the server."
