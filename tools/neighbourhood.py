"""A local network in memory, for driven games. It sends no packet."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.race.nearby import Listing, NearbyRoom
from tools.driver import Driver


class _Station:
    has_network = True

    def __init__(self, network: "Neighbourhood", port: int = 0) -> None:
        self.room: NearbyRoom | None = None
        self._network = network
        self._port = port
        network.stations.append(self)

    @property
    def rooms(self) -> tuple[NearbyRoom, ...]:
        return tuple(station.room for station in self._network.stations if station.room)

    def say(self, listing: Listing) -> None:
        self.room = NearbyRoom(f"127.0.0.1:{self._port}", listing)

    def close(self) -> None:
        self._network.stations.remove(self)


class Neighbourhood:
    def __init__(self) -> None:
        self.stations: list[_Station] = []  # those that would be sending

    def announce(self, port: int) -> _Station:
        return _Station(self, port)

    def look(self) -> _Station:
        return _Station(self)


@contextmanager
def neighbourhood(*drivers: Driver) -> Iterator[Neighbourhood]:
    network = Neighbourhood()
    for driver in drivers:
        driver.app.host = driver.app.host._replace(nearby=network)
    yield network
    for driver in drivers:
        driver.go.menu()
        driver.app.host = driver.app.host._replace(nearby=None)
