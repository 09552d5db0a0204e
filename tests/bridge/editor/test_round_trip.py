"""Every field of every model is typed into its form, saved, loaded and played."""

import tomllib
from itertools import islice

import pytest
import tomlkit
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from bridge.tui.editor import values
from bridge.tui.editor.drafts import Draft
from bridge.tui.editor.layout import FILE_ONLY, POSTING, Cell
from bridge.tui.kit.keys import Key
from rules.engine import clock, driver
from rules.engine.game import seat_table
from rules.play.turn import Turn
from scenarios.format.models import ScenarioModel, TablesModel
from scenarios.library import catalog
from scenarios.library.entries import MODELS
from scenarios.loading import load, parse

TEXT = st.text("aZ9 [/x]#\"'\\=,大和Жé", min_size=1, max_size=10).map(str.strip).filter(bool)
MAP = "######\n#*.o~#\n#....#\n######\n"
# Values that must agree with something else. Every other field is drawn from its shape, so a new one is covered too.
FIXED = {
    "ShipModel": {
        "like": "frigate", "side": "players", "officers": "small-crew", "count": 1, "reserve": False,
        "plan": ["evade"],
    },
    "PersonModel": {
        "like": "officer", "side": "players", "ship": "ours", "deck": "hold", "at": "1,2", "count": 2, "reserve": False,
    },
    "CrewModel": {"like": "lone-pilot"},
    "GroundModel": {"weapon": "rifle", "carries": ["blade", "spear"], "things": ["red key"]},
    "WeaponModel": {"like": "rifle", "skill": "whip", "ranges": [1, 5, 9, 30]},
    "DeckModel": {"like": "engine-room", "ship": "ours", "generator": "4,2"},
    "EffectModel": {"like": "smoke", "bonus": 2, "only": ["scan"], "no": ["warp"]},
    "ActionModel": {
        "like": "technobabble", "who": ["ours"], "deck": "hold", "at": "2,2", "when": ["round > 1"], "target": "ship",
        "station": ["away"],
        "check": "science + charisma", "success": ["narrate Yes."], "failure": ["set flags.no +1"],
    },
    "AreaModel": {"name": "Dodge"},  # its id follows its name
    "GambitModel": {"name": "Lance"},
    "PositionModel": {"between": ["ours", "foe"], "facing": ["aft", "fore"]},
    "ObjectiveModel": {"met": ["round > 5"], "failed": ["ours.hull < 1"], "when": ["round > 0"], "plan": ["scan foe"]},
    "EventModel": {"when": ["round >= 2", "not foe.jammed"], "do": ["narrate One, two.", "damage foe 3"]},
    "ScenarioModel": {"start": {"foe.hull": "9"}, "tutorial": False},
    "TablesModel": {
        "range_dc": [9, 11, 13, 15, 17, 19], "tier_from": [-2, 3], "tier_damage": ["1d4", "2d6+1", "3d8"],
        "sections": ["warp", "warp", "sensors"], "repair_dc": [5, 6, 7], "range_difficulty": [1, 2, 3, 4],
        "wound_penalties": [0, 1, 1, 2],
    },
}  # fmt: skip
IDS = {"ships": "ours", "people": "大和", "weapons": "lash", "decks": "hold", "objectives": "last", "events": "boom"}
ROLES = {("ShipModel", "decks"): "ship-decks", ("DeckModel", "actions"): "consoles"}
FOE = {"like": "raider", "side": "them"}


def drawn(draw, shape, key="", library=False):
    if shape.form == "table":
        left_out = POSTING.get(shape.model, ()) if library else ()
        fixed = FIXED.get(shape.model, {})
        if shape.model == "ActionModel" and (library or key == "consoles"):  # these name things of a scenario
            left_out = (*left_out, "who", "deck", "at")
        elif shape.model == "DeckModel" and key == "ship-decks":
            left_out = (*left_out, "ship")
        return {
            name: fixed[name] if name in fixed else drawn(draw, inner, ROLES.get((shape.model, name), name), library)
            for name, inner in shape.fields.items()
            if name not in (*left_out, *FILE_ONLY)
        }
    if shape.form == "entries":
        return {IDS.get(key, "dodge"): drawn(draw, shape.item, key, library)}
    if shape.form == "list":
        return [drawn(draw, shape.item) for _ in range(1 if key == "positions" else draw(st.integers(1, 2)))]
    return draw(
        {
            "number": st.integers(shape.low, min(shape.high or 0, 999)) if shape.form == "number" else None,
            "flag": st.booleans(),
            "dice": st.sampled_from(["1d6", "3d8+2"]),
            "map": st.just(MAP),
            "square": st.sampled_from(["2,2", "3,2"]),
            "picture": st.sampled_from(["raider", "e##.\n.#ow\n"]),
            "prose": st.lists(TEXT, min_size=1, max_size=3).map("\n".join),
            "text": st.sampled_from(shape.choices) if shape.choices else TEXT,
        }[shape.form]
    )


def enter(form, where, value):
    """By keys, but for what has a screen of its own."""
    draft, shape = form.draft, form.draft.shape.at(where)
    if shape.form == "table":
        for key, each in value.items():
            enter(form, (*where, key), each)
        return
    form.reveal(where)
    if shape.one_cell:
        assert form.cell.where == where, f"the form has no cell for {where}: {form.notice}"
        if shape.form in ("map", "prose", "picture"):
            form.put(where, value)
        elif shape.form == "flag":
            form.keys("y" if value else "n", "tab")
        else:
            form.enter_text(values.typed(value))
            form.press(Key("tab"))
    elif shape.form == "list":
        form.put(where, [])
        for index, item in enumerate(value):
            form.reveal((*where, index))
            assert form.cell.role == "add"
            form.enter_text(values.typed(next(iter(item.values())) if isinstance(item, dict) else item))
            form.press(Key("tab"))
            enter(form, (*where, index), item)
    else:
        for id, item in value.items():
            before = set(draft.value(where) or ())
            form.reveal(where)
            assert form.cell.role == "add"
            form.enter_text(f"{id} = {item}" if shape.item.one_cell else "qq")
            form.press(Key("tab"))
            if not shape.item.one_cell:
                (made,) = set(draft.value(where)) - before
                form.reveal((*where, made))
                form.keys("enter")
                form.go_to(Cell(form.page, "id"))
                form.keys(id, "enter")
                enter(form, (*where, id), item)


def saved(typist, kind, target):
    form = typist(Draft(kind, {}))
    enter(form, (), target)
    assert form.draft.examine(form.draft.data).problems == []
    form.draft.save()
    return form.draft.path


@settings(max_examples=6, phases=[Phase.generate])
@given(st.data())
def test_every_field_of_an_encounter_survives(typist, data):
    target = drawn(data.draw, Draft("scenarios", {}).shape)
    target["ships"]["foe"] = {"name": "foe"} | FOE
    path = saved(typist, "scenarios", target)
    assert ScenarioModel.model_validate(tomllib.loads(path.read_text())) == ScenarioModel.model_validate(target)
    assert Draft.open("scenarios", path).data == tomllib.loads(path.read_text())
    world = load(str(path)).world
    assert world == parse(tomlkit.dumps(target), "typed.toml").world
    assert world.ships["ours"].max_hull == target["ships"]["ours"]["hull"]

    seat_table(world, 1, "all", False)
    turn = Turn(world, driver.autopilot_answer)
    clock.begin(turn)
    for move in islice(driver.moves_that_need_nobody(turn), 30):
        driver.play(turn, move)
    assert world.winner or world.place > 1


@pytest.mark.parametrize("kind", [*MODELS, "house-rules"])
@settings(max_examples=4, phases=[Phase.generate])
@given(data=st.data())
def test_every_field_of_a_library_file_survives(typist, kind, data):
    model = MODELS.get(kind, TablesModel)
    catalog.house_rules_file().unlink(missing_ok=True)
    target = drawn(data.draw, Draft(kind, {}).shape, library=True)
    path = saved(typist, kind, target)
    assert model.model_validate(tomllib.loads(path.read_text())) == model.model_validate(target)
