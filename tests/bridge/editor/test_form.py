import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.tui.editor import drawing, previews, recipes, starters, tree
from bridge.tui.editor.drafts import NOUNS, Draft
from bridge.tui.editor.form import plainly
from bridge.tui.editor.layout import Cell
from bridge.tui.editor.shapes import shape_of
from bridge.tui.kit.keys import Key
from bridge.tui.kit.palette import Depth
from scenarios.format.fields import about
from scenarios.format.models import ShipModel
from scenarios.library import catalog
from scenarios.loading import load


def read(path):
    return tomllib.loads(path.read_text())


def errors(form):
    return {cell.where: plainly(problem) for cell, problem in form.errors.items()}


def test_a_new_field_of_a_model_appears_by_itself(typist):
    class Cloaked(ShipModel):
        cloak: int = about("Cloak", "How well it hides.", 3, ge=0, le=99)

    class CloakedDraft(Draft):
        shape = shape_of(Cloaked)

    form = typist(CloakedDraft("ships", {}))
    form.press(Key("end"))
    assert drawing.help_lines(form, 99)[0][0][0] == "Cloak: How well it hides. From 0 to 99. Default: 3."
    form.press(Key("right"))
    assert form.draft.data == {"cloak": 4}


@pytest.mark.parametrize("kind", NOUNS)
def test_a_new_file_can_be_saved_at_once(kind):
    draft = starters.new(kind)
    assert draft.examine(draft.data).problems == []
    draft.save()
    assert read(draft.path) == draft.data


def test_inherited_values_show_and_only_changes_are_written(typist):
    form = typist(starters.new("ships"))
    form.fill(("hull",), "90")
    form.reveal(("hull",))
    assert "Inherited: 75." in drawing.help_lines(form, 99)[0][0][0]
    form.fill(("phasers", 2, "wr"), "14")
    form.fill(("launchers",), "none")
    form.fill(("sr",), "3")
    form.keys("up", "delete")
    banks = [{"arc": "fore"}, {"arc": "fore"}, {"arc": "aft", "wr": 14}]
    assert form.draft.data == {"like": "cruiser", "hull": 90, "phasers": banks, "launchers": []}
    form.reveal(("phasers", 0, "arc"))
    form.keys("ctrl+x", "up", "down", "ctrl+x", "up", "down", "ctrl+x")
    assert form.draft.data["phasers"] == []


def test_a_file_in_its_own_spelling_and_shorthand_is_edited_in_place(typist, own_file):
    path = own_file(
        "ships/old.toml", '\ufeff# Mine\r\nHull = 5\r\n"Torpedo WR" = 3\r\nPhasers = "Forward"\r\nHul = 1\r\n'
    )
    form = typist(Draft.open("ships", path))
    form.keys()
    assert errors(form) == {("Hul",): "Unknown key. Did you mean hull?"}
    form.keys("delete")
    form.fill(("torpedo_wr",), "４")
    form.fill(("phasers", 0, "wr"), "9")
    form.draft.save()
    edited = '\ufeff# Mine\r\nHull = 5\r\n"Torpedo WR" = 4\r\nPhasers = [{ arc = "Forward", wr = 9 }]\r\n'
    assert path.read_bytes() == edited.encode()


def test_tables_in_two_spellings_are_edited_as_one(typist, own_file):
    text = '[Ships.a]  # ours\nlike = "cruiser"\nside = "players"\n[ships.b]  # theirs\nlike = "raider"\nside = "x"\n'
    text += (
        '[[Positions]]\nbetween = ["a", "b"]\n[ships.c]\nhull = 1\nside = "x"\n[[positions]]\nbetween = ["a", "c"]\n'
    )
    form = typist(Draft.open("scenarios", path := own_file("scenarios/mixed.toml", text)))
    form.fill(("ships", "b", "hull"), "9")
    form.draft.save()
    assert {id: ship.hull for id, ship in load("mixed").world.ships.items()} == {"a": 75, "b": 9, "c": 1}
    assert path.read_text().count("between") == path.read_text().count("#") == 2


def test_a_problem_on_another_page_is_marked_and_found(typist):
    form = typist(starters.new("crews"))
    form.fill(("people", "helm", "ground", "skills", "dodge"), "100")
    form.back()
    assert errors(form) == {("people", "helm"): "Must be at most 99, not 100."}
    form.keys("home")
    form.next_problem()
    assert form.cell.where == ("people", "helm", "ground", "skills", "dodge")


def test_stations_are_typed_or_ticked(typist):
    form = typist(starters.new("crews"))
    form.fill(("people", "helm", "stations"), "ta,se")
    assert form.draft.value(("people", "helm", "stations")) == ["tactical", "sensors"]
    form.keys("shift+tab", "enter", "down", "enter", "down", "down", "enter", "enter")
    assert form.draft.value(("people", "helm", "stations")) == ["tactical", "captain"]


def test_a_saved_person_keeps_their_id_and_copies_get_their_own(typist):
    form = typist(starters.new("crews"))
    for station in "captain", "sensors":
        form.fill(("people", station, "name"), "No")
    form.draft.save()
    form.fill(("people", "no-2", "name"), "Yes")
    form.keys("ctrl+d")
    assert list(form.draft.data["people"]) == ["no-2", "no-3", "shields", "helm", "tactical", "engineering", "no-4"]


def test_a_new_id_is_followed_by_what_names_it_and_can_be_undone(typist):
    form = typist(starters.new("scenarios"))
    form.fill(("positions",), "ou,al")
    before = form.draft.data
    form.reveal(("ships", "alpha", "sr"))
    form.go_to(Cell(form.page, "id"))
    form.keys("Ours", "enter")
    assert form.notice == "The id Ours is taken."
    form.back()
    form.keys("talon", "enter")
    assert (form.draft.data["positions"], form.problems) == ([{"between": ["ours", "talon"]}], [])
    form.undo()
    assert form.draft.data is before
    form.undo(redo=True)
    assert list(form.draft.data["ships"]) == ["ours", "talon"]


def test_every_example_that_is_offered_is_sound(typist):
    form = typist(starters.new("scenarios"))
    form.fill(("decks",), "Hold")
    form.fill(("ships", "alpha", "count"), "2")
    for section in "objectives", "events":
        for title in recipes.stories(form.draft, section):
            form.fill((section,), title)
    lists = {"when": ("events", "help"), "do": ("events", "help"), "plan": ("objectives", "win"), "start": ()}
    for key, table in lists.items():
        for line, _ in recipes.lines(form.draft, key):
            form.fill((*table, key, 99), line)
    assert form.problems == []
    assert len(form.draft.data["events"]["help"]["when"]) == 1 + len(recipes.lines(form.draft, "when"))


def test_a_ready_made_objective_calls_a_ship_by_its_name(typist):
    form = typist(starters.new("scenarios"))
    form.fill(("ships", "alpha", "count"), "2")
    form.fill(("objectives",), "Destroy")
    assert form.draft.data["objectives"] == {
        "destroy": {"text": "Destroy Alpha 1", "met": ["alpha-1.status = destroyed"]}
    }


def test_typing_on_a_grids_conditions_loses_no_letter(typist):
    form = typist(starters.new("scenarios"))
    form.fill(("events",), "Reinforcements come in round 3")
    when = ("events", "help", "when")
    form.fill(when, "round >= 4")
    form.fill((*when, 1), "not alpha.jammed")
    form.back()
    form.fill(when, "field = players")
    assert form.draft.value(when) == ["round >= 4", "not alpha.jammed", "field = players"]


def test_saving_never_takes_another_files_name(own_file):
    other = own_file("ships/Kestrel.TOML", "hull = 1")
    names = []
    for name in "kestrel", "Kestrel!", "../../x", "CON", "大和", "…":
        draft = Draft("ships", {"name": name, "hull": 2})
        draft.save()
        names.append(str(draft.path.relative_to(other.parent).with_suffix("")))
    assert names == ["kestrel-2", "kestrel-3", "x", "con-2", "大和", "my-ship"]
    assert other.read_text() == "hull = 1"


def test_changes_made_meanwhile_in_a_text_editor_are_kept(own_file):
    path = own_file("ships/a.toml", "hull = 1\nsr = 1\n")
    draft = Draft.open("ships", path)
    draft.put(("hull",), 2)
    path.write_text("hull = 1\nsr = 5  # refit\n")
    assert "both sets of changes" in draft.save()
    assert path.read_text() == "hull = 2\nsr = 5  # refit\n"


@pytest.mark.parametrize("theirs", ["hull = 3\n", "hull = [\n", "hull = 1\nsr = 'x'\n"])
def test_changes_that_cannot_be_joined_go_to_a_file_of_their_own(own_file, theirs):
    path = own_file("ships/a.toml", "hull = 1\n")
    draft = Draft.open("ships", path)
    draft.put(("hull",), 2)
    path.write_text(theirs)
    assert draft.save().startswith("Saved as a-2.toml. a.toml had changed meanwhile.")
    assert (path.read_text(), draft.path.read_text()) == (theirs, "hull = 2\n")


def test_house_rules_reach_the_game(typist, own_file):
    path = own_file("house-rules.toml", "# From our rulebook\n[tables]\nhail_dc = 9\n")
    form = typist(Draft.open("house-rules", path))
    form.fill(("repair_dc",), "1 2")
    assert list(errors(form)) == [("repair_dc",)]
    form.fill(("repair_dc",), "1 2, 3")
    form.draft.save()
    tables = load("border-patrol").world.tables
    assert (tables.hail_dc, tables.repair_dc) == (9, (1, 2, 3))
    assert path.read_text().startswith("# From our rulebook\n")


def test_a_damaged_draft_hides_no_other(own_file):
    own_file("drafts/0.json", '{"kind": "sh')
    draft = starters.new("ships")
    draft.keep({"name": "Kept"})
    assert [each.name for each in Draft.unsaved("ships")] == ["Kept"]


FILES = [(kind, path) for kind in catalog.NOUNS for path in list(catalog.files(kind, bundled=True).values())[:5]]
ODD = [5, 2.5, True, "", "[/x]\x1b", [], [[1]], ["a", {}], {}, {"": {"a": 1}}, {"like": []}]
KEYS = ["enter", "tab", "right", "delete", "ctrl+x", "ctrl+d", "down", "up", "end", "x", "1", ","]


@settings(max_examples=250)
@given(st.randoms(use_true_random=True))
def test_a_file_with_anything_in_any_place_can_be_worked_on_and_undone(typist, places, dice):
    kind, path = dice.choice(FILES)
    data = read(path)
    where = dice.choice(list(places(data)))
    form = typist(Draft(kind, start := tree.put(data, where, dice.choice(ODD))))
    page = drawing.PageDrawing(form)
    form.keys()
    form.reveal(where)
    for key in dice.choices(KEYS, k=15):
        form.press(Key(key, key * (len(key) == 1)))
        lines = page.draw(dice.choice([36, 76]), 12) + drawing.help_lines(form, 40)
        lines += drawing.problem_lines(form, 40, print) + previews.preview(form, [], [], 80, 20, Depth.FULL)[1]
        assert not any("\x1b" in (span if isinstance(span, str) else span[0]) for line in lines for span in line)
    while form.draft.steps:
        form.undo()
    assert form.draft.data is start


@settings(max_examples=25)
@given(st.randoms(use_true_random=True))
def test_a_page_that_reuses_its_rows_looks_like_one_drawn_afresh(typist, dice):
    def looks(page):
        return [[span if isinstance(span, str) else span[:2] for span in line] for line in page.draw(76, 200)]

    form = typist(Draft(kind := dice.choice(["scenarios", "crews"]), starters.new(kind).data))
    form.reveal(("ships", "alpha", "like") if kind == "scenarios" else ("people", "helm", "name"))
    page = drawing.PageDrawing(form)
    for key in dice.choices([*KEYS, "tab", "r"], k=25):
        form.keys(key)
        assert looks(page) == looks(drawing.PageDrawing(form))


@pytest.mark.parametrize(("word", "value"), [("yes", True), ("y", True), ("no", False), ("N", False)])
def test_a_word_typed_in_a_yes_or_no_cell_changes_only_that_cell(typist, word, value):
    form = typist(Draft("ships", {}))
    form.reveal(("raised",))
    form.keys(word, "enter")
    assert (form.draft.data, form.typing) == ({"raised": value}, None)
