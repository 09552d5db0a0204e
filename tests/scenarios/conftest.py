import pytest

from scenarios.loading import ScenarioError, parse

DUEL = """
[ships.ours]
side = "players"
hull = 60
shields = 40
impulse = 4
torpedoes = 10

[ships.theirs]
side = "raiders"
hull = 40

[people.ada]
ship = "ours"
stations = ["captain", "helm"]

[people.foe]
ship = "theirs"
stations = ["tactical"]
"""


@pytest.fixture
def own_folder(data_folder):
    """Writes a file into the user's folder."""

    def write(name, text):
        path = data_folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


@pytest.fixture(scope="session")
def duel():
    return DUEL


@pytest.fixture(scope="session")
def problems():
    def of(text):
        with pytest.raises(ScenarioError) as error:
            parse(text, "f.toml")
        return error.value.problems

    return of
