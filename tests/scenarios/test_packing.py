"""A packed scenario plays where its author's library is not."""

import pytest

from bridge.cli import run
from scenarios.checking import check
from scenarios.format.problems import ScenarioError
from scenarios.loading import load
from tests.screens import playing

LIBRARY = {
    "ships/cruiser": 'like = "cruiser"\nhull = 77\n',
    "ships/wasp": 'like = "raider"\nofficers = "wasps"\nactions.sting = { like = "sting" }\n',
    "ships/unused": 'like = "raider"\nnote = "private"\n',
    "crews/wasps": '[people.queen]\nlike = "大和"\nstations = ["captain"]\n',
    "people/大和": 'ground = { weapon = "barb" }\n',
    "weapons/barb": 'like = "blade"\ndamage = "3d6"\n',
    "actions/sting": 'success = "affect {ship} venom 1"\n',
    "effects/venom": "bonus = 2\n",
    "ships/late": 'like = "scout"\n',
    "scenarios/nest": """
        [ships]
        ours = { like = "cruiser", side = "players", officers = "resolute" }
        wasp = { like = "wasp", side = "enemies" }
        [events.more]
        when = "round >= 2"
        do = "add late 1 enemies"
    """,
    "scenarios/swarm": """# By me
        [ships.ours]
        like = "cruiser"
        side = "players"
        officers = "resolute"
        [scenes.call]
        next = "fight"
        [scenes.fight]
        like = "nest"
    """,
}


def stock(folder, files):
    for name, text in files.items():
        (path := folder / f"{name}.toml").parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")


@pytest.mark.parametrize("name", ["nest", "swarm"])
def test_it_is_the_same_game_on_a_clean_install_and_on_one_with_other_files(name, data_folder, tmp_path, monkeypatch):
    stock(data_folder, LIBRARY)
    file = tmp_path / f"{name}.toml"
    assert run(["pack", name, "-o", str(file)]) == 0
    authors = load(name, crew="small-crew").world
    assert "private" not in file.read_text("utf-8")
    monkeypatch.setenv("BRIDGEWATCH_HOME", str(tmp_path / "clean"))
    assert load(str(file), crew="small-crew").world == authors and authors.ships["ours"].hull == 77
    stock(tmp_path / "clean", {"ships/wasp": "broken", "ships/raider": "hull = 1"})
    assert load(str(file), crew="small-crew").world == authors
    assert run(["pack", str(file), "-o", str(tmp_path / "again.toml")]) == 0
    assert (tmp_path / "again.toml").read_bytes() == file.read_bytes()


def test_a_packed_file_cannot_reach_its_readers_library(data_folder, tmp_path):
    stock(data_folder, LIBRARY)
    stock(tmp_path, {"nest": LIBRARY["scenarios/nest"] + "[library]\n"})
    with pytest.raises(ScenarioError, match="no ship class 'wasp'"):
        load(str(tmp_path / "nest.toml"))


@pytest.mark.parametrize("library", ["library = 3", "library.boats.a = {}", "library.ships.a = 3"])
def test_a_faulty_library_is_named(library, tmp_path):
    stock(tmp_path, {"odd": f'{library}\nships.a = {{ like = "cruiser", side = "players", officers = "resolute" }}'})
    [problem] = check(str(tmp_path / "odd.toml"))
    assert "library" in problem


def test_no_file_is_overwritten(tmp_path, capsys):
    (file := tmp_path / "mine.toml").write_text("mine")
    assert run(["pack", "border-patrol", "-o", str(file)]) == 2
    assert "never overwritten" in capsys.readouterr().err and file.read_text() == "mine"


async def test_the_editor_packs(data_folder):
    stock(data_folder, LIBRARY)
    async with playing() as player:
        await player.press("e")
        player.tap("3", "down", "k")
        assert "Packed for sharing" in player.text
    assert "[library.ships.wasp]" in (data_folder / "packed/nest.toml").read_text("utf-8")
