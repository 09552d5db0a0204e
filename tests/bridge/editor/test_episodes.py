"""An episode, written in the editor alone."""

from bridge.tui.editor import fixtures, starters
from scenarios.checking import check
from tests.table import Table

CHOICE = ("scenes", "opening", "actions", "give-chase")


def salt_road(typist):
    form = typist(starters.episode())
    form.fill(("title",), "Salt Road")
    for title in ("Ambush", "Home"):
        form.fill(("scenes",), title)
    for scene, key, text in (
        ("ambush", "like", "chase"),
        ("ambush", "won", "ho"),
        ("ambush", "lost", "ho"),
        ("home", "ending", "won"),
        ("opening", "picture", "pir"),
        ("opening", "briefing", "Catch me, {captain}."),
        ("opening", "actions", "Give chase"),
    ):
        form.fill(("scenes", scene, key), text)
    form.fill((*CHOICE, "success"), "scene ambush")
    return form


def test_three_scenes_are_made_linked_and_played(typist):
    draft = salt_road(typist).draft
    draft.save()
    assert check(str(draft.path)) == []
    table = Table(draft.path.read_text("utf-8"))
    assert table.game.world.briefing == "Catch me, Ada."
    table.play("do give-chase; expect scene ambush; end draw; continue; expect scene home; expect winner players")


def test_links_follow_a_new_id_and_a_loose_scene_is_pointed_out(typist):
    form = salt_road(typist)
    for old, new in (("home", "port"), ("ambush", "trap")):
        form.reveal(("scenes", old, "speaker"))
        form.keys("up", new, "tab")
    assert form.draft.value((*CHOICE, "success")) == ["scene trap"]
    assert form.draft.value(("scenes", "trap", "won")) == "port"
    form.fill(("scenes",), "Stray")
    findings = form.draft.examine(form.draft.data)
    assert not findings.problems
    assert {each.where for each in findings.advice} == {("scenes", "stray")}


def test_the_map_of_a_scene_places_the_party_and_others_in_that_scene(typist):
    form = salt_road(typist)
    form.fill(("scenes", "opening", "decks"), "Hold")
    draft, deck = form.draft, ("scenes", "opening", "decks", "hold")
    for label, square in (("Noor", (1, 1)), ("guard", (5, 5))):
        who = next(each for each in fixtures.candidates(draft, deck) if each.label == label)
        draft.change(fixtures.with_person(draft, deck, who, square), deck)
    draft.change(fixtures.with_console(draft, deck, (2, 2)), deck)
    assert {(1, 1), (2, 2), (5, 5)} <= fixtures.tokens(draft, deck).keys()
    draft.save()
    Table(draft.path.read_text("utf-8")).play("expect noor.at 1,1; expect guard.at 5,5; scene ambush")


def test_a_scene_gets_ships_of_its_own_and_escape_goes_up_one_page(typist):
    form = salt_road(typist)
    form.fill(("scenes", "home", "ships"), "raider")
    assert form.draft.value(("scenes", "home", "ships", "alpha", "side")) == "enemies"
    form.reveal((*CHOICE, "text"))
    form.back()
    assert form.page == ("scenes", "opening")
