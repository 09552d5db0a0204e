"""What to learn, whom to jam, and where to aim."""

from collections.abc import Iterator

from rules.autopilot.starship.aims import URGENT
from rules.autopilot.starship.chances import chance, step_chance
from rules.autopilot.starship.gunnery import section_chance
from rules.autopilot.starship.picture import Foe, Option, Picture
from rules.state.ships import OFFLINE
from rules.state.world import hostile

# What a first reading is worth to our choices, by the pick that gives it. A pick's name is also that of a value.
READINGS = {"weapons": 3.0, "sr": 1.5, "wr": 1.5, "misc": 1.5}
FIRST_SCAN = 4.0  # it opens Tribbles to Engineering
FINDING = 10.0  # a ship that we saw hide
UNDER_EVASION = 0.7  # the share of a scramble that our helm's evasion leaves to matter
DAMAGE_LASTS = 2.0  # rounds, before their engineer mends it


def is_read(picture: Picture, ship: str, pick: str) -> bool:
    return ("maneuver" if pick == "misc" else pick) in picture.view.readings(ship)


def options(picture: Picture) -> Iterator[Option]:
    ship, view = picture.ship, picture.view
    if ship.damage["sensors"] >= OFFLINE:
        return
    if picture.aims.ships:
        for other in picture.planned("scan"):
            yield URGENT, "scan", (other,), f"our mission needs a reading of {view.contact(other).name}"
        for other in picture.planned("ewar"):
            if not picture.effect("jam", other):
                yield URGENT + 1, "ewar", (other,), f"{view.contact(other).name} must not get a message out"
    for lost in view.last_seen:
        if lost.band is not None and hostile(lost.side, ship.side):
            need = view.tables.range_dc[lost.band + 1] - picture.bonus("search", "science", "intelligence", "sensors")
            yield chance(need, False) * FINDING, "search", (), f"{lost.name} is hiding somewhere"
    for foe in picture.foes:
        yield from _against(picture, foe)


def _against(picture: Picture, foe: Foe) -> Iterator[Option]:
    ship, view, duel = picture.ship, picture.view, foe.duel
    power = picture.effect("power", ship.id, "sensors")
    dc, advantage = view.tables.range_dc[duel.band] - (power.amount if power else 0), power is not None
    need = dc - picture.bonus("scan", "science", "intelligence", "sensors")
    unread = next((worth for pick, worth in READINGS.items() if not is_read(picture, foe.id, pick)), 0.0)
    worth = step_chance(need, advantage) * unread
    if foe.id not in ship.scanned:
        worth += chance(need, advantage) * FIRST_SCAN / (1 + len(ship.scanned))
        yield foe.weight * worth, "scan", (foe.id,), f"we have not scanned {foe.name}"
    else:
        yield foe.weight * worth, "scan", (foe.id,), f"there is more to learn of {foe.name}"
        if "target" in view.extras and not picture.effect("aim", foe.id) and not picture.fires_alone:
            yield _aim(picture, foe, chance(need, advantage) * section_chance(duel.ours, duel.we_need))
    if ship.ewar and not picture.effect("scramble", foe.id):
        scrambles = step_chance(dc - picture.bonus("ewar", "science", "dexterity", "sensors"), advantage)
        penalty = view.tables.range_dc[duel.band + 1] - view.tables.range_dc[duel.band]
        worth = picture.guard * scrambles * duel.saved_by_penalty(penalty) * UNDER_EVASION
        yield worth, "ewar", (foe.id,), f"a step scrambles {foe.name}'s targeting"


def _aim(picture: Picture, foe: Foe, lands: float) -> Option:
    duel, view = foe.duel, picture.view
    if foe.contact.fleeing and picture.ship.pursuing == foe.id and foe.id in picture.aims.targets:
        return lands * URGENT / 4, "target", (foe.id, "impulse"), f"{foe.name} cannot run without engines"
    worth = lands * DAMAGE_LASTS * picture.guard * duel.saved_by_penalty(view.tables.damage_penalty)
    return worth, "target", (foe.id, "weapons"), f"our next heavy hit can spoil {foe.name}'s aim"
