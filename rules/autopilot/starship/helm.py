"""Where to put the ship: range, position, evasion, and the ways out."""

from collections.abc import Iterator

from rules.actions.starship.helm import RAM_FACTOR
from rules.autopilot.starship.aims import URGENT
from rules.autopilot.starship.chances import winning
from rules.autopilot.starship.duel import Duel, band_gain, best_position
from rules.autopilot.starship.estimates import strength_left
from rules.autopilot.starship.gunnery import evasion_saves
from rules.autopilot.starship.picture import SHOT_PUT_OFF, Foe, Option, Picture, is_prize
from rules.autopilot.starship.transporter import next_trip
from rules.mechanics.ratings import current_impulse
from rules.state.ships import AFT, BAND_NAMES, FORE, MEDIUM, POINT_BLANK, SHORT

POSITION_LASTS = 2.2  # rounds, before the other pilot undoes it
RANGE_LASTS = 1.0  # less, since evasion makes up for much of what a band gives away
UNOPPOSED = 1.5  # times as long, against a ship that cannot pilot
STANDOFF = 0.5  # of its caution, when neither can hit the other: somebody has to close
ERRANDS = (
    ("scan", MEDIUM, "scan"),
    ("ewar", POINT_BLANK, "jam"),
    ("cover", SHORT, "cover"),
    ("ram", POINT_BLANK, "ram"),
)


def options(picture: Picture) -> Iterator[Option]:
    ship = picture.ship
    runs = picture.runs
    if ship.warp_round is None and (picture.aims.warp or (runs and (ship.fleeing or not can_pilot(picture)))):
        worth = URGENT + 1 if picture.aims.warp else picture.taken / 4
        yield worth, "warp", (), "Engineering cannot force the warp drive until a course is plotted"
    if not can_pilot(picture):
        return
    if (picture.aims.flee or runs) and not ship.fleeing:
        yield URGENT - 1, "flee", (), "we cannot win this, but we may live" if runs else "our mission is to get away"
    yield from _evade(picture)
    if ship.fleeing or ship.pursuing:
        return  # anything else would take us out of the chase
    yield from _errands(picture)
    for foe in picture.foes:
        if foe.contact.fleeing and wants_to_pursue(picture, foe.id):
            yield URGENT * foe.weight - 2, "pursue", (foe.id,), f"{foe.name} is getting away"
        else:
            yield from _against(picture, foe)


def can_pilot(picture: Picture) -> bool:
    return "helm" in picture.bridge and current_impulse(picture.view.world, picture.ship) > 0


def wants_to_pursue(picture: Picture, quarry: str) -> bool:
    aims = picture.aims
    if quarry in aims.targets:
        return True
    busy = aims.flee or aims.warp or aims.targets or picture.planned("cover")
    return picture.temperament.pursues and not busy and not picture.beaten


def _piloting(picture: Picture, action: str) -> tuple[int, bool]:
    power = picture.effect("power", picture.ship.id, "impulse")
    return picture.bonus(action, "physical", "dexterity", "impulse") + (power.amount if power else 0), power is not None


def _evade(picture: Picture) -> Iterator[Option]:
    bonus, advantage = _piloting(picture, "evade")
    standing = picture.effect("evasion", picture.ship.id)
    saved = 0.0
    for foe in picture.foes:
        duel, aim = foe.duel, foe.duel.them.aim
        need = max(duel.they_need, standing.amount - aim) if standing else duel.they_need
        saved += evasion_saves(duel.theirs, need, bonus - aim, advantage)
    yield picture.guard * saved, "evade", (), "we are under their guns, and a good roll spoils their aim"


def wanted_bands(picture: Picture) -> dict[str, tuple[int, str]]:
    """The ships that the mission needs us near: how near, and what for."""
    wanted: dict[str, tuple[int, str]] = {}
    if picture.aims.ships:
        for action, band, purpose in ERRANDS:
            wanted |= dict.fromkeys(picture.planned(action), (band, purpose))
    if trip := next_trip(picture):
        wanted[trip.far_end] = MEDIUM, "reach"
    if not picture.temperament.runs and picture.beaten:
        wanted[picture.foes[0].id] = POINT_BLANK, "ram"
    return wanted


def _errands(picture: Picture) -> Iterator[Option]:
    for other, (band, purpose) in wanted_bands(picture).items():
        name = picture.view.contact(other).name
        if picture.ship.ranges[other] > band:
            yield URGENT / 2, "range", (other, "closer"), f"we must be nearer to {purpose} {name}"
        elif purpose == "ram":
            yield URGENT / 2, "ram", (other,), f"we can at least take {name} with us"


def _against(picture: Picture, foe: Foe) -> Iterator[Option]:
    duel, view = foe.duel, picture.view
    bonus, advantage = _piloting(picture, "maneuver")
    theirs = duel.them.piloting
    wins = winning(bonus - (4 if theirs is None else theirs), advantage)
    lasts = UNOPPOSED if theirs is None else 1
    prize = is_prize(picture, foe)
    alone = picture.fires_alone
    weight = foe.weight * SHOT_PUT_OFF if alone and duel.dealt else foe.weight
    # A lone gunner cannot fire until next round, by when a crew with a hand to spare has shifted its shields.
    shifts = alone and len(foe.contact.officers) > 1
    gain, best = best_position(duel.unreinforced if shifts else duel, weight, picture.guard)
    if prize and duel.them.shielded and duel.them.reinforced:
        if duel.them.reinforced != duel.them.arc:
            args = (foe.id, FORE, duel.them.reinforced)
            yield URGENT / 3, "maneuver", args, "we must hit its shields, and spare its hull"
    elif gain > 0:
        args = (foe.id, best.us.arc, best.them.arc)
        yield gain * wins * POSITION_LASTS * lasts, "maneuver", args, _why_there(foe, best)
    guard = picture.guard if duel.dealt or duel.taken else picture.guard * STANDOFF
    for way, word in ((-1, "closer"), (1, "farther")):
        gain = band_gain(duel, way, weight, guard)
        if gain > 0 and (way < 0 or foe.id not in wanted_bands(picture)):
            why = f"{BAND_NAMES[duel.band + way]} suits us better than it suits {foe.name}"
            yield gain * (1 if theirs is None else wins) * RANGE_LASTS * lasts, "range", (foe.id, word), why
    if duel.band == POINT_BLANK and not prize:
        ship = picture.ship
        blow, cost = RAM_FACTOR * ship.sr, RAM_FACTOR * duel.them.sr
        cushion = ship.shields if duel.us.screen.holds(duel.us.arc) else 0
        if ship.hull + cushion > 1.5 * cost:
            left = strength_left(view, foe.contact, ship)
            worth = min(blow, left) + (blow >= left) * duel.taken - max(1, picture.guard) * cost
            yield wins * worth, "ram", (foe.id,), f"a collision hurts {foe.name} more than us"


def _why_there(foe: Foe, there: Duel) -> str:
    now = foe.duel
    if now.them.shielded and there.them.reinforced == now.them.arc != there.them.arc:
        return f"{foe.name} has reinforced its {now.them.arc}, so its {there.them.arc} is bare"
    if now.us.shielded and now.us.reinforced == there.us.arc != now.us.arc:
        return f"{foe.name} is on our bare {now.us.arc}"
    if there.us.arc != now.us.arc:
        return f"it brings our {there.us.arc} weapons to bear on {foe.name}"
    return f"{foe.name} should have fewer guns {'astern' if there.them.arc == AFT else 'ahead'}"
