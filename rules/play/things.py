"""Weapons and named things changing hands."""

from rules.base.words import Refused, keyword
from rules.mechanics.things import belongings, cannot_take
from rules.play.turn import Turn
from rules.state.people import Person


def weapon_called(turn: Turn, name: str) -> str:
    """The id of one of the game's weapons, or else of the library's, which then joins the game."""
    weapons, word = turn.world.weapons, keyword(name)
    if found := next((id for id in weapons if keyword(id) == word), ""):
        return found
    if turn.library and word in turn.library.names("weapons"):
        (weapon,) = turn.library.supply("weapons", word).weapons
        return weapons.setdefault(weapon.id, weapon).id
    return ""


def gain(turn: Turn, person: Person, name: str) -> str:
    """A weapon goes into an empty hand. The result is what they now have it as."""
    sheet = person.ground
    if obstacle := cannot_take(turn.world, person, name):
        raise Refused(f"{obstacle}.")
    weapon = weapon_called(turn, name)
    if not weapon:
        sheet.things.append(name)
    elif sheet.weapon:
        sheet.carries.append(weapon)
    else:
        sheet.weapon = weapon
    sheet.gained.append(weapon or name)
    return weapon or name


def lose(person: Person, name: str) -> None:
    sheet, thing = person.ground, belongings(person).get(keyword(name))
    if sheet.weapon == thing:
        sheet.weapon = ""
    for held in (sheet.carries, sheet.things, sheet.set_to_kill, sheet.gained):
        if thing in held:
            held.remove(thing)
