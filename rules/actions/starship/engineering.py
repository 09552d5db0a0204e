"""The Engineering station, but for its transporter."""

from rules.actions.starship.captain import bank_total, banking_check
from rules.actions.starship.outlooks import (
    change,
    foes,
    hits_on_us,
    known_threat,
    odds_of_steps,
    phaser_dice,
)
from rules.actions.starship.params import offline, skill_check
from rules.base.acts import Act
from rules.base.orders import Station
from rules.base.words import counted, percent, signed, terms
from rules.knowledge.view import View
from rules.mechanics.bridge_checks import Check
from rules.mechanics.ratings import POWER_NAMES, RATINGS, damage_word, effect_on
from rules.mechanics.rolls import total_of
from rules.play.action import action
from rules.play.damage import mend
from rules.play.deeds import did
from rules.play.params import one_of
from rules.play.rolling import roll_check
from rules.play.ship_clock import start_countdown
from rules.play.ships import damage_system, set_damage
from rules.play.turn import Turn
from rules.state.ships import ACTIVE, OFFLINE, SYSTEMS, Countdown, Effect

REROUTE_DC = 15
REROUTED = 5
FASTEST_WARP = 20  # the total that gives the shortest countdown
SYSTEM_OF = {"sr": "shields", "wr": "weapons", "impulse": "impulse", "sensors": "sensors"}


def _nothing_to_repair(turn: Turn) -> str | None:
    ship = turn.ship
    return None if ship.hull < ship.max_hull or any(ship.damage.values()) else "nothing is damaged"


def _whole(turn: Turn, part: str) -> str | None:
    damaged = turn.ship.hull < turn.ship.max_hull if part == "hull" else turn.ship.damage[part]
    return None if damaged else f"there is no damage to the {part}"


def _repair_check(turn: Turn, part: str) -> Check:
    tables = turn.world.tables
    dc = tables.hull_repair_dc if part == "hull" else tables.repair_dc[turn.ship.damage[part] - 1]
    check = skill_check(turn, f"repairs the {part}", "science", "intelligence", dc)
    return check if part == "hull" else check.up_to(turn.ship.damage[part] - 1)


def _repair_outlook(view: View, turn: Turn, part: str) -> str:
    ship, tables = turn.ship, view.tables
    if part == "hull":
        return f"{tables.hull_repair} hull, and again each step"
    level = ship.damage[part]
    whole = f"; {odds_of_steps(view, _repair_check(turn, part), level - 1)} to mend it all" if level > 1 else ""
    if level == OFFLINE:
        return f"back online{whole}"
    return (
        f"its rolls {signed(-tables.damage_penalty * level)} to {signed(-tables.damage_penalty * (level - 1))}{whole}"
    )


@action(
    Station.ENGINEERING, "repair", "Repair", one_of(*SYSTEMS, "hull", name="SYSTEM|hull"),
    key="r",
    needs=_nothing_to_repair,
    blocked=_whole,
    check=_repair_check,
    outlook=_repair_outlook,
)  # fmt: skip
def repair(turn: Turn, part: str) -> None:
    """Mend a system or the hull [W]. Science + intelligence. A system is DC {t.repair_dc[0]},
    {t.repair_dc[1]} or {t.repair_dc[2]} at level 1, 2 or 3; success removes one level, and one more for each
    step. The hull is DC {t.hull_repair_dc}; success restores {t.hull_repair}, and {t.hull_repair} more for
    each step [A]."""
    ship = turn.ship
    roll = roll_check(turn)
    if not roll.success:
        return
    if part == "hull":
        mend(turn, "hull", turn.world.tables.hull_repair, 1 + roll.steps)
    else:
        set_damage(turn, ship, part, ship.damage[part] - 1 - roll.steps)
        level = ship.damage[part]
        did(turn, Act.REPAIRS, turn.actor, system=part, amount=level, detail=damage_word(level))


def _cannot_reroute(turn: Turn, source: str, receiver: str) -> str | None:
    if source == receiver:
        return "the power must go to another system"
    if RATINGS[source](turn.world, turn.ship) < REROUTED:
        return f"{POWER_NAMES[source]} is below {REROUTED}"
    return offline(turn.ship, SYSTEM_OF[receiver])


def _reroute_check(turn: Turn, source: str, receiver: str) -> Check:
    deed = f"re-routes {POWER_NAMES[source]} to {POWER_NAMES[receiver]}"
    check = skill_check(turn, deed, "science", "intelligence", REROUTE_DC)
    check.one_fails = True
    return check


def _power_shift(view: View, turn: Turn, system: str, by: int) -> str:
    """In dice where the hits that we have seen allow it, and otherwise in ratings."""
    ship = turn.ship
    if system not in RATINGS:
        return "advantage on piloting" if system == "impulse" else "advantage on scans and EWAR"
    now = RATINGS[system](turn.world, ship)
    if system == "wr":
        for foe in foes(view, turn):
            banks = [bank for bank in ship.banks if bank.arc == ship.facing[foe.id]]
            if dice := phaser_dice(view, turn, foe, banks):
                return f"our phasers {change(dice, phaser_dice(view, turn, foe, banks, by))}"
        return f"our phasers WR {change(now, now + by)}"
    screen, threat = view.screen(ship.id), known_threat(view, turn)
    dice = (
        hits_on_us(view, turn, threat, screen._replace(sr=now + by)) if threat and not threat.bare and screen.up else ""
    )
    return f"hits on us {dice}" if dice else f"our SR {change(now, now + by)}{'' if screen.up else ', idle for now'}"


def _reroute_outlook(view: View, turn: Turn, source: str, receiver: str) -> str:
    return f"{_power_shift(view, turn, receiver, REROUTED)}; {_power_shift(view, turn, source, -REROUTED)}"


@action(
    Station.ENGINEERING, "reroute", "Re-route power", one_of(*RATINGS), one_of(*SYSTEM_OF),
    key="p",
    needs=lambda turn: "power is already re-routed" if effect_on(turn.world, turn.ship, "power") else None,
    purpose="strengthens one system for a round, at the cost of another",
    blocked=_cannot_reroute,
    check=_reroute_check,
    label=lambda turn, source, receiver: f"{POWER_NAMES[source]} to {POWER_NAMES[receiver]}",
    outlook=_reroute_outlook,
    pointless=lambda view, turn, source, receiver: receiver == "sr" and not view.screen(turn.ship.id).up,
)  # fmt: skip
def reroute_power(turn: Turn, source: str, receiver: str) -> None:
    """Science + intelligence against DC 15. Success takes 5 from the source, or nothing on a critical. A
    rating gains 5, and 1 more for each step. Impulse gives advantage on piloting, and sensors on Scan and
    Electronic Warfare, with +1 for each step. Then a d6 of 1 damages the receiving system. A natural 1 fails,
    and does it two levels of damage [W]. The source needs a rating of 5, and one re-route lasts at a time,
    until this officer's next turn. WR here is that of the phaser banks alone [R]."""
    world, ship, engineer = turn.world, turn.ship, turn.actor
    roll = roll_check(turn)
    if roll.natural == 1:
        damage_system(turn, ship, SYSTEM_OF[receiver], 2, "A natural 1")
    if not roll.success:
        return
    if not roll.critical:
        world.effects.append(Effect("power", engineer.id, ship.id, -REROUTED, source))
    gain = roll.steps + (REROUTED if receiver in RATINGS else 0)
    world.effects.append(Effect("power", engineer.id, ship.id, gain, receiver))
    (face,) = turn.dice(engineer, 1, 6, "risks an overload", ", where 1 is damage")
    cost = "is spared" if roll.critical else f"−{REROUTED}"
    boost = f"+{gain}" if receiver in RATINGS else f"advantage and +{gain}"
    shift = f"{POWER_NAMES[source]} {cost}, {POWER_NAMES[receiver]} {boost}"
    working = f"Overload die: {face}."
    did(turn, Act.REROUTES, engineer, system=SYSTEM_OF[receiver], amount=gain, detail=shift, working=working)
    if face == 1:
        damage_system(turn, ship, SYSTEM_OF[receiver], 1, "Overload")


def _no_scan(turn: Turn) -> str | None:
    scanned = any(turn.world.ships[other].status == ACTIVE for other in turn.ship.scanned)
    return None if scanned else "Sensors must scan a ship first"


@action(
    Station.ENGINEERING, "tribbles", "Trouble with tribbles",
    key="t",
    needs=_no_scan,
    check=lambda turn: banking_check(turn, "hatches a plan", "science", "intelligence"),
    outlook=lambda view, turn: "bank it for a shipmate, until your next turn",
)  # fmt: skip
def trouble_with_tribbles(turn: Turn) -> None:
    """Needs this ship to have scanned a ship that is still in the fight. Roll science + intelligence and bank
    the total until this officer's next turn [W]. It may replace one d20 check of another officer of this
    ship, once that roll is seen, if it could change the result [R]."""
    bank_total(turn, "tribbles", "their next turn")


def _emergency_check(turn: Turn) -> Check:
    check = skill_check(turn, "forces the warp drive", "science", "dexterity", system="warp")
    check.enough = FASTEST_WARP
    return check


def _emergency_time(total: int) -> int:
    return max(1, FASTEST_WARP - total + 1)


def _emergency_outlook(view: View, turn: Turn) -> str:
    check = _emergency_check(turn)
    unit = "segment" if view.tables.emergency_warp_in_segments else "round"
    middling = _emergency_time(11 + total_of(check.parts))
    chance = check.chance_of(lambda roll: _emergency_time(roll.total) <= middling)
    return f"{percent(chance)} gone within {counted(middling, unit)}"


@action(
    Station.ENGINEERING, "emergency-warp", "Emergency warp",
    key="w",
    needs=lambda turn: "the Helm must plot a course first" if turn.ship.warp_round is None else None,
    check=_emergency_check,
    outlook=_emergency_outlook,
)  # fmt: skip
def emergency_warp(turn: Turn) -> None:
    """Needs a plotted course [R]. Roll science + dexterity; the countdown becomes 20 − total + 1 rounds [W],
    at least 1, unless the one running ends sooner [R]. A house rule may count it in segments."""
    world, ship = turn.world, turn.ship
    total = roll_check(turn).total
    time, in_segments = _emergency_time(total), world.tables.emergency_warp_in_segments
    working = f"20{terms([(-total, ''), (1, '')])}{', and at least 1' if total > 20 else ''}."
    left = counted(time, "segment" if in_segments else "round")
    did(turn, Act.FORCES_WARP, turn.actor, amount=time, detail=left, working=working)
    if in_segments:
        start_countdown(turn, Countdown("warp", world.segment + time, ship.id))
    elif ship.warp_round is not None:
        ship.warp_round = min(ship.warp_round, world.round + time - 1)
        did(turn, Act.PLOTS_WARP, turn.actor, due=ship.warp_round)
