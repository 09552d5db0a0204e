"""Library entries on their own: for the GM to add to a fight, or for a group to play with."""

import re
from dataclasses import replace
from pathlib import Path

from rules.base.events import PLAYERS
from rules.base.words import Refused, keyword
from rules.state.library import Recruit
from rules.state.world import World
from rules.story.offers import every_stunt
from rules.story.own_decks import decks_of
from rules.story.reserves import Reserves
from scenarios.building.builder import Builder
from scenarios.building.rehearsal import Rehearsal
from scenarios.format.fields import LONGEST_ID, read_id
from scenarios.format.models import (
    ActionModel,
    CrewModel,
    DeckModel,
    EffectModel,
    PersonModel,
    ShipModel,
    Template,
    WeaponModel,
)
from scenarios.format.problems import Spot
from scenarios.library.catalog import Kind
from scenarios.library.entries import MODELS, EntryReader

BERTH = "(ship)"  # people who come without a ship are built aboard this one, whose id no file can take
DEEPEST = 4  # entries that add each other through their actions
MOST_BUILT_WITHIN = 500


def recruit_of(reader: EntryReader, id: str, entry: Template, spot: Spot, scene: World | None = None) -> Recruit:
    """Build an entry in a world of its own, reporting whatever it lacks. It may name what a `scene` has, too."""
    builder = Builder(reader)
    scene = scene or World()
    builder.arm(scene.weapons.values())
    if isinstance(entry, PersonModel | CrewModel):
        berth = ShipModel.model_validate({"hull": 1, "side": PLAYERS})
        builder.add_ship(BERTH, berth, Spot(spot.problems, BERTH))  # clear of whatever is wrong with the entry
    if isinstance(entry, PersonModel):
        builder.sign_on(id, entry.model_copy(update={"count": 1}), builder.world.ships[BERTH], spot)
    elif isinstance(entry, CrewModel):
        builder.enlist(entry, builder.world.ships[BERTH], spot, own_ids=True)
        if not entry.people:
            (spot / "people").fault("a crew needs at least one person, such as [people.ada].")
    elif isinstance(entry, ShipModel):
        builder.add_ship(id, entry.model_copy(update={"side": PLAYERS, "count": 1}), spot)
    elif isinstance(entry, WeaponModel):
        builder.add_weapon(id, entry, spot)
    elif isinstance(entry, DeckModel):
        builder.add_deck(id, entry.model_copy(update={"ship": ""}), spot)
    builder.add_people({}, spot)
    world, workshop = builder.world, builder.workshop
    if isinstance(entry, EffectModel):
        return Recruit(effect=workshop.effect_of(scene, id, entry, spot))
    action = workshop.begin(id, entry, spot, []) if isinstance(entry, ActionModel) else None
    if workshop.has_work:
        rehearsal = Rehearsal(scene, reader, recruit_from)
        stage = rehearsal.turn.world
        stage.actions |= {each.id: each for each in every_stunt(world)}
        stage.weapons |= world.weapons
        stage.people |= {each.id: replace(each, ship="", aboard="") for each in world.people.values()}
        workshop.define_effects(rehearsal, Reserves({}))
        workshop.read_commands(rehearsal)
        rehearsal.run_through()
        workshop.finish(rehearsal)
    for person in world.people.values():
        person.ship = person.aboard = ""
    held = {id for each in world.people.values() for id in (each.ground.weapon, *each.ground.carries)}
    weapons = [
        each for each in world.weapons.values() if each.id in held or (isinstance(entry, WeaponModel) and each.id == id)
    ]
    return Recruit(
        world.ships.get(id),
        [*world.people.values()],
        weapons,
        world.decks.get(id),
        action=action,
        own_decks=decks_of(world, id),
    )


def recruit_of_file(reader: EntryReader, entry: Template, path: Path) -> Recruit:
    """A file's name may hold what an id cannot."""
    id = re.sub(r"[\s.,'’()\[\]!&+#]+", "-", keyword(path.stem)).strip("-")[:LONGEST_ID]
    try:
        read_id(id)
    except ValueError:
        id = "newcomer"
    reader.building.append(path)
    try:
        return recruit_of(reader, id, entry, Spot(reader.problems, str(path)))
    finally:
        reader.building.pop()


def _refuse_without_end(reader: EntryReader, path: Path) -> None:
    chain = " → ".join(each.stem for each in (*reader.building, path))
    if path in reader.building:
        raise Refused(f"these entries' actions would add each other without end: {chain}. Remove one `add`.")
    if len(reader.building) >= DEEPEST:
        raise Refused(f"more than {DEEPEST} entries add each other: {chain}. Shorten the chain.")
    reader.built_within += 1
    if reader.built_within > MOST_BUILT_WITHIN:
        raise Refused(f"these actions take more than {MOST_BUILT_WITHIN} entries from the library, which is the limit.")


def recruit_from(reader: EntryReader, kind: Kind, path: Path) -> Recruit:
    if reader.building:
        _refuse_without_end(reader, path)
    entry = reader.read(MODELS[kind], path)
    return recruit_of_file(reader, entry, path) if entry else Recruit()
