"""Changing the scene. The world is changed in place, since all that is under way holds it."""

from dataclasses import fields, replace

from rules.actions.gm.scenes import Leaving
from rules.base.events import PLAYERS, SceneBegan
from rules.base.words import Refused
from rules.engine import clock, codec, verdict
from rules.play import staffing
from rules.play.turn import Turn
from rules.state.episodes import DETOUR, Episode, Paragraph, Scene
from rules.state.people import Person
from rules.state.world import DRAW, World
from rules.story import paths
from rules.story.party import after_the_scene
from rules.story.playbook import Playbook
from rules.story.seating import seat
from rules.story.table import seat_table

MOST_CHANGES = 50  # in one move
# What belongs to the table and its dice, and to no scene.
OF_THE_TABLE = (
    *("title", "seed", "place", "drawn", "turns", "checks", "queued", "modifier", "overrides"),
    *("table_dice", "autopilot_sides", "difficulty", "proposals"),
)


def begin(turn: Turn) -> None:
    """A game, whose first scene may lead straight to another."""
    try:
        clock.begin(turn)
    except Leaving as leaving:
        change(turn, leaving.to)


def change(turn: Turn, to: str | World) -> None:
    world, playbook = turn.world, turn.library
    assert world.episode, "only an episode has scenes to leave"
    if not isinstance(playbook, Playbook):  # one scene is being tried on its own
        world.called, scene = True, world.episode.now
        verdict.announce(turn, DRAW if to == scene.lost != scene.won else PLAYERS)
        return
    for _ in range(MOST_CHANGES):
        try:
            if isinstance(to, World):
                _enter(turn, _as_a_detour(to, world, world.episode))
            elif to == DETOUR:
                _come_back(turn, codec.unpack_world(world.episode.waiting.encode()))
            else:
                _enter(turn, codec.unpack_world(playbook.written.worlds[to].encode()))
        except Leaving as leaving:
            to = leaving.to
        else:
            return
    raise Refused(f"the scenes lead to each other without end: {' → '.join(world.episode.path[-4:])}.")


def _as_a_detour(fight: World, world: World, episode: Episode) -> World:
    scene = Scene(DETOUR, fight.title, next=DETOUR, paragraphs=[Paragraph(p) for p in fight.briefing.split("\n\n")])
    fight.briefing = ""
    fight.episode = Episode(episode.title, scene, episode.ids, waiting=codec.pack_world(world).decode())
    return fight


def _members(world: World) -> dict[str, Person]:
    """Those who are in the scene, by their own ids."""
    return {id: world.people[each.id] for id, each in world.party.members.items() if each.id in world.people}


def _take_over(turn: Turn, scene: World) -> None:
    world = turn.world
    assert world.episode and scene.episode
    before = _members(world)
    for id, person in _members(scene).items():
        if was := before.get(id):
            for each in (person, *(other for other in scene.people.values() if other.relieves == person.id)):
                each.player, each.autopilot, each.table_dice = was.player, was.autopilot, was.table_dice
    scene.episode.path, scene.episode.unattended = world.episode.path, world.episode.unattended
    if world.episode.without_extras:
        scene.episode.without_extras, scene.extras = True, []
    kept = (each for each in world.notes if each != world.episode.now.note)
    scene.notes = list(dict.fromkeys([*kept, *scene.notes]))
    for name in (each.name for each in fields(World) if each.name not in OF_THE_TABLE):
        setattr(world, name, getattr(scene, name))
    world.place, world.drawn, world.turns = world.place + 1, 0, world.turns + 1
    turn.views.clear()
    turn.audience, turn.secret, turn.skipping, turn.accepting = "table", False, "", False


def _enter(turn: Turn, scene: World) -> None:
    world = turn.world
    written = _members(scene)
    seat(scene, after_the_scene(world))
    for id, person in _members(scene).items():
        if id in written:  # a fixed place in the order is the scene's to give
            person.initiative, person.ground.initiative = written[id].initiative, written[id].ground.initiative
    _take_over(turn, seat_table(scene, world.seed, world.autopilot_sides, world.table_dice))
    clock.begin(turn)


def _come_back(turn: Turn, scene: World) -> None:
    """To the scene as it was left. A ship that was lost meanwhile limps back to it."""
    world, party, members = turn.world, after_the_scene(turn.world), _members(scene)
    values: dict[str, object] = {}
    if (ship := party.ship) and (id := scene.party.ship_id):
        values = {f"{id}.hull": max(1, ship.hull), f"{id}.torpedoes": ship.torpedoes}
        values |= {f"{id}.damage.{system}": level for system, level in ship.damage.items()}
    for id, person in members.items():
        if (member := party.members.get(id)) and member.person:
            values[f"{person.id}.wounds"] = member.person.ground.wounds
            if member.fate and not person.gone:
                values[f"{person.id}.present"] = False
    scene.party = replace(scene.party, flags=party.flags, ship=party.ship if scene.party.ship else None)
    _take_over(turn, scene)
    assert world.episode
    now = world.episode.now
    world.episode.path.append(now.id)
    turn.log(SceneBegan(len(world.episode.path), now.title, now.speaker, now.talk, resumed=True), "table")
    for path, value in values.items():
        if (slot := paths.look_up(world, path)).value != value:
            slot.assign(turn, str(value))
    staffing.reconcile(turn)
    clock.go_on(turn)
