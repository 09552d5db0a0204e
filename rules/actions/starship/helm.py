"""The Helm station."""

from dataclasses import replace

from rules.actions.starship.outlooks import (
    change,
    foes,
)
from rules.actions.starship.params import OTHER_SHIP, offline
from rules.base import odds
from rules.base.acts import Act
from rules.base.orders import Station
from rules.base.questions import Question
from rules.base.words import counted, listed, percent
from rules.knowledge.inference import rating, sr_met
from rules.knowledge.threats import ENDS, banks_on
from rules.knowledge.view import View
from rules.mechanics.bridge_checks import Check, Contest, piloting
from rules.mechanics.effects import barred, shift_parts, without_secrets
from rules.mechanics.ratings import attack_dc, current_impulse, current_warp, hostiles_of, officer_at, pilot_of
from rules.mechanics.rolls import total_of
from rules.play.action import action
from rules.play.chase import take_up_pursuit
from rules.play.damage import section_roll, strike
from rules.play.deeds import did
from rules.play.params import one_of, optional, or_word
from rules.play.rolling import roll_check
from rules.play.ships import cancel_warp, leave_chase, shift_range
from rules.play.turn import Turn
from rules.state.ships import AFT, ARCS, BAND_NAMES, BANDS, FAR, FORE, POINT_BLANK, Effect, Ship
from rules.state.world import hostile

RAM_FACTOR = 4
POSITIONS = {
    (FORE, AFT): "Get on its stern",
    (FORE, FORE): "Turn bow to bow",
    (AFT, FORE): "Show it our stern",
    (AFT, AFT): "Turn stern to stern",
}


def _stopped(turn: Turn, engine: str) -> str:
    """Why an engine that the ship has gives no speed."""
    causes = [name for amount, name in shift_parts(without_secrets(turn.world), turn.ship, engine) if amount < 0]
    return offline(turn.ship, engine) or f"{listed(causes) or 'something'} leaves the ship no {engine} speed"


def cannot_pilot(turn: Turn) -> str | None:
    ship = turn.ship
    if not current_impulse(turn.world, ship):
        return _stopped(turn, "impulse") if ship.impulse else "this ship has no impulse engines"
    return None if officer_at(turn.world, ship, "helm") else "nobody is at the helm"


def _piloting(turn: Turn, deed: str) -> Check:
    return piloting(turn.world, turn.ship, turn.actor, deed, turn.topic)


def _evasion_outlook(view: View, turn: Turn) -> str:
    check = _piloting(turn, "")
    dcs = [view.attack_dc(other.id, turn.ship.id) for other in view.hostiles(turn.ship.id) if other.officers]
    if not dcs:
        return "nobody is left to fire"
    dc, bonus = min(dcs), total_of(check.parts)
    return f"{percent(float(odds.at_least(odds.d20(check.advantage), dc + 1 - bonus)))} to top their DC {dc}"


@action(
    Station.HELM, "evade", "Evasive maneuvers",
    key="e",
    seen=True,
    needs=cannot_pilot,
    check=lambda turn: _piloting(turn, "evades"),
    outlook=_evasion_outlook,
    pointless=lambda view, turn: not foes(view, turn),
)  # fmt: skip
def evasive_maneuvers(turn: Turn) -> None:
    """Roll piloting. Until this officer's next turn, attacks on the ship use that total as their DC where it
    is higher than the attack DC [W]. Of several, the highest counts [R]."""
    total = roll_check(turn).total
    turn.world.effects.append(Effect("evasion", turn.actor.id, turn.ship.id, total))
    did(turn, Act.EVADES, turn.actor, amount=total)


def _next_band(turn: Turn, other: Ship, way: str) -> int:
    return turn.ship.ranges[other.id] + (-1 if way == "closer" else 1)


def _cannot_adjust(turn: Turn, other: Ship, way: str) -> str | None:
    if POINT_BLANK <= _next_band(turn, other, way) <= FAR:
        return None
    return f"{other.name} is already {'at point-blank' if way == 'closer' else 'Far Away'}"


def _range_check(turn: Turn, other: Ship, way: str) -> Contest | None:
    if not other.officers or not hostile(turn.ship.side, other.side):
        return None
    deed = f"closes on {other.name}" if way == "closer" else f"pulls away from {other.name}"
    return Contest(_piloting(turn, deed), other, resisted=True)


def _range_outlook(view: View, turn: Turn, other: Ship, way: str) -> str:
    world, ship, band = turn.world, turn.ship, _next_band(turn, other, way)
    gunner = officer_at(world, ship, "tactical")
    if gunner is None or not hostile(ship.side, other.side):
        return f"to {BAND_NAMES[band]}"
    ours, theirs = replace(ship, ranges={other.id: band}), replace(other, ranges={ship.id: band})
    aim = view.aim(ship, gunner, other.id)
    now, then = (percent(float(odds.check_chance(aim, attack_dc(world, each, other)))) for each in (ship, ours))
    their_dc = change(attack_dc(world, other, ship), attack_dc(world, theirs, ship))
    return f"{BANDS[band]}: we hit {change(now, then)}; their DC {their_dc}"


@action(
    Station.HELM, "range", "Adjust range", OTHER_SHIP, one_of("closer", "farther"),
    key="r",
    seen=True,
    needs=cannot_pilot,
    blocked=_cannot_adjust,
    check=_range_check,
    label=lambda turn, other, way: "Close the range" if way == "closer" else "Open the range",
    outlook=_range_outlook,
)  # fmt: skip
def adjust_range(turn: Turn, other: Ship, way: str) -> None:
    """Move one band [W], between these two ships only, and never past Far Away [R]. A hostile ship that can
    pilot is asked whether it resists; if so, it is opposed piloting [W]. It takes this ship out of any
    chase [R]."""
    ship = turn.ship
    band = _next_band(turn, other, way)
    leave_chase(turn, ship)
    pilot = pilot_of(turn.world, other) if hostile(ship.side, other.side) else None
    if pilot:
        move = "close" if way == "closer" else "open"
        prompt = f"{ship.name} tries to {move} to {BAND_NAMES[band]}. {pilot.name}, resist?"
        options = {"yes": "Resist: opposed piloting", "no": f"Let it {move}"}
        resists = turn.ask(Question("resist", pilot.id, prompt, options, subject=ship.id, topic=way))
        if resists == ("yes",) and not roll_check(turn).success:
            return
    shift_range(turn, ship, other, way == "closer")


def _already_placed(turn: Turn, other: Ship, ours: str, theirs: str) -> str | None:
    placed = turn.ship.facing[other.id] == ours and other.facing[turn.ship.id] == theirs
    return "the ships already lie that way" if placed else None


def _maneuver_outlook(view: View, turn: Turn, other: Ship, ours: str, theirs: str) -> str:
    banks, guns = [bank for bank in turn.ship.banks if bank.arc == ours], banks_on(view, other, theirs)
    bare = "bare " if sr_met(view, other.id, theirs).high == 0 else ""
    reply = "" if guns is None else f", {guns or 'none'} on us"
    return f"{counted(len(banks), 'bank')} on its {bare}{ENDS[theirs]}{reply}"


@action(
    Station.HELM, "maneuver", "Maneuver", OTHER_SHIP, one_of(*ARCS, name="OURS"), one_of(AFT, FORE, name="THEIRS"),
    key="m",
    seen=True,
    needs=cannot_pilot,
    blocked=_already_placed,
    check=lambda turn, other, ours, theirs: Contest(_piloting(turn, f"maneuvers on {other.name}"), other),
    label=lambda turn, other, ours, theirs: POSITIONS[ours, theirs],
    outlook=_maneuver_outlook,
)  # fmt: skip
def maneuver_for_position(turn: Turn, other: Ship, ours: str, theirs: str) -> None:
    """Opposed piloting against a ship that can pilot. Against anything else it is piloting against a DC that
    the GM sets, 15 by default [W]. Success sets the arc that each shows the other. It takes this ship out of
    any chase [R]."""
    ship = turn.ship
    leave_chase(turn, ship)
    ship.observed.maneuvered = True
    if roll_check(turn).success:
        ship.facing[other.id], other.facing[ship.id] = ours, theirs
        did(turn, Act.MANEUVERS, turn.actor, other)


def _cannot_flee(turn: Turn, off: str | None) -> str | None:
    if off:
        return None if turn.ship.fleeing else "this ship is not fleeing"
    if turn.ship.fleeing:
        return "this ship is already fleeing"
    return None if hostiles_of(turn.world, turn.ship) else "there is nobody to flee from"


@action(
    Station.HELM, "flee", "Flee", optional(one_of("off")),
    key="f",
    seen=True,
    needs=cannot_pilot,
    blocked=_cannot_flee,
    label=lambda turn, off: "Stop fleeing" if off else "Flee",
    outlook=lambda view, turn, off: "ends the chase" if off else "stern to them; a chase roll each round",
)  # fmt: skip
def flee(turn: Turn, off: str | None) -> None:
    """The ship turns its aft to every hostile ship, and each of them that can pilot and is in no chase is
    asked whether it pursues [R]. As each round ends it gains a band on those that do not. Against a pursuer
    both helms roll piloting, the faster ship with advantage, and the winner moves the range one band. On a
    tie each rolls a d6, and on a 1 something terrible happens [W]: {t.mishap_damage} to the hull and a
    section roll [A]. It escapes by gaining a band past Far Away [W], from every hostile ship with officers in
    the same round. A pursuer that wins at point-blank has caught it. At warp, warp speeds are compared.
    `flee off` ends the chase, and takes the action [R]."""
    ship = turn.ship
    leave_chase(turn, ship)
    if off:
        return
    ship.fleeing = True
    did(turn, Act.FLEES, turn.actor)
    hunters = hostiles_of(turn.world, ship)
    for other in hunters:
        ship.facing[other.id] = AFT
        did(turn, Act.LIES, ship, other)
    for other in hunters:
        pilot = pilot_of(turn.world, other)
        if pilot and not other.fleeing and not other.pursuing and not barred(turn.world, pilot, "pursue"):
            prompt = f"{ship.name} is running. {pilot.name}, pursue?"
            options = {
                "yes": "Pursue: a chase roll each round",
                "no": "Let it go: it gains a band each round",
            }
            if turn.ask(Question("pursue", pilot.id, prompt, options, subject=ship.id)) == ("yes",):
                take_up_pursuit(turn, other, ship)


def _cannot_pursue(turn: Turn, quarry: Ship | None) -> str | None:
    ship = turn.ship
    if quarry is None:
        return None if ship.pursuing else "this ship is not pursuing"
    if ship.pursuing == quarry.id:
        return f"this ship is already pursuing {quarry.name}"
    if not hostile(ship.side, quarry.side):
        return f"{quarry.name} is not hostile"
    return None if quarry.fleeing else f"{quarry.name} is not fleeing"


@action(
    Station.HELM, "pursue", "Pursue", or_word(OTHER_SHIP, "off"),
    key="p",
    seen=True,
    needs=cannot_pilot,
    blocked=_cannot_pursue,
    label=lambda turn, quarry: f"Pursue {quarry.name}" if quarry else "Break off pursuit",
    outlook=lambda view, turn, quarry: "bow on; a chase roll each round" if quarry else "it gains a band a round",
)  # fmt: skip
def pursue(turn: Turn, quarry: Ship | None) -> None:
    """Join the chase of a fleeing ship [W], turning our fore to it. Adjust Range, Maneuver, Ram, or a new
    Flee or Pursue takes a ship out of its chase, and a chase ends for all when the quarry stops. `pursue off`
    breaks off, and takes the action [R]."""
    if quarry:
        take_up_pursuit(turn, turn.ship, quarry)
    else:
        leave_chase(turn, turn.ship)


def _cannot_warp(turn: Turn, cancel: str | None) -> str | None:
    ship = turn.ship
    if cancel:
        return "no course is plotted" if ship.warp_round is None else None
    if turn.world.at_warp:
        return "the fight is already at warp"
    if ship.warp_round is not None:
        return "a course is already plotted"
    if current_warp(turn.world, ship):
        return None
    return _stopped(turn, "warp") if ship.warp else "this ship has no warp drive"


@action(
    Station.HELM, "warp", "Warp out", optional(one_of("cancel")),
    key="w",
    blocked=_cannot_warp,
    label=lambda turn, cancel: "Cancel the warp" if cancel else "Warp out",
    outlook=lambda view, turn, cancel: "" if cancel else f"{view.tables.warp_rounds} rounds; Engineering can cut it",
)  # fmt: skip
def warp_out(turn: Turn, cancel: str | None) -> None:
    """Needs a warp speed above 0. Plots a course and starts a countdown of {t.warp_rounds} rounds [A], which
    Engineering can shorten [W]. The countdown counts this round as the first, and the ship leaves as the last
    one ends. Not in a fight at warp. `warp cancel` calls it off, and takes the action [R]."""
    ship = turn.ship
    if cancel:
        cancel_warp(turn, ship)
    else:
        ship.warp_round = turn.world.round + turn.world.tables.warp_rounds - 1
        did(turn, Act.PLOTS_WARP, turn.actor, due=ship.warp_round)


def _cannot_ram(turn: Turn, other: Ship) -> str | None:
    if turn.world.at_warp:
        return "it cannot be done at warp"
    return None if turn.ship.ranges[other.id] == POINT_BLANK else "only at point-blank"


def _ram_outlook(view: View, turn: Turn, other: Ship) -> str:
    theirs = rating(view, other.id, "sr")
    return f"deal {RAM_FACTOR * turn.ship.sr}, take {theirs.times(RAM_FACTOR)}"


@action(
    Station.HELM, "ram", "Ram", OTHER_SHIP,
    key="x",
    seen=True,
    needs=cannot_pilot,
    blocked=_cannot_ram,
    check=lambda turn, other: Contest(_piloting(turn, f"tries to ram {other.name}"), other),
    outlook=_ram_outlook,
)  # fmt: skip
def ram(turn: Turn, other: Ship) -> None:
    """At point-blank only, and rolled like Maneuver. On success the target takes 4 × this ship's SR, and this
    ship 4 × the target's [W]. These are the SRs on the sheets, and the damage lands on the facing arcs with
    no tier, shields first [R]. Then the target [R] and the rammer [W] each make a section roll, if they survive.
    Not at warp, and it takes this ship out of any chase [R]."""
    ship = turn.ship
    leave_chase(turn, ship)
    if not roll_check(turn).success:
        return
    for struck, striker, by in ((other, ship, turn.actor), (ship, other, None)):
        points = RAM_FACTOR * striker.sr
        working = f"{RAM_FACTOR} × SR {striker.sr} = {points}"
        strike(turn, by, "collision", struck, struck.facing[striker.id], points, working, striker)
    section_roll(turn, other)
    section_roll(turn, ship)
