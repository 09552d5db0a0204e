"""One table of a file, as the rules' own record. What a faulty table lacks is blank, so that checking can go on."""

from dataclasses import replace

from rules.base.dice import Dice
from rules.state.decks import Area, Deck
from rules.state.people import BRIDGE_SHEET, Person, Weapon
from rules.state.ships import Launcher, Ship
from scenarios.format.declaring import values_of
from scenarios.format.models import DeckModel, PersonModel, ShipModel, WeaponModel


def ship_of(id: str, name: str, table: ShipModel) -> Ship:
    ship = Ship(id, name, **values_of(Ship, table, side="", hull=1, max_hull=1))
    ship.launchers = [Launcher(arc) for arc in table.launchers]
    return ship


def person_of(id: str, name: str, table: PersonModel) -> Person:
    """They are nowhere yet."""
    person = Person(id, name, bridge=values_of(BRIDGE_SHEET, table.bridge), **values_of(Person, table, side=""))
    return replace(person, ship="", deck="", at=(0, 0))


def weapon_of(id: str, table: WeaponModel) -> Weapon:
    return Weapon(id, table.name or id, **values_of(Weapon, table, skill="", damage=Dice(0)))


def deck_of(id: str, table: DeckModel) -> Deck:
    """It is on no ship yet."""
    areas = {
        key: Area(area.name or key, **values_of(Area, area, start=(0, 0), end=(0, 0)))
        for key, area in table.areas.items()
    }
    return replace(Deck(id, table.name or id, **values_of(Deck, table, rows=[])), ship="", areas=areas)
