import pytest

from game.store.library import Library


@pytest.fixture
def opened(home):
    """Opens the data folder as a new run of the game would."""
    libraries = []

    def open_library():
        libraries.append(Library(home))
        return libraries[-1]

    yield open_library
    for library in libraries:
        library.close()
