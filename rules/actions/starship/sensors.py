"""The Sensors station."""

from collections.abc import Mapping

from rules.actions.starship.outlooks import (
    odds_of_steps,
)
from rules.actions.starship.params import OTHER_SHIP, offline, online, skill_check
from rules.base.acts import Act
from rules.base.orders import ADDED, Station
from rules.base.questions import Question
from rules.base.words import counted
from rules.knowledge.gambit_words import answers_text
from rules.knowledge.sight import Sight
from rules.knowledge.view import View
from rules.mechanics import scans as intel
from rules.mechanics.bridge_checks import Check, powered
from rules.mechanics.gambits import pending
from rules.mechanics.ratings import effect_on, range_dc
from rules.play.action import action
from rules.play.deeds import did, privy
from rules.play.hiding import set_hidden
from rules.play.params import one_of
from rules.play.rolling import roll_check
from rules.play.turn import Turn
from rules.state.gambits import READ
from rules.state.ships import ACTIVE, BAND_NAMES, BANDS, POINT_BLANK, SYSTEMS, Effect, Ship

EWAR_PICKS = {"scramble": "Scramble: its attacks use the next range DC", "jam": "Jam: it cannot communicate"}


def sensor_check(turn: Turn, deed: str, attribute: str, ship: Ship) -> Check:
    dc = range_dc(turn.world, turn.ship, ship)
    check = skill_check(turn, f"{deed} {ship.name}", "science", attribute, dc, "sensors")
    return powered(turn.world, turn.ship, "sensors", check)


def _pick(turn: Turn, ship: Ship, steps: int, options: Mapping[str, str], what: str) -> tuple[str, ...]:
    """One option for each step. Nobody is asked when there is no choice to make."""
    if steps == 0 or steps >= len(options):
        return tuple(options)[:steps]
    prompt = f"{turn.actor.name}, pick {steps} {what}{'s' * (steps > 1)} for {ship.name}."
    question = Question("picks", turn.actor.id, prompt, dict(options), steps, subject=ship.id, topic=turn.topic)
    return turn.ask(question)


def _blinded(turn: Turn, ship: Ship) -> str | None:
    if effect_on(turn.world, turn.ship, "blinded", ship.id):
        return f"{ship.name}'s electronic warfare blocks our scans"
    return None


def _scan_check(turn: Turn, ship: Ship) -> Check:
    return sensor_check(turn, "scans", "intelligence", ship).up_to(len(intel.PICKS))


def _scan_outlook(view: View, turn: Turn, ship: Ship) -> str:
    chance = odds_of_steps(view, _scan_check(turn, ship), 1)
    return f"{chance} for a new reading" if view.readings(ship.id) else f"its type; {chance} for a reading too"


def _is_read(view: View, turn: Turn, ship: Ship) -> bool:
    """All that bears on a fight is known, and the mission asks for no more."""
    known = all(view.fact(ship.id, name) is not None for name in ("sr", "wr", "weapons", "hull"))
    return known and f"scan {ship.id}" not in (view.plans or ())


def _ewar_check(turn: Turn, ship: Ship) -> Check:
    return sensor_check(turn, "interferes with", "dexterity", ship).up_to(len(EWAR_PICKS))


def _ewar_outlook(view: View, turn: Turn, ship: Ship) -> str:
    chance = odds_of_steps(view, _ewar_check(turn, ship), 1)
    if f"ewar {ship.id}" in (view.plans or ()):
        return f"{chance} to jam, as we must"
    return f"{chance} to scramble or jam"


@action(
    Station.SENSORS, "scan", "Scan", OTHER_SHIP,
    key="s",
    seen=True,
    needs=online("sensors"),
    blocked=_blinded,
    check=_scan_check,
    outlook=_scan_outlook,
    pointless=_is_read,
)  # fmt: skip
def scan(turn: Turn, ship: Ship) -> None:
    """Science + intelligence against the range DC. Success shows the ship's type, if it is in the data banks,
    whether its shields are raised and whether it is armed. Each step picks one more reading: shields, sr,
    weapons, wr, crew, impulse, warp or misc [W]. Readings are dated and do not update themselves, and the
    ships of one side share them. A ship is armed from the time it locks or fires [R]."""
    roll = roll_check(turn)
    if not roll.success:
        return
    own = turn.ship
    if ship.id not in own.scanned:
        own.scanned.append(ship.id)

    def read(items: tuple[str, ...]) -> None:
        found = {item: intel.record(turn.world, own.side, ship, item) for item in items}
        if found and turn.logging:
            readings = "; ".join(intel.describe(item, facts) for item, facts in found.items())
            did(turn, Act.SCANS, turn.actor, ship, privy(own.side), amount=len(found), detail=readings)

    read(intel.BASICS)
    read(_pick(turn, ship, roll.steps, intel.PICKS, "reading"))


def _search_check(turn: Turn) -> Check:
    dc = turn.world.tables.range_dc[POINT_BLANK + 1]
    check = skill_check(turn, "searches for hidden ships", "science", "intelligence", dc, "sensors")
    return powered(turn.world, turn.ship, "sensors", check)


def _search_outlook(view: View, turn: Turn) -> str:
    return f"point-blank; Far Away on {view.tables.range_dc[-1]}"


@action(
    Station.SENSORS,
    "search",
    "Search for hidden ships",
    key="h",
    origin=ADDED,
    seen=True,
    needs=online("sensors"),
    check=_search_check,
    outlook=_search_outlook,
)
def search(turn: Turn) -> None:
    """One roll of science + intelligence. It ends the hiding of every ship whose range DC, taken one tier farther
    out, it meets: {t.range_dc[1]} at point-blank, and {t.range_dc[5]} at Far Away. It is always on offer, so the
    offer tells nothing [A]."""
    world, own, roll = turn.world, turn.ship, roll_check(turn)
    if not roll.success:
        return
    reach = max(band for band in range(len(BANDS)) if not band or world.tables.range_dc[band + 1] <= roll.total)
    sight = Sight(world, own.side)
    unseen = (each for each in world.ships.values() if each.status == ACTIVE and not sight.sees(each))
    found = [each for each in unseen if own.ranges[each.id] <= reach]
    result = f"{BAND_NAMES[reach]}, and finds {counted(len(found), 'ship') if found else 'nothing'}"
    did(turn, Act.SEARCHES, turn.actor, to=privy(own.side), amount=len(found), detail=result)
    for ship in found:
        set_hidden(turn, ship, False)


@action(
    Station.SENSORS, "ewar", "Electronic warfare", OTHER_SHIP,
    key="e",
    seen=True,
    needs=lambda turn: offline(turn.ship, "sensors") if turn.ship.ewar else "this ship has no EWAR modules",
    check=_ewar_check,
    label=lambda turn, ship: f"EWAR on {ship.name}",
    outlook=_ewar_outlook,
)  # fmt: skip
def electronic_warfare(turn: Turn, ship: Ship) -> None:
    """Needs EWAR modules. Science + dexterity against the range DC. On success that ship cannot scan this
    one. Each step picks one of jam (it cannot communicate: no hails, and calls for help wait) and scramble
    (all its attacks use the range DC of the next tier); two steps give both [W]. All of it lasts until this
    officer's next turn ([W] for the picks, [R] for the scan)."""
    roll = roll_check(turn)
    if not roll.success:
        return
    world, officer = turn.world, turn.actor.id
    world.effects.append(Effect("blinded", officer, ship.id, other=turn.ship.id))
    did(turn, Act.BLINDS, turn.actor, ship)
    for pick in _pick(turn, ship, roll.steps, EWAR_PICKS, "effect"):
        world.effects.append(Effect("jam" if pick == "jam" else "scramble", officer, ship.id))
        did(turn, Act.JAMS if pick == "jam" else Act.SCRAMBLES, turn.actor, ship)


def _cannot_aim(turn: Turn, ship: Ship, system: str) -> str | None:
    return _blinded(turn, ship) if ship.id in turn.ship.scanned else f"scan {ship.name} first"


@action(
    Station.SENSORS, "target", "Target a system", OTHER_SHIP, one_of(*SYSTEMS, name="SYSTEM"),
    key="t",
    origin=ADDED,
    extra=True,
    needs=online("sensors"),
    blocked=_cannot_aim,
    check=lambda turn, ship, system: sensor_check(turn, f"seeks the {system} of", "intelligence", ship).up_to(0),
    label=lambda turn, ship, system: f"Aim at its {system}",
    outlook=lambda view, turn, ship, system: "our next heavy hit damages it",
)  # fmt: skip
def target_system(turn: Turn, ship: Ship, system: str) -> None:
    """Needs a scan of that ship. Science + intelligence against the range DC. On success the next section
    roll that it makes, before this officer's next turn, is that system without a roll. Sensor damage,
    re-routed power and Electronic Warfare bear on it as on Scan [A]."""
    if roll_check(turn).success:
        turn.world.effects.append(Effect("aim", turn.actor.id, ship.id, other=system))
        did(turn, Act.AIMS, turn.actor, ship, detail=system)


def _nothing_to_read(turn: Turn) -> str | None:
    made = pending(turn.world)
    if made is None or turn.world.ships[made.target].side != turn.ship.side:
        return "no enemy is setting up a blow"
    return "it has been read" if made.read else offline(turn.ship, "sensors")


def _read_check(turn: Turn) -> Check:
    check = skill_check(turn, "reads the enemy", "science", "intelligence", turn.world.tables.read_dc, "sensors")
    return powered(turn.world, turn.ship, "sensors", check)


@action(
    Station.SENSORS,
    READ,
    "Read the enemy",
    key="r",
    origin=ADDED,
    extra=True,
    needs=_nothing_to_read,
    check=_read_check,
    outlook=lambda view, turn: "shows the blow, and its answers",
)
def read_the_enemy(turn: Turn) -> None:
    """The enemy commits in secret to a gambit, a heavy blow that strikes two rounds later: one of its answers in
    place by then halves it, and two foil it. Science + intelligence against DC {t.read_dc} shows the crew which
    gambit it is, and what answers it [A]."""
    world, made = turn.world, turn.world.commitment
    assert made is not None and made.gambit is not None
    if roll_check(turn).success:
        made.read, gambit = True, made.gambit
        what, ways = f"{gambit.name}, {gambit.damage} {gambit.arc}", answers_text(world, made, gambit)
        did(turn, Act.READS, turn.actor, world.ships[made.ship], privy(turn.ship.side), detail=what, working=ways)
