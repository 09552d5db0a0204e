"""Two games that differ only in secrets look the same to the players, until a scan or a roll tells them apart."""

from random import Random

import pytest

from bridge import export
from bridge.plain.console import Console
from rules.actions.catalogue import ACTIONS
from rules.base.events import Damaged, Rolled
from rules.engine.game import summary
from rules.story import paths
from tests.endurance.lines import any_action
from tests.table import BRIDGE, Table
from tests.twins import answer_both, spend_unseen_turns, twins


def every_path(world):
    for owner in (world, *world.ships.values(), *world.people.values(), *world.decks.values()):
        yield from (slot.path for slot in paths.slots(world, owner))


def looks(game, world):
    """All that the players can read. They may ask after anything in `world`, and misspell it too."""
    console = Console(game, gm=False)
    ids = [*world.ships, *world.people, *world.decks]
    lines = ["status", "actions", "suggest", "log 9999", *(f"get {path}" for path in every_path(world))]
    lines += [
        form.format(each) for each in ids for form in ("actions {}", "get {}x.hull", "get {}.skills.x", "get {}.x")
    ]
    seen = {line: console.reply(line) for line in lines}
    seen |= {"opening": list(console.opening(False)), "recap": list(console.opening(True))}
    seen |= {format: export.render(game, format, gm=False) for format in ("markdown", "html")}
    return seen | {"list": (game.world.title, summary(game.world))}


def assert_alike(game, twin):
    one, other = looks(game, twin.world), looks(twin, twin.world)
    assert {key: one[key] for key in one if one[key] != other[key]} == {
        key: other[key] for key in one if one[key] != other[key]
    }
    assert "SECRET" not in str(other)


def attempts(game, world, rng):
    """Legal lines, and every action at everyone, in sight or not."""
    names = [name for name, action in ACTIONS.items() if action.uses_a_character and action.params]
    ids = [*world.ships, *world.people, *world.decks]
    for name in rng.sample(names, 8):
        words = [rng.choice(ids) + rng.choice(["", "", "x"]) for _ in ACTIONS[name].params]
        yield f"chair {name} {' '.join(words)}"
    yield any_action(game, rng)
    yield "pass"


def play_alike(game, twin, line):
    """Whether the move stands in both. One that fairly tells them apart, by a scan or a roll, is taken back."""
    before = [each.store.cursor for each in (game, twin)]
    one, other = [Console(each).reply(line) for each in (game, twin)]
    found_shields = any("the beam meets shields" in reply[0] for reply in (one, other))
    if not found_shields and any(reply[0].startswith("error:") for reply in (one, other)):
        assert one == other, line
        return False
    rolled = False
    while True:
        rolled |= any(isinstance(event, Rolled | Damaged) for each in (game, twin) for event in each.latest())
        if one != other or not game.question:
            break
        one, other = answer_both(game, twin)
    if found_shields or (rolled and (one != other or "scan" in line)):
        for each, cursor in zip((game, twin), before, strict=True):
            while each.store.cursor > cursor:
                each.undo()
        return False
    assert one == other, line
    return True


@pytest.mark.parametrize("seed", range(15))
def test_twins_look_the_same(seed):
    game, twin = twins(seed)
    assert Console(game, gm=True).reply("status") != Console(twin, gm=True).reply("status") or not game.world.ships
    assert_alike(game, twin)
    rng = Random(seed)
    for _ in range(4):
        spend_unseen_turns(game, twin, rng)
        assert game.world.winner or any(play_alike(game, twin, line) for line in attempts(game, twin.world, rng))
    assert_alike(game, twin)


def test_a_scan_tells_twins_apart():
    game, twin = Table(), Table()
    twin.play("set raider.raised false")
    for table in (game, twin):
        table.play("skip sen; dice 6; scan raider")
    with pytest.raises(AssertionError):
        assert_alike(game.game, twin.game)


def test_undo_and_redo_do_not_repeat_a_ruling_to_the_players():
    table = Table()
    table.play("set raider.hull 37; note It is a trap")
    replies = table.as_players().play("undo; undo; redo; redo")
    assert "37" not in replies and "trap" not in replies


def test_nobody_can_tell_a_person_out_of_sight_from_nobody():
    players = Table().as_players()
    assert players.get("guard.at") == players.get("ghost.at") == "unknown"
    for line in ("get {}.hull", "actions {}", "chair beam resolute {}"):
        assert players.say(line.format("guard")).replace("guard", "ghost") == players.say(line.format("ghost"))


def test_a_question_of_another_side_does_not_say_what_it_is_doing():
    table = Table(BRIDGE, table_dice=True)
    table.play("set raider.damage.warp 2; skip foe; repair warp; expect question dice")
    assert "warp" not in "\n".join(table.as_players().console.opening(resumed=True))


@pytest.mark.parametrize(("who", "told"), [("sen", "its warp"), ("foe", "one of its systems")])
def test_only_the_side_that_aimed_learns_which_system_was_struck(who, told):
    table = Table(f'extras = ["target"]\n{BRIDGE}')
    table.play("set resolute.scanned.shuttle true; set raider.scanned.shuttle true")
    table.play(f"skip {who}; dice 19; target shuttle warp; section shuttle; expect shuttle.damage.warp 1")
    assert table.as_players().say("log 1") == f"  shuttle takes damage to {told}."
