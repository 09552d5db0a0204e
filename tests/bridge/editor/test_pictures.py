import tomllib

from bridge.tui.editor.drafts import Draft
from bridge.tui.editor.sheet import SheetScreen
from scenarios.building.reinforcements import FileLibrary


async def test_a_picture_is_picked_and_then_drawn(opened):
    draft = Draft("ships", {"name": "Wren", "hull": 30, "picture": "raider"})
    async with opened(lambda: SheetScreen(draft)) as app:
        app.screen.form.reveal(("picture",))
        await app.keys("enter", "down", "enter")
        assert draft.data["picture"] == "relic"
        await app.keys("enter", "dce#ow", "left", "left", "left", "up", "a", "escape", "ctrl+s")
    drawing = ".a..\ne#ow\n.a.."
    assert tomllib.loads(draft.path.read_text("utf-8"))["picture"] == f"{drawing}\n"
    assert FileLibrary().recruit(draft.path.stem).ship.picture == drawing
