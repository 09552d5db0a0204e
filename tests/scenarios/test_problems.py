"""Faulty files: one message for each mistake, with the file, the key and what to do."""

import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scenarios.checking import check, problems_in
from scenarios.library import catalog

DECK = '[decks.hold]\nmap = """\n#####\n#..~#\n#####\n"""\n'
GUARD = '[people.guard]\nside = "raiders"\ndeck = "hold"\n'


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("hull = 60", "hul = 60", "ships.ours.hul: unknown key. Did you mean hull?"),
        ("hull = 60", "", "ships.ours.hull: is missing. Add a line such as hull = 60."),
        ("hull = 60", "hull = 0", "ships.ours.hull: must be at least 1, not 0."),
        ("hull = 60", "hull = true", "ships.ours.hull: must be a whole number, not true."),
        ("hull = 60", "hull = 1.5", "ships.ours.hull: must be a whole number, not 1.5."),
        ("hull = 60", "hull = 60\nHull = 5", "ships.ours: 'Hull' is given twice"),
        ("hull = 60", 'hull = 60\nrange = "long"', "ships.ours.range: unknown key. It belongs at the top"),
        ("hull = 60", 'hull = 60\nname = "a\\u001b[2J"', "ships.ours.name: holds the control character U+001B."),
        ("hull = 60", 'hull = 60\n"a\\u001b" = 1', "ships.ours.a\\x1b: unknown key."),
        ("hull = 60", 'hull = 60\nphasers = [{ arc = "port" }]', "ships.ours.phasers[1].arc: there is no arc 'port'."),
        ("hull = 60", 'hull = 60\nphasers = [{ arc = "aft", fra = true }]', "unknown key. Did you mean far?"),
        ("hull = 60", 'like = "crusier"', "ships.ours.like: the library has no ship class 'crusier'. Did you mean cr"),
        ('"players"', '"player"', "ships.ours.side: 'player' would be a hostile side of its own. Did you mean players"),
        ('"players"', "players", "line 3: Invalid value. Text and dice need quotes"),
        ('"players"', "“players”", "line 3: Invalid value. Use straight quotes"),
        ('"helm"', '"hlem"', "people.ada.stations[2]: there is no station 'hlem'. Did you mean helm?"),
        ('ship = "ours"', 'ship = "our"', "people.ada.ship: there is no ship 'our'. Did you mean ours?"),
        ('ship = "ours"', 'shpi = "ours"', "people.ada.shpi: unknown key. Did you mean ship?"),
        ('ship = "ours"', 'ship = "ours"\nside = "x"', "people.ada.side: an officer is on their ship's side"),
        ('ship = "ours"', 'ship = "ours"\ndexterity = 2', "people.ada.dexterity: unknown key. It belongs under bridge"),
        ('"helm"]', '"helm"]\nbridge.dexterity = 14', "14 looks like an ability score. Give its bonus, which is 2."),
        ('"helm"]', '"helm"]\nbridge.DEX = 2', "bridge.dex: unknown key. Did you mean dexterity?"),
        ('"helm"]', '"helm"]\nground.skills.dodgee = 1', "there is no skill 'dodgee'. Did you mean dodge?"),
        ('"helm"]', '"helm"]\nground.weapon = "rifel"', "there is no weapon 'rifel'. Did you mean rifle?"),
        ("people.ada", "people.None", "people.None: 'None' is a keyword"),
        ("people.ada", 'people."a b"', "people.a b: an id is 1 to 40 letters"),
        ("people.ada", "people.Ours", "people.Ours: the id Ours already belongs to a ship."),
        ("people.foe", "people.ada-relief", "already belongs to the relief officer of ada."),
        ("people.foe", "people.大和", "needs quotes"),
    ],
)
def test_one_mistake_gets_one_message(duel, problems, right, wrong, message):
    (problem,) = problems(duel.replace(right, wrong))
    assert problem.startswith("f.toml: ")
    assert message in problem


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (DECK.replace("~", "x") + GUARD + 'at = "1,1"', "decks.hold.map: square 3,1 holds the unknown mark 'x'"),
        (DECK + GUARD + 'at = "0,1"', "people.guard.at: square 0,1 of deck hold is a wall."),
        (DECK + GUARD + 'at = "3,1"', "square 3,1 of deck hold is a gap."),
        (DECK + GUARD + 'at = "9,1"', "square 9,1 is off the map of deck hold, which runs from 0,0 to 4,2."),
        (DECK + GUARD + 'at = "B2"', "'B2' is not a square."),
        (DECK + GUARD, "people.guard.at: is missing."),
        (DECK + GUARD + 'at = "1,1"\ncount = 3', "deck hold has no room for 3 round square 1,1."),
        (DECK + 'generator = "7,7"', "decks.hold.generator: square 7,7 is off the map of deck hold"),
        (
            DECK + GUARD + 'at = "1,1"\n' + GUARD.replace("guard", "other") + 'at = "1,1"',
            "people.other.at: guard is already on square 1,1 of deck hold.",
        ),
        ('[[positions]]\nbetween = ["ours", "ours"]', "positions[1].between: names one ship twice."),
        ('[[positions]]\nbetween = ["ours"]', "positions[1].between: has too few entries: it needs 2."),
        ('[weapons.w]\nskill = "x"\ndamage = "2d6"\nranges = [9, 1]', "weapons.w.ranges: must be four distances"),
        ('[weapons.w]\nskill = "x"\ndamage = "101d6"', "a roll may have at most 100 dice"),
        ('[decks.big]\nmap = "' + "." * 201 + '"', "the map is 201×1, and the limit is 200×200 squares."),
        ('[ships.swarm]\nlike = "fighter"\nside = "x"\ncount = 99', "more than 100 ships"),
        ('[people.mob]\nship = "ours"\ncount = 499', "more than 500 people"),
        ("#" * 2**20, "is larger than 1 MB"),
        ("a." * 400_000 + "a = 1", "this key is nested too deeply"),
        ("".join(f"[ships.s{n}]\n" for n in range(101)), "ships: has too many entries: the limit is 100."),
        ("x = " + "[" * 5000, "nested too deeply"),
    ],
    ids=lambda value: value[-30:],
)
def test_bad_maps_placements_and_limits(duel, problems, text, message):
    (problem,) = problems(duel + text)
    assert message in problem


def test_every_problem_is_reported_at_once(duel, problems):
    text = 'titel = "x"\n' + duel.replace("hull = 40", "hull = -1").replace('ship = "ours"', 'ship = "gone"')
    keys = [problem.split(": ")[1] for problem in problems(text + DECK + GUARD + 'at = "0,0"')]
    assert sorted(keys) == ["people.ada.ship", "people.guard.at", "ships.theirs.hull", "titel"]


def test_a_fault_in_a_list_leaves_the_places_of_later_ones(duel, problems):
    text = duel + '[[positions]]\nrange = "long"\n[[positions]]\nbetween = ["ours", "nobody"]'
    assert [problem.split(": ")[1] for problem in problems(text)] == ["positions[1].between", "positions[2].between[2]"]


def test_a_flood_of_problems_is_cut_short(problems):
    found = problems("".join(f"key{n} = 1\n" for n in range(20_000)))
    assert (len(found), found[-1]) == (101, "f.toml: checking stopped after 100 problems.")


def test_an_empty_or_missing_file_is_refused(problems, tmp_path):
    assert "nobody is in this scenario" in problems("")[0]
    assert check("border-patrl") == ["border-patrl: there is no such file or scenario. Did you mean border-patrol?"]
    assert "is a folder" in check(str(tmp_path))[0]


def test_a_broken_file_does_not_hide_the_others(own_folder, duel):
    own_folder("scenarios/broken.toml", "title = ")
    own_folder("scenarios/Mine.TOML", 'Title = "My fight"\nbriefing = "Go in. Get out."\n' + duel)
    entries = {entry.name: entry for entry in catalog.listing()}
    assert next(iter(entries)) == "border-patrol"
    assert "broken.toml: line 1" in entries["broken"].problem
    assert (entries["mine"].title, entries["mine"].summary, entries["mine"].bundled) == ("My fight", "Go in.", False)
    assert check("MINE") == check("border-patrol") == []


def test_an_editor_gets_problems_by_key():
    found = problems_in("crews", {"people": {"ada": {"bridge": {"dexterity": 16}, "stations": ["x"]}}}, Path("c.toml"))
    assert {problem.where for problem in found} == {
        ("people", "ada", "bridge", "dexterity"),
        ("people", "ada", "stations", 0),
    }
    assert [problem.where for problem in problems_in("ships", {"sr": 4}, Path("s.toml"))] == [("hull",)]


def places(data, where=()):
    yield where
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from places(value, (*where, key))


WORDS = st.sampled_from(["", "ours", "none", "fore", "hull", "like", "1,1", "round > 2", "%", "\n", "{}", "guard"])
VALUES = st.recursive(
    WORDS | st.text(max_size=5) | st.integers() | st.booleans() | st.floats() | st.dates(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=5,
)


@settings(max_examples=300)
@given(st.sampled_from(sorted(catalog.BUNDLED.glob("*.toml"))), st.data())
def test_any_value_in_any_place_is_accepted_or_explained(path, data):
    scenario = table = tomllib.loads(path.read_text("utf-8"))
    *steps, last = data.draw(st.sampled_from(list(places(scenario))[1:]))
    for step in steps:
        table = table[step]
    table[last] = data.draw(VALUES)
    for problem in problems_in("scenarios", scenario, path):
        assert problem.where
        assert str(problem).splitlines() == [str(problem)]
