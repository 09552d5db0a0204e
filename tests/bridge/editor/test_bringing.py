import tomllib

from textual import events

from bridge.tui.editor import bringing
from bridge.tui.editor.drafts import Draft
from bridge.tui.editor.home import EditorScreen
from bridge.tui.editor.sheet import SheetScreen


async def paste(app, text):
    app.post_message(events.Paste(text))
    await app.pilot.pause()


def saved(data_folder, name):
    return tomllib.loads((data_folder / name).read_text("utf-8"))


async def test_pasted_rows_fill_their_stations(opened, data_folder):
    async with opened(EditorScreen) as app:
        await app.keys("enter", "Watch", "enter")
        await paste(app, "Ila Moss\tcaptain\t1\t3\rOren Pike\thelm\t0\t2\r")
        await app.keys("ctrl+s")
    people = saved(data_folder, "crews/watch.toml")["people"]
    assert list(people) == ["ila-moss", "sensors", "shields", "oren-pike", "tactical", "engineering"]
    assert people["ila-moss"]["bridge"] == {"strength": 1, "dexterity": 3}
    assert people["ila-moss"]["ground"] == {"weapon": "hand-phaser", "fitness": 3, "coordination": 4}


async def test_a_file_opens_as_a_draft(opened, data_folder, tmp_path):
    (tmp_path / "my bay.txt").write_text("###\n#.\n")
    async with opened(EditorScreen) as app:
        await app.keys("i")
        await paste(app, f"'{tmp_path / 'my bay.txt'}'")
        await app.keys("enter")
        await app.shows("3×2")
        await app.keys("ctrl+s")
    assert saved(data_folder, "decks/my-bay.toml") == {"name": "my bay", "map": "###\n#.#\n"}


async def test_a_map_is_pasted_and_someone_stood_on_it(opened):
    draft = Draft("scenarios", {"decks": {"bay": {"map": "...\n..."}}, "people": {"ana": {"side": "players"}}})
    async with opened(lambda: SheetScreen(draft)) as app:
        app.screen.form.reveal(("decks", "bay", "map"))
        await app.keys("enter")
        await paste(app, "####\r#..###\r####")
        await app.keys("right", "p", "enter", "left", "pguard", "enter")
    assert draft.data["decks"]["bay"]["map"] == "######\n#..###\n######\n"
    assert {id: each["at"] for id, each in draft.data["people"].items()} == {"ana": "2,1", "guard": "1,1"}


async def test_a_doctor_gets_first_aid_and_keeps_what_was_given(opened):
    draft = Draft("people", {"bridge": {"medicine": 6, "dexterity": 3}, "ground": {"coordination": 1}})
    async with opened(lambda: SheetScreen(draft)) as app:
        await app.keys("ctrl+g")
    assert draft.data["ground"] == {"coordination": 1, "skills": {"first_aid": 3}}


async def test_a_console_is_put_on_the_map(opened):
    draft = Draft("decks", {"map": "...\n..."})
    async with opened(lambda: SheetScreen(draft)) as app:
        app.screen.form.reveal(("map",))
        await app.keys("enter", "c")
        assert "1,1 Use the console" in app.text
    assert draft.data["actions"]["console"]["at"] == "1,1"
    assert draft.examine(draft.data).problems == []


CREW = "Name,Station,DEX\nIla,captain,1\nMara,,2\n"
STAFFING = "Given a post, for want of a station: Mara. Stations unfilled: sensors, shields, helm and tactical."


async def test_someone_imported_with_no_station_gets_a_post(opened, data_folder, tmp_path):
    (tmp_path / "watch.csv").write_text(CREW)
    async with opened(EditorScreen) as app:
        await app.keys("i")
        await paste(app, str(tmp_path / "watch.csv"))
        await app.keys("enter", "ctrl+s")
    assert saved(data_folder, "crews/watch.toml")["people"]["mara"]["stations"] == ["post"]


async def test_someone_pasted_with_no_station_gets_a_post_unless_they_have_one(opened):
    draft = Draft("crews", {"people": {"oren": {"name": "Oren", "stations": ["engineering"]}}})
    async with opened(lambda: SheetScreen(draft)) as app:
        assert STAFFING in bringing._paste_rows(app.screen.form, f"{CREW}Oren,,3\n")
    stations = {id: each["stations"] for id, each in draft.data["people"].items()}
    assert stations == {"oren": ["engineering"], "ila": ["captain"], "mara": ["post"]}
