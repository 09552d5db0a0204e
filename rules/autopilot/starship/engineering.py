"""Repairs, power and the warp drive."""

from collections.abc import Iterator

from rules.actions.starship.engineering import REROUTE_DC, REROUTED
from rules.autopilot.starship import transporter
from rules.autopilot.starship.aims import URGENT
from rules.autopilot.starship.banking import CHASE_ROLL, bank_worth
from rules.autopilot.starship.chances import chance, successes
from rules.autopilot.starship.gunnery import expected
from rules.autopilot.starship.picture import Option, Picture
from rules.state.ships import OFFLINE

REPAIR_LASTS = 2.5  # rounds
OVERLOAD = 0.9  # what a re-route's risk of damage costs


def options(picture: Picture) -> Iterator[Option]:
    ship = picture.ship
    yield from _repairs(picture, picture.bonus("repair", "science", "intelligence"))
    if not picture.effect("power", ship.id):
        bonus = picture.bonus("reroute", "science", "intelligence")
        for gain, source, receiver, why in _reroutes(picture):
            yield chance(REROUTE_DC - bonus) * gain - OVERLOAD, "reroute", (source, receiver), why
    if ship.scanned:
        worth, why = bank_worth(picture, picture.bonus("tribbles", "science", "intelligence"), this_round_only=False)
        yield worth, "tribbles", (), why
    if ship.warp_round is not None:
        yield _emergency_warp(picture, ship.warp_round - picture.view.round + 1)
    yield from transporter.options(picture)


def _emergency_warp(picture: Picture, rounds_left: int) -> Option:
    bonus = picture.bonus("emergency-warp", "science", "dexterity", "warp")
    saved = sum(max(0, rounds_left - max(1, 21 - face - bonus)) for face in range(1, 21)) / 20
    return saved * (5 + picture.taken), "emergency-warp", (), "a good roll gets us out sooner"


def _repairs(picture: Picture, bonus: int) -> Iterator[Option]:
    ship, tables = picture.ship, picture.view.tables
    for system, level in ship.damage.items():
        if level:
            levels = min(level, successes(tables.repair_dc[level - 1] - bonus))
            state = "offline" if level >= OFFLINE else "damaged"
            why = f"damage to the {system} is holding us back" if state == "damaged" else f"we have no {system}"
            yield levels * REPAIR_LASTS * _cost_of_damage(picture, system, level >= OFFLINE), "repair", (system,), why
    if ship.hull < ship.max_hull:
        need = tables.hull_repair_dc - bonus
        points = min(successes(need) * tables.hull_repair.mean, chance(need) * (ship.max_hull - ship.hull))
        yield picture.guard * points * picture.in_danger, "repair", ("hull",), "the hull needs every point"


def _cost_of_damage(picture: Picture, system: str, offline: bool) -> float:
    """For each round, of its last level."""
    ship, tables, aims = picture.ship, picture.view.tables, picture.aims
    needed = False
    cost = 0.0
    match system:
        case "weapons" if picture.foes:
            duel = picture.foes[0].duel
            volley = duel.ours._replace(gunners=2) if offline else duel.ours
            cost = max(1.0, expected(volley, duel.we_need - tables.damage_penalty) - duel.dealt)
        case "shields" if ship.shields or "restore" in picture.view.extras:
            for foe in picture.foes:
                mended = foe.duel.taken_if(sr=foe.duel.us.sr + tables.sr_loss, shielded=ship.shields > 0)
                cost += picture.guard * (foe.duel.taken - mended)
            cost = min(cost, ship.shields / REPAIR_LASTS) + 0.4
            needed = "cover" in aims.ships
        case "impulse" if ship.impulse:
            cost = picture.taken * (0.3 if offline else 0.07)
            needed = aims.flee or ship.fleeing or bool(ship.pursuing)
        case "sensors":
            cost = 0.5
            needed = "ewar" in aims.ships or "scan" in aims.ships
        case "warp":
            needed = aims.warp or ship.warp_round is not None or (picture.view.at_warp and (aims.flee or ship.fleeing))
        case "transporter":
            needed = transporter.next_trip(picture) is not None
    return cost + needed * (URGENT if offline else 2.5)


def _reroutes(picture: Picture) -> Iterator[tuple[float, str, str, str]]:
    ship, foes, guard = picture.ship, picture.foes, picture.guard
    if not foes:
        return
    _, _, more_wr, less_wr = foes[0].duel.power
    if picture.fires_alone:
        more_wr = 0.0  # the power would lapse before their next shot
    more_sr = less_sr = 0.0
    for foe in foes:
        more_sr += guard * foe.duel.power.more_sr
        less_sr += guard * foe.duel.power.less_sr
    if ship.covering and ship.shields:
        more_sr = less_sr = picture.taken / 4  # they are at work, round another ship
    spare = "the phasers lose little by it" if less_wr else "the phasers can spare it"
    yield more_sr - less_wr, "wr", "sr", f"their hits drop a tier, and {spare}"
    spare = "the shields lose less by it" if less_sr else "the shields can spare it"
    yield more_wr - less_sr, "sr", "wr", f"our phasers rise a tier, and {spare}"
    if picture.aims.ships or ship.fleeing or ship.pursuing:
        cost, source = min((less_wr if ship.wr >= REROUTED else URGENT, "wr"), (less_sr, "sr"))
        if picture.planned("ewar") or picture.planned("scan"):
            yield URGENT / 2 - cost, source, "sensors", "it gives Sensors advantage on the roll that matters"
        if ship.pursuing or (ship.fleeing and any(foe.contact.pursuing == ship.id for foe in foes)):
            stake = URGENT if picture.aims.flee or ship.pursuing in picture.aims.targets else CHASE_ROLL
            yield stake / 3 + picture.taken / 8 - cost, source, "impulse", "it gives the helm advantage in the chase"
