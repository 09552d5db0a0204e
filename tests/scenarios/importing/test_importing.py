import json
import random
import tomllib

import pytest

from bridge.cli import run
from rules.mechanics.routes import spread
from rules.state.decks import Deck

ROSTER = "name,player,stations,dexterity,medicine\nIla Moss,P1,helm,3,6\nOren Pike,P2,tactical,2,0\n"
RAGGED = "  ####\n  #..###\n  #. ..#\n  ######\n"


@pytest.fixture
def bring(tmp_path, capsys):
    """The entry, or None if it was refused, and what was said."""

    def imported(name, text):
        source, output = tmp_path / name, tmp_path / "entry.toml"
        source.write_bytes(text.encode())
        output.unlink(missing_ok=True)
        status = run(["import", str(source), "-o", str(output)])
        assert status == (0 if output.exists() else 2)
        return None if status else tomllib.loads(output.read_text("utf-8")), "".join(capsys.readouterr())

    return imported


def vtt(walls, size=(8, 8), origin=0, doors=(), objects=()):
    def points(line):
        return [{"x": x + origin, "y": y + origin} for x, y in line]

    resolution = {"map_origin": {"x": origin, "y": origin}, "map_size": dict(zip("xy", size, strict=True))}
    lines = {"line_of_sight": list(map(points, walls)), "objects_line_of_sight": list(map(points, objects))}
    return json.dumps({"resolution": resolution, "portals": [{"bounds": points(each)} for each in doors]} | lines)


def rooms(entry):
    deck = Deck("", "", entry["map"].split())
    floor = {(x, y) for y, row in enumerate(deck.rows) for x, mark in enumerate(row) if mark == "."}
    count = 0
    while floor:
        floor -= {square for ring in spread(deck, [min(floor)]) for square in ring}
        count += 1
    return count


@pytest.mark.parametrize(("name", "text"), [("a.txt", RAGGED), ("a.toml", f'[decks.a]\nmap = """\n{RAGGED}"""')])
def test_spaces_and_missing_squares_are_wall(bring, name, text):
    assert bring(name, text)[0] == {"name": "a", "map": "######\n#..###\n#.#..#\n######\n"}


@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_crew_as_a_spreadsheet_saves_it(bring, delimiter):
    text = '\ufeffOur crew,,\r\n\r\nNAME,Station,DEX,Med,Notes\r\n"Ila ""[/x]"" Moss",Pilot,+3,6.0,tall\r\n,,\r\n'
    entry, said = bring("crew.csv", text.replace(",", delimiter))
    assert entry["people"] == {
        "ila-x-moss": {
            "name": 'Ila "[/x]" Moss',
            "stations": ["helm"],
            "bridge": {"dexterity": 3, "medicine": 6},
            "ground": {"coordination": 4, "skills": {"first_aid": 3}, "weapon": "hand-phaser"},
        }
    }
    assert "Columns not used: Notes." in said


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("a.csv", ROSTER.replace(",2,", ",14,"), "line 3, dexterity: 14 looks like an ability score"),
        ("a.xlsx", "PK", "Universal VTT map"),
        ("a.txt", "Dear diary", "Universal VTT map"),
        ("a.txt", "." * 201, "200×200"),
        ("a.csv", "," * 2**21, "1 MB"),
        ("a.uvtt", vtt([], (300, 2)), "199×199"),
    ],
    ids=range(6),
)
def test_a_refusal_says_why(bring, name, text, reason):
    entry, said = bring(name, text)
    assert entry is None and reason in said


def test_no_file_is_overwritten(tmp_path, data_folder):
    source = tmp_path / "resolute.csv"
    source.write_text(ROSTER)
    assert [run(["import", str(source), *more]) for more in ([], [], ["-o", str(source)])] == [0, 0, 2]
    assert source.read_text() == ROSTER
    assert {each.stem for each in (data_folder / "crews").iterdir()} == {"my-resolute", "my-resolute-2"}


def test_a_building_with_a_door_and_a_pillar_away_from_the_origin(bring):
    walls = [[(1, 1), (7, 1), (7, 4), (1, 4), (1, 1)], [(3, 1), (3, 2)], [(3, 3), (3, 4)]]
    pillar = [(5, 2), (6, 2), (6, 3), (5, 3), (5, 2)]
    rows = bring("a.dd2vtt", vtt(walls, (8, 5), 20, [[(3, 2), (3, 3)]], [pillar]))[0]["map"].split()
    assert rows[:5] == [*["#" * 17] * 3, "###...#.......###", "###...#...###.###"]
    assert rows[5][6] == "+" and rows[5][10:13] == "###"


def test_a_slanting_corridor_stays_open(bring):
    assert rooms(bring("a.uvtt", vtt([[(0, 1), (7, 8)], [(0, 0), (8, 8)]]))[0]) == 3


@pytest.mark.parametrize("seed", range(20))
def test_walls_at_any_angle_are_sealed(bring, seed):
    left, right, top = map(random.Random(seed).uniform, [2] * 3, [6] * 3, strict=True)
    walls = [[(-1, left), (9, right)], [(top, 0), (4, (left + right) / 2)]]
    assert rooms(bring("a.uvtt", vtt(walls))[0]) == 3


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", ROSTER),
        ("a.txt", RAGGED),
        ("a.toml", f'[decks.a]\ngenerator = "1,1"\nmap = """\n{RAGGED}"""'),
        ("a.uvtt", vtt([[(1, 0), (1, 3), (5, 7)]], doors=[[(1, 1), (1, 2)]], objects=[[(4, 1), (5, 2)]])),
    ],
    ids=range(4),
)
def test_a_damaged_file_gives_a_sound_entry_or_a_refusal(bring, tmp_path, name, text):
    chance = random.Random(1)
    for _ in range(60):
        start = chance.randrange(len(text))
        stray = chance.choice([*'\n\t\r,;"\\ 0-9.[{\0\x1b大', "", "1e9"])
        entry, said = bring(name, text[:start] + stray + text[start + chance.randrange(4) :])
        assert run(["check", str(tmp_path / "entry.toml")]) == 0 if entry else "error:" in said


def test_a_fence_is_nobody_and_an_id_ends_in_a_letter(bring):
    entry, _ = bring("a.csv", f"```csv\n{ROSTER.replace('Moss', '👩‍🔬')}```\n")
    assert list(entry["people"]) == ["ila", "oren-pike"]
