"""Library entries on their own: for the GM to add to a fight, or for a group to play with."""

import re
from collections.abc import Iterable
from pathlib import Path

from rules.base.events import PLAYERS
from rules.base.words import keyword
from rules.state.library import Recruit
from rules.state.people import Weapon
from scenarios.building.builder import Builder
from scenarios.format.fields import LONGEST_ID, read_id
from scenarios.format.models import CrewModel, DeckModel, PersonModel, ShipModel, Template, WeaponModel
from scenarios.format.problems import Spot
from scenarios.library.catalog import Kind
from scenarios.library.entries import MODELS, EntryReader

BERTH = "(ship)"  # people who come without a ship are built aboard this one, whose id no file can take


def recruit_of(reader: EntryReader, id: str, entry: Template, spot: Spot, weapons: Iterable[Weapon] = ()) -> Recruit:
    """Build an entry in a world of its own, reporting whatever it lacks. It may name these weapons too."""
    builder = Builder(reader)
    builder.arm(weapons)
    if isinstance(entry, PersonModel):
        builder.add_ship(BERTH, ShipModel.model_validate({"hull": 1, "side": PLAYERS}), spot)
        builder.sign_on(id, entry.model_copy(update={"count": 1}), builder.world.ships[BERTH], spot)
    elif isinstance(entry, CrewModel):
        builder.add_ship(BERTH, ShipModel.model_validate({"hull": 1, "side": PLAYERS}), spot)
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
    world = builder.world
    for person in world.people.values():
        person.ship = person.aboard = ""
    held = {id for each in world.people.values() for id in (each.ground.weapon, *each.ground.carries)}
    return Recruit(world.ships.get(id), [*world.people.values()], [w for w in world.weapons.values() if w.id in held])


def recruit_of_file(reader: EntryReader, entry: Template, path: Path) -> Recruit:
    """A file's name may hold what an id cannot."""
    id = re.sub(r"[\s.,'’()\[\]!&+#]+", "-", keyword(path.stem)).strip("-")[:LONGEST_ID]
    try:
        read_id(id)
    except ValueError:
        id = "newcomer"
    return recruit_of(reader, id, entry, Spot(reader.problems, str(path)))


def recruit_from(reader: EntryReader, kind: Kind, path: Path) -> Recruit:
    entry = reader.read(MODELS[kind], path)
    return recruit_of_file(reader, entry, path) if entry else Recruit()
