import atexit
import errno
import random
import tomllib

import pytest
from rich.cells import cell_len
from textual import events

from bridge.tui.editor.drafts import Draft
from bridge.tui.editor.home import EditorScreen
from bridge.tui.editor.quick import QuickEncounterScreen
from bridge.tui.editor.sheet import SheetScreen
from scenarios.library import catalog, writing
from scenarios.loading import load

NAMES = ["Mira", "大和", "[/x]", "Жанна", "Odo Vance", "Pell"]


def read(path):
    return tomllib.loads(path.read_text())


async def test_a_crew_and_a_ship_are_entered_by_keys_and_played(opened):
    async with opened(EditorScreen) as app:
        await app.keys("enter", "Night watch", "enter", "down", "down")
        for bonus, name in enumerate(NAMES):
            await app.keys(name, "tab", "tab", f"{bonus} 2", "enter")
        rows = [line for line in app.text.splitlines() if "more ›" in line]
        assert [name in row for name, row in zip(NAMES, rows, strict=True)] == [True] * 6
        assert len({cell_len(row[: row.index("more ›")]) for row in rows}) == 1
        await app.keys("escape", "enter", "2", "enter", "Kestrel", "enter", *["down"] * 4, "90", "ctrl+r", "ctrl+r")
    world = app.results[0].world
    crew = [person for person in world.people.values() if person.side == "players"]
    assert [(each.name, each.bridge["strength"], each.bridge["dexterity"]) for each in crew] == [
        (name, bonus, 2) for bonus, name in enumerate(NAMES)
    ]
    assert [each.id for each in crew] == ["mira", "大和", "x", "жанна", "odo-vance", "pell"]
    assert crew[3].stations == ["helm"]
    assert (world.ships["kestrel"].name, world.ships["kestrel"].max_hull) == ("Kestrel", 90)


async def test_a_quick_encounter_is_played_and_remembered(opened, own_file):
    own_file("house-rules.toml", "hail_dc = 3")
    async with opened(QuickEncounterScreen) as app:
        await app.keys("down", "down", "down", "fri", "enter", "3", "enter", "dre", "enter", "down", "down", "lo")
        await app.keys("enter", *["down"] * 6, "enter")
    world = app.results[0].world
    assert [(ship.name, ship.type) for ship in world.ships.values()] == [
        ("Wayfarer", "cruiser"),
        *((f"Alpha {number}", "frigate") for number in (1, 2, 3)),
        ("Bravo", "dreadnought"),
    ]
    assert (world.ships["wayfarer"].ranges["bravo"], world.tables.hail_dc) == (3, 3)
    async with opened(QuickEncounterScreen) as app:
        await app.keys("ctrl+s", "Hard day", "ctrl+s")
    assert list(load("hard-day").world.ships) == list(world.ships)


async def test_a_ship_that_is_tried_out_brings_its_own_crew(opened, own_file):
    for name in "hers", "newer":
        own_file(f"crews/{name}.toml", f'[people.{name}]\nstations = "captain"')
    own_file("ships/kestrel.toml", 'like = "scout"\nofficers = "hers"')
    async with opened(lambda: QuickEncounterScreen("ships", "kestrel")) as app:
        await app.keys("ctrl+r")
    assert "hers" in app.results[0].world.people


async def test_a_quick_encounters_problem_shows_at_its_field(opened):
    async with opened(QuickEncounterScreen) as app:
        await app.keys("down", "down", "down", "right", "0", "ctrl+r")
        assert "! Count: Must be at least 1, not 0." in app.text
        assert app.results == []


async def test_the_forecast_follows_each_change(opened):
    async with opened(QuickEncounterScreen, forecast=True) as app:
        await app.keys("down", "down", "down", "shuttle", "enter")
        await app.shows("WALKOVER  the players win 100%")
        await app.keys("left", "dreadnought", "enter", "9", "enter")
        await app.shows("HOPELESS  the players win 0%")
        process = app.screen.outlook._process
        await app.keys("escape")
    assert await process.wait()


async def test_editing_a_bundled_file_makes_a_copy_that_hides_nothing(opened):
    bundled = catalog.BUNDLED / "ships" / "cruiser.toml"
    before = bundled.read_text()
    async with opened(lambda: SheetScreen(Draft.open("ships", bundled))) as app:
        await app.keys(*["down"] * 5, "99", "ctrl+s")
        assert "Saved as my-cruiser.toml" in app.text
    assert bundled.read_text() == before
    assert read(catalog.user_folder("ships") / "my-cruiser.toml") == tomllib.loads(before) | {"hull": 99}


async def test_work_that_is_not_valid_yet_outlasts_leaving_and_quitting(opened):
    async with opened(EditorScreen) as app:
        await app.keys("2", "enter", "Half done", "enter", *["down"] * 4, "lots", "ctrl+s")
        assert "! Must be a whole number, not 'lots'." in app.text
        await app.keys("escape")
        assert "Save" not in app.text
        await app.keys("enter", "enter", *["down"] * 6, "12")
    assert not catalog.user_folder("ships").exists()
    async with opened(EditorScreen) as app:
        await app.keys("down", "enter", "ctrl+e", "50", "ctrl+s")
    expected = {"like": "cruiser", "name": "Half done", "hull": 50, "shields": 12}
    assert read(catalog.user_folder("ships") / "half-done.toml") == expected
    assert list(Draft.unsaved("ships")) == []


async def test_text_still_being_typed_is_on_disk_before_any_kill(opened):
    async with opened(EditorScreen) as app:
        await app.keys("2", "enter", "Unfinis")
        app.screen._keeping.stop()
        await app.screen._keeping._tick(next_timer=0, count=1)
        await app.pilot.pause()
        assert [draft.name for draft in Draft.unsaved("ships")] == ["Unfinis"]
        await app.keys("enter", "escape", "d")
    assert list(Draft.unsaved("ships")) == []


async def test_on_a_full_disk_the_work_stays_on_screen_and_is_printed_at_exit(opened, monkeypatch):
    def full(*args, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    at_exit = []
    monkeypatch.setattr(writing, "write", full)
    monkeypatch.setattr(atexit, "register", at_exit.append)
    async with opened(EditorScreen) as app:
        await app.keys("2", "enter", "Kestrel", "ctrl+s")
        assert "Not saved: No space left on device." in app.text
        await app.keys("escape")
        assert "draft" not in app.text
        await app.keys("s")
        assert "not on disk" in app.text
    assert 'name = "Kestrel"' in at_exit[-1].args[0]


async def test_a_file_that_will_not_parse_is_named_and_left(opened, own_file):
    path = own_file("crews/bad.toml", "name = [/x]\n")
    async with opened(EditorScreen, (140, 45)) as app:
        await app.keys("down", "enter", "c", "p")
        assert "bad.toml" in app.text and "line 1" in app.text
    assert path.read_text() == "name = [/x]\n"


async def test_a_removed_file_is_set_aside(opened, own_file, data_folder):
    path = own_file("crews/old.toml", "like = 'resolute'\n")
    async with opened(EditorScreen) as app:
        await app.keys("down", "delete", "enter")
        assert path.exists()
        await app.keys("delete", "y")
    assert not path.exists() and (data_folder / "removed" / "old.toml").read_text() == "like = 'resolute'\n"


async def test_a_deck_is_drawn_with_keys_and_mouse(opened):
    draft = Draft("decks", {"name": "Hold", "map": "######\n#....#\n#....#\n#....#\n######\n"})
    async with opened(lambda: SheetScreen(draft)) as app:
        await app.click_on("6×5 squares")
        await app.keys("]*", "down", "o", "shift+right", "down", "g~", "ctrl+z")
        x, y = app.place_of("▀" * 42)  # the face of the last row
        await app.pilot.mouse_down(offset=(x + 24, y - 9))
        app.post_message(events.MouseMove(None, x + 24, y - 3, 0, 2, 1, False, False, False))
        await app.pilot.mouse_up(offset=(x + 24, y - 3))
        await app.keys("right", "*f", "escape", "ctrl+s")
    rows = ["#######", "#*..~.#", "#oo.~.#", "#...~*#", "#######", ""]
    assert read(draft.path) == {"name": "Hold", "map": "\n".join(rows), "generator": "2,3"}


async def test_an_encounter_gets_a_briefing_a_deck_a_guard_an_objective_and_an_event(opened):
    async with opened(EditorScreen, (140, 45)) as app:
        await app.keys("3", "enter", "Raid", "enter", "down", "enter", "Go [/x].", "enter", "Now.", "escape")
        for add, text in ("a deck", "engine"), ("a person", "guard"), ("an objective", "surv"), ("an event", "reinf"):
            await app.keys("end")
            await app.click_on(f"+ Add {add}")
            await app.keys(text, "enter")
        await app.click_on("1,1")
        await app.keys("right", "right", "enter", "ctrl+r")
    world = app.results[0].world
    assert (world.briefing, world.people["guard"].at) == ("Go [/x].\nNow.", (3, 1))
    assert world.story.objectives["survive"].text == "Survive five rounds"
    assert world.story.events["help"].commands == ["add raider 1 enemies"]
    assert load("raid").world == world


KEYS = [
    *["enter", "down", "tab"] * 6, *["right", "up", "escape", "space"] * 2, "left", "shift+tab", "home", "end",
    "pagedown", "delete", "backspace", "shift+down", "ctrl+z", "ctrl+y", "ctrl+x", "ctrl+d", "ctrl+s", "ctrl+e",
    *"cfrgy#~,=[]-09大", "[/x]",
]  # fmt: skip


@pytest.mark.parametrize("tab", "1234567q")
async def test_random_keys_clicks_and_resizes(opened, tab, steps=90, seed=0):
    dice = random.Random(f"{tab}{seed}")
    async with opened(EditorScreen) as app:
        for _ in range(steps):
            if len(app.screen_stack) == 1:
                await app.push_screen(EditorScreen())
            if isinstance(app.screen, EditorScreen) and dice.random() < 0.7:
                await app.keys(tab, *["down"] * dice.randrange(3), "enter")
            roll = dice.random()
            if roll < 0.03:
                await app.pilot.resize_terminal(*dice.choice([(40, 12), (41, 30), (80, 24), (140, 45), (120, 12)]))
            elif roll < 0.2:
                x, y = dice.randrange(app.size.width), dice.randrange(app.size.height)
                for kind in events.MouseDown, events.MouseUp:
                    app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
                await app.pilot._wait_for_screen()
            else:
                await app.keys(dice.choice(KEYS))
        assert app.is_running
    for path in catalog.data_folder().rglob("*.toml"):
        assert isinstance(read(path), dict)
