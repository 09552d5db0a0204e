"""From the tables of an episode to its first scene, which holds all the others."""

import re
from collections.abc import Iterator
from copy import deepcopy
from functools import partial

from rules.base.events import PLAYERS
from rules.base.words import fold, keyword, match, suggestion
from rules.engine import codec
from rules.state.episodes import LOST, NEXT, WON, Episode, Paragraph, Scene
from rules.state.stunts import PLACEHOLDER
from rules.state.tables import Tables
from rules.state.world import World
from rules.story.conditions import read_condition
from rules.story.narration import NAMES
from rules.story.party import after_the_scene, as_written
from rules.story.seating import seat
from scenarios.building import routes
from scenarios.building.rehearsal import reporting
from scenarios.building.worlds import build_world
from scenarios.format.fields import key_of
from scenarios.format.models import ScenarioModel
from scenarios.format.problems import ScenarioError, Spot
from scenarios.format.scenes import EpisodeModel, SceneModel, is_episode
from scenarios.format.validation import validate
from scenarios.library import catalog, packed
from scenarios.library.entries import EntryReader

PARTY = ("ships", "people")
EVERYWHERE = ("weapons", "effects", "actions", "tables", "extras")
OF_THE_WHOLE = ("title", "summary", "briefing", "note", "start", "scenes", "minutes", "difficulty")
CONDITION = re.compile(r"\s*\[if\s([^\]]*)\]", re.IGNORECASE)


def episode_of(model: EpisodeModel, top: Spot, reader: EntryReader, tables: Tables) -> World:
    if not (ids := list(model.scenes)):
        return build_world(model, top, reader, World(tables=tables))
    _check_the_top(model, top)
    bare = World(tables=tables, episode=Episode(model.title, Scene(""), ids))
    party = after_the_scene(build_world(_only(model, *PARTY, *EVERYWHERE, "start"), top, reader, bare))
    top.problems.refuse()  # or each scene would report them again
    worlds = {id: world for id in ids if (world := _scene_world(model, id, top / "scenes" / id, reader, tables))}
    top.problems.refuse()
    routes.check(worlds, top / "scenes")
    packed = {id: codec.pack_world(world).decode() for id, world in worlds.items()}
    first, opening = worlds[ids[0]], model.scenes[ids[0]]
    assert first.episode
    first.episode.scenes = {id: deepcopy(each.episode.now) for id, each in worlds.items() if each.episode}
    first.episode.worlds = packed
    first.title, first.briefing, first.start = model.title, model.briefing, bare.start | first.start
    first.notes = [*filter(None, [model.note]), *first.notes]
    if opening.like or opening.ashore:
        with reporting(top / "scenes" / ids[0]):
            seat(first, party)
    return first


def _only(model: ScenarioModel, *keys: str) -> ScenarioModel:
    given = {key: getattr(model, key) for key in keys if key in model.model_fields_set}
    return ScenarioModel.model_construct(**given)


def _check_the_top(model: EpisodeModel, top: Spot) -> None:
    for key in sorted(model.model_fields_set - {*PARTY, *EVERYWHERE, *OF_THE_WHOLE}):
        if key in ("decks", "positions", "objectives", "events") and getattr(model, key):
            (top / key).fault(f"in an episode these belong to a scene, such as scenes.{next(iter(model.scenes))}.")
    for section in PARTY:
        for id, table in getattr(model, section).items():
            if table.reserve or table.side not in (None, PLAYERS):
                (top / section / id).fault("the top of an episode holds only the party. Move this into a scene.")
    first: dict[str, str] = {}
    for id in (id for id in model.scenes if first.setdefault(keyword(id), id) != id):
        (top / "scenes" / id).fault(f"the id {id} is given twice. Ids must differ by more than letter case.")
    _check_names(model.briefing, top / "briefing")


def _scenario_called(name: str, spot: Spot, reader: EntryReader) -> ScenarioModel | None:
    known = reader.names("scenarios")
    if not (path := known.get(keyword(name))):
        spot.fault(f"there is no scenario '{name}'. {suggestion(name, known)}")
        return None
    if str(path) == spot.file:  # an episode may be named after a bundled fight that it plays
        path = catalog.files("scenarios", bundled=True).get(keyword(name), path)
    try:
        data = reader.data_of(path)
    except ScenarioError as error:
        spot.fault(error.problems[0])
        return None
    reader.scenarios.add(path)
    if is_episode(data):
        spot.fault(f"{name} is an episode, and a scene can be like one fight only.")
        return None
    if packed.KEY in map(key_of, data):
        spot.fault(f"{name} is packed, and a scene cannot be like a packed file.")
        return None
    return validate(ScenarioModel, data, str(path), reader.problems)


def _scene_world(model: EpisodeModel, id: str, spot: Spot, reader: EntryReader, tables: Tables) -> World | None:
    written = model.scenes[id]
    base = _only(model, *(key for key in model.model_fields_set if key not in OF_THE_WHOLE))
    if written.like:
        if not (scenario := _scenario_called(written.like, spot / "like", reader)):
            return None
        base = scenario.over(_only(model, *EVERYWHERE))
    table = _only(written, *ScenarioModel.model_fields).over(base)
    talk = not (written.like or written.ships or written.decks)
    scene = Scene(id, table.title, talk, written.speaker, written.picture, ending=written.ending or "", note=table.note)
    for key in (WON, LOST, NEXT):
        if target := getattr(written, key):
            with reporting(spot / key):
                setattr(scene, key, match(target, model.scenes, "scene"))
            if written.ending:
                (spot / key).fault("an ending leads nowhere. Leave out this key, or `ending`.")
    scene.choices = list(written.actions)
    blank = World(tables=tables, episode=Episode(model.title, scene, list(model.scenes)))
    world = build_world(table, spot, reader, blank, partial(_put_ashore, written, spot) if written.ashore else None)
    scene.paragraphs = list(_paragraphs(world, table.briefing, spot / "briefing"))
    world.briefing, world.calm = "", world.calm or talk
    for key in ("title", "speaker"):
        _check_names(getattr(scene, key), spot / key)
    for action, stunt in written.actions.items():
        _check_names(f"{stunt.name} {stunt.text}", spot / "actions" / action)
    return world


def _put_ashore(written: SceneModel, spot: Spot, world: World) -> None:
    """The scene keeps only those of the party whom it places. Seating stands the others near them."""
    ship = world.party.ship_id
    if not any(world.people[id].deck for id in world.party.ids):
        (spot / "ashore").fault("nobody of the party has a place. Give one of them a `deck` and an `at` in this scene.")
    elif any(deck.ship == ship for deck in world.decks.values() if deck.ship):
        (spot / "ashore").fault("a deck here is on the party's ship, so the ship cannot be left out.")
    elif world.ships.pop(ship, None):
        world.people = {id: each for id, each in world.people.items() if each.deck or each.aboard != ship}
        for person in (each for each in world.people.values() if each.ship == ship):
            person.ship, person.stations = "", []
        for other in world.ships.values():
            del other.ranges[ship], other.facing[ship]
        world.party = as_written(world)


def _check_names(text: str, spot: Spot) -> None:
    for found in PLACEHOLDER.findall(text):
        if fold(found) not in NAMES:
            spot.fault(f"{found[:60]} is not a name of the party's. {suggestion(found, NAMES)}")


def _paragraphs(world: World, text: str, spot: Spot) -> Iterator[Paragraph]:
    _check_names(text, spot)
    for written in re.split(r"\n\s*\n|\n(?=\s*\[if\s)", text):
        paragraph = Paragraph(written)
        while found := CONDITION.match(paragraph.text):
            paragraph.text = paragraph.text[found.end() :]
            with reporting(spot):
                paragraph.when += [read_condition(world, each) for each in re.split(r"(?i)\sand\s", found[1])]
        if "[if " in paragraph.text.lower():
            spot.fault("[if …] goes at the start of a paragraph, and holds for all of it.")
        yield paragraph
