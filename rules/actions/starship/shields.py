"""The Shields station."""

from rules.actions.starship.outlooks import (
    foes,
    hits_on_us,
    known_threat,
    worst_threat,
)
from rules.actions.starship.params import OTHER_SHIP, offline, skill_check
from rules.actions.starship.transporter import destinations
from rules.base.acts import Act
from rules.base.orders import ADDED, Station
from rules.base.words import counted, percent, terms
from rules.knowledge.threats import threats, turns_until
from rules.knowledge.timing import salvos_before_next_turn
from rules.knowledge.view import View
from rules.mechanics.bridge_checks import Check
from rules.mechanics.hits import Screen, impact
from rules.mechanics.ratings import coverer_of, current_impulse, effect_on, officer_at, range_dc
from rules.play.action import action
from rules.play.damage import mend
from rules.play.deeds import did
from rules.play.params import one_of, or_word
from rules.play.rolling import roll_check
from rules.play.ship_clock import start_countdown
from rules.play.ships import cancel_countdowns, end_cover, end_reinforcement
from rules.play.turn import Turn
from rules.state.ships import AFT, FORE, SHORT, Countdown, Effect, Ship
from rules.state.world import hostile

INSTANT_TOTAL = 20
OPPOSITE = {FORE: AFT, AFT: FORE}


def _no_shields(turn: Turn) -> str | None:
    return offline(turn.ship, "shields") if turn.ship.max_shields else "this ship has no shields"


def _not_raised(turn: Turn) -> str | None:
    return _no_shields(turn) or (None if turn.ship.raised else "the shields are down")


def change_under_way(turn: Turn) -> Countdown | None:
    for countdown in turn.world.countdowns:
        if countdown.ship == turn.ship.id and countdown.kind in ("shields-up", "shields-down"):
            return countdown
    return None


def _already(turn: Turn, way: str) -> bool:
    return turn.ship.raised == (way == "up")


def _shield_check(turn: Turn, way: str) -> Check | None:
    if _already(turn, way):
        return None
    deed = "raises the shields" if way == "up" else "lowers the shields"
    check = skill_check(turn, deed, "science", "dexterity", system="shields")
    check.enough = INSTANT_TOTAL
    return check


def _shield_label(turn: Turn, way: str) -> str:
    if _already(turn, way) and change_under_way(turn):
        return f"Keep the shields {way}"
    return "Raise shields" if way == "up" else "Lower shields"


def _deadline(view: View, turn: Turn, way: str) -> tuple[int, str] | None:
    """The segments until what the change must come before, and what that is."""
    if way == "up":
        threat = min(threats(view, turn.ship), key=lambda each: each.due, default=None)
        return (threat.due, threat.event) if threat else None
    engineer = officer_at(turn.world, turn.ship, "engineering") if destinations(turn) else None
    wait = turns_until(view, engineer.id) if engineer else None
    return (wait, f"{engineer.name} can beam") if engineer and wait else None


def _shield_outlook(view: View, turn: Turn, way: str) -> str:
    check = _shield_check(turn, way)
    if check is None:
        return "cancels the change"
    left, before = _deadline(view, turn, way) or (0, "")
    earlier = change_under_way(turn)
    if earlier and earlier.due - view.segment < left:
        return f"already due before {before}"
    chance = check.chance_of(lambda roll: INSTANT_TOTAL - roll.total < max(1, left))
    if before:
        return f"{percent(chance)} {way} before {before}"
    return f"{percent(chance)} {way} at once{'; leaves us bare' if way == 'down' else ''}"


def _gains_no_shelter(view: View, turn: Turn, way: str) -> bool:
    if way == "up":
        return not turn.ship.shields
    return not any(line.startswith("beam ") for line in view.plans or ())


def _cannot_change(turn: Turn, way: str) -> str | None:
    return f"the shields are already {way}" if _already(turn, way) and not change_under_way(turn) else None


def _cannot_reinforce(turn: Turn, arc: str) -> str | None:
    if arc == "off":
        return None if turn.ship.reinforced else "no arc is reinforced"
    return f"the {arc} arc is already reinforced" if turn.ship.reinforced == arc else None


def _sheltered_by(turn: Turn, arc: str) -> str:
    """The arc that an order to reinforce would help."""
    return OPPOSITE[turn.ship.reinforced] if arc == "off" else arc


def _reinforced(view: View, turn: Turn, arc: str) -> Screen:
    return view.screen(turn.ship.id)._replace(up=turn.ship.shields > 0, reinforced="" if arc == "off" else arc)


def _softens_nothing(view: View, turn: Turn, arc: str) -> bool:
    now, then, helped = view.screen(turn.ship.id), _reinforced(view, turn, arc), _sheltered_by(turn, arc)
    heaviest = [each.wr.high for each in threats(view, turn.ship) if each.arc == helped]
    return all(
        impact(view.tables, wr, then, helped).tier >= impact(view.tables, wr, now, helped).tier for wr in heaviest
    )


def _reinforce_outlook(view: View, turn: Turn, arc: str) -> str:
    helped, then = _sheltered_by(turn, arc), _reinforced(view, turn, arc)
    threat = known_threat(view, turn, helped)
    dice = hits_on_us(view, turn, threat, then) if threat else ""
    if arc == "off":
        return f"both arcs shielded{f'; {helped} hits {dice}' if dice else ''}"
    exposed = worst_threat(view, turn, OPPOSITE[arc])
    flanking = ", and they can get round to it" if foes(view, turn) else ""
    danger = f" when {exposed.event}" if exposed else flanking
    return f"{arc} hits {dice or 'a tier lower'}; {OPPOSITE[arc]} bare{danger}"


@action(
    Station.SHIELDS, "reinforce", "Reinforce", one_of(FORE, AFT, "off"),
    key="r",
    seen=True,
    needs=_not_raised,
    blocked=_cannot_reinforce,
    label=lambda turn, arc: "Even out the shields" if arc == "off" else f"Reinforce {arc}",
    outlook=_reinforce_outlook,
    pointless=_softens_nothing,
)  # fmt: skip
def reinforce(turn: Turn, arc: str) -> None:
    """Hits on that arc are one tier lower, and the other arc is unshielded [W]. It needs raised shields and
    no roll, lasts until changed, and ends any cover [R]."""
    ship = turn.ship
    if arc == "off":
        end_reinforcement(turn, ship)
        return
    end_cover(turn, ship)
    ship.reinforced = arc
    did(turn, Act.REINFORCES, turn.actor, detail=arc)


@action(
    Station.SHIELDS, "shields", "Raise or lower", one_of("up", "down"),
    key="s",
    needs=_no_shields,
    blocked=_cannot_change,
    check=_shield_check,
    label=_shield_label,
    outlook=_shield_outlook,
    pointless=_gains_no_shelter,
)  # fmt: skip
def raise_or_lower(turn: Turn, way: str) -> None:
    """Roll science + dexterity. The change takes 20 − total segments, and nothing changes until then [W].
    An order for the state that the shields are in cancels the opposite change, with no roll. Repeating an
    order under way rolls again, and the sooner time holds [R]."""
    ship = turn.ship
    if _already(turn, way):
        cancel_countdowns(turn, ship, "shields-up", "shields-down")
        did(turn, Act.KEEPS_SHIELDS, turn.actor, detail=way)
        return
    total = roll_check(turn).total
    delay = INSTANT_TOTAL - total
    due = turn.world.segment + delay
    earlier = change_under_way(turn)
    if earlier and earlier.due <= due:
        did(turn, Act.NO_SOONER, turn.actor)
        return
    cancel_countdowns(turn, ship, "shields-up", "shields-down")
    if delay > 0:
        working = f"{INSTANT_TOTAL}{terms([(-total, '')])} = {counted(delay, 'segment')}."
        did(turn, Act.ORDERS_SHIELDS, turn.actor, due=due, detail=way, working=working)
    start_countdown(turn, Countdown("shields-up" if way == "up" else "shields-down", due, ship.id))


def _cannot_cover(turn: Turn, other: Ship | None) -> str | None:
    if other is None:
        return None if turn.ship.covering else "the shields are covering nothing"
    if coverer := coverer_of(turn.world, other):
        return f"{coverer.name} already covers {other.name}"
    return f"{other.name} is beyond short range" if turn.ship.ranges[other.id] > SHORT else None


def _cover_check(turn: Turn, other: Ship | None) -> Check | None:
    """Whether another side's ship is moving is its secret, so the preview prices the roll either way."""
    own_side = other is not None and other.side == turn.ship.side
    if other is None or (own_side and not current_impulse(turn.world, other)):
        return None
    dc = range_dc(turn.world, turn.ship, other)
    check = skill_check(turn, f"reaches for {other.name}", "science", "dexterity", dc, "shields")
    check.caveat = "" if own_side else "if it is moving"
    return check.up_to(0)


@action(
    Station.SHIELDS, "cover", "Cover", or_word(OTHER_SHIP, "off"),
    key="v",
    seen=True,
    needs=_not_raised,
    blocked=_cannot_cover,
    check=_cover_check,
    label=lambda turn, other: f"Cover {other.name}" if other else "End the cover",
    outlook=lambda view, turn, other: "its hits fall on our shields; we go bare" if other else "shields us again",
    pointless=lambda view, turn, other: bool(other and hostile(other.side, turn.ship.side)) or not turn.ship.shields,
)  # fmt: skip
def cover(turn: Turn, other: Ship | None) -> None:
    """The shields leave this ship and protect an object, or any other ship, at short range or closer. A
    moving one needs science + dexterity against the range DC [W]. While the shields have strength left, hits
    on it use this ship's SR and strength in place of its own. It needs raised shields, and an object that
    nobody covers. Success ends any reinforcement or earlier cover, and failure changes nothing. It lasts until
    `cover off`, the range passes short, or either leaves [R]."""
    ship = turn.ship
    if other and current_impulse(turn.world, other) and not roll_check(turn).success:
        return
    end_cover(turn, ship)
    if other:
        end_reinforcement(turn, ship)
        ship.covering = other.id
        did(turn, Act.COVERS, turn.actor, other)


def _cannot_restore(turn: Turn) -> str | None:
    full = turn.ship.shields >= turn.ship.max_shields
    return _no_shields(turn) or ("the shields are at full strength" if full else None)


def _restore_check(turn: Turn) -> Check:
    dc = turn.world.tables.restore_dc
    return skill_check(turn, "recharges the shields", "science", "intelligence", dc, "shields")


@action(
    Station.SHIELDS, "restore", "Restore shields",
    key="e",
    origin=ADDED,
    extra=True,
    needs=_cannot_restore,
    check=_restore_check,
    outlook=lambda view, turn: f"{view.tables.restore} shields, and again each step",
)  # fmt: skip
def restore(turn: Turn) -> None:
    """Science + intelligence against DC {t.restore_dc} brings back {t.restore} shield strength, and
    {t.restore} more for each step, up to the maximum [A]."""
    roll = roll_check(turn)
    if roll.success:
        mend(turn, "shields", turn.world.tables.restore, 1 + roll.steps)


def _brace_outlook(view: View, turn: Turn) -> str:
    coming = sum(each.count for each in salvos_before_next_turn(view, turn.ship.id, turn.actor.id))
    return f"halves {counted(coming, 'torpedo', 'torpedoes')}" if coming else "halves torpedoes; none is due"


@action(
    Station.SHIELDS,
    "brace",
    "Brace for impact",
    key="b",
    origin=ADDED,
    extra=True,
    seen=True,
    needs=lambda turn: "the ship is already braced" if effect_on(turn.world, turn.ship, "brace") else None,
    outlook=_brace_outlook,
)
def brace(turn: Turn) -> None:
    """Until this officer's next turn, each torpedo that strikes this ship does half its damage, rounded down. It
    needs no roll, and works with the shields down [A]."""
    turn.world.effects.append(Effect("brace", turn.actor.id, turn.ship.id))
    did(turn, Act.BRACES, turn.actor)
