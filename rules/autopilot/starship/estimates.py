"""Our ship as a fighter, and another side's as its readings and its deeds suggest."""

from collections.abc import Mapping
from functools import lru_cache

from rules.autopilot.starship.gunnery import Banks, Fighter
from rules.knowledge.threats import USUAL_BANKS, USUAL_BONUS
from rules.knowledge.view import Contact, View
from rules.mechanics.bridge_checks import skill_parts
from rules.mechanics.effects import shifted
from rules.mechanics.hits import shields_are_up
from rules.mechanics.ratings import steady_sr, steady_wr
from rules.mechanics.rolls import total_of
from rules.state.people import Person
from rules.state.ships import AFT, ARCS, FORE, OFFLINE, Reading, Ship

STALE = 2  # rounds after which shields that were read as down are probably up


def own_fighter(view: View, ship: Ship, bridge: Mapping[str, Person], arc: str) -> Fighter:
    """Without re-routed power, which lasts only a round."""
    tables, damage = view.tables, ship.damage
    gunner, captain, pilot = bridge.get("tactical"), bridge.get("captain"), bridge.get("helm")
    gunners = 0 if damage["weapons"] >= OFFLINE else bool(gunner) + (captain is not None and captain is not gunner)
    gunner = gunner or captain
    steers = pilot if view.seems_able_to_pilot(ship.id) else None
    return Fighter(
        view.aim(ship, gunner) if gunner else 0,
        gunners,
        () if view.at_warp else tuple([(bank.arc, steady_wr(view.world, ship, bank), bank.far) for bank in ship.banks]),
        tuple([each.arc for each in ship.launchers]) if ship.torpedoes else (),
        view.torpedo_wr(ship),
        view.elusiveness(ship.id),
        total_of(skill_parts(tables, steers, "physical", "dexterity", damage["impulse"]))
        + view.bonus(steers, "maneuver")
        if steers
        else None,
        steady_sr(view.world, ship),
        shields_are_up(ship),
        ship.reinforced,
        arc,
    )


def seems_shielded(view: View, contact: Contact) -> bool:
    """Whether its shields are raised and have strength left. Any hit says more than an older reading."""
    seen = contact.observed
    if contact.covering or seen.bare:
        return False
    if seen.shield_damage:
        return True
    raised = view.readings(contact.id).get("raised")
    if raised is None:
        return bool(contact.officers)
    return bool(raised.value or contact.reinforced or (contact.officers and view.round - raised.round >= STALE))


@lru_cache(256)
def _banks(arcs: str, wr: int) -> Banks:
    return tuple((arc, wr, False) for arc in arcs.split() if arc in ARCS)


def _number(readings: Mapping[str, Reading], name: str, otherwise: int) -> int:
    return int(readings[name].value) if name in readings else otherwise


def their_fighter(view: View, contact: Contact, own: Ship) -> Fighter:
    """Whatever we have neither read nor seen is taken to be a match for our own ship."""
    seen, readings, officers = contact.observed, view.readings(contact.id), len(contact.officers)
    match = max(own.wr, own.sr)
    likely_wr, likely_sr, aim, steering = match, match, 0, 0
    if view.named_effects:
        ship = view.world.ships[contact.id]
        likely_wr, likely_sr = (shifted(view.world, ship, rating, match) for rating in ("wr", "sr"))
        aim, steering = view.bonus(ship, "phasers"), view.bonus(ship, "maneuver")
    wr = _number(readings, "wr", likely_wr)
    if "banks" in readings:
        banks = str(readings["banks"].value)
        launchers = tuple(str(readings["launchers"].value).split())
    else:
        banks = "fore " * seen.banks.get(FORE, USUAL_BANKS[FORE]) + "aft " * seen.banks.get(AFT, USUAL_BANKS[AFT])
        launchers = ARCS if officers > 1 or seen.launched or view.at_warp else ()
    piloting = USUAL_BONUS if seen.piloting is None else seen.piloting
    return Fighter(
        (USUAL_BONUS if seen.gunnery is None else seen.gunnery) + view.hesitation(contact.id) + aim,
        min(2, officers),
        () if view.at_warp else _banks(banks, wr),
        launchers,
        wr + view.tables.torpedo_bonus,
        view.elusiveness(contact.id),
        piloting + steering if view.seems_able_to_pilot(contact.id) else None,
        _number(readings, "sr", likely_sr),
        seems_shielded(view, contact),
        contact.reinforced,
        contact.facing[own.id],
        seen.maneuvered,
        view.screen(contact.id, match).cover if view.is_covered(contact.id) else None,
    )


def hull_left(view: View, contact: Contact, own: Ship) -> float:
    """It is still there, so it has some left, whatever it has taken."""
    readings = view.readings(contact.id)
    full = _number(readings, "max-hull", own.max_hull)
    return max(full / 8, min(_number(readings, "hull", full), full - contact.observed.hull_damage))


def strength_left(view: View, contact: Contact, own: Ship) -> float:
    """Hull and shields together."""
    shields = max(own.max_shields / 4, own.max_shields - contact.observed.shield_damage)
    return hull_left(view, contact, own) + (shields if seems_shielded(view, contact) else 0)
