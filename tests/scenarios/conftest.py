import pytest

from scenarios import catalog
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


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Writes a file into an empty user's folder."""
    monkeypatch.setattr(catalog, "data_folder", lambda: tmp_path / "data")

    def write(name, text):
        path = tmp_path / "data" / name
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
