"""The captain's actions. Chair Console is a permission, which `commands` grants."""

from rules.actions.starship.params import OTHER_SHIP, SHIPMATE, skill_check, used_this_round
from rules.base.acts import Act
from rules.base.events import PLAYERS
from rules.base.orders import ADDED, Station
from rules.base.words import signed
from rules.knowledge.inference import shields_gone
from rules.knowledge.view import View
from rules.mechanics.bridge_checks import Check
from rules.mechanics.ratings import banked_by, effect_on
from rules.play.action import action
from rules.play.deeds import did
from rules.play.params import text
from rules.play.rolling import roll_check
from rules.play.ships import leave_fight
from rules.play.turn import Turn
from rules.state.people import Person
from rules.state.ships import Effect, EffectKind, Ship
from rules.state.world import hostile


def bank_total(turn: Turn, kind: EffectKind, until: str) -> None:
    world = turn.world
    total = roll_check(turn).total
    if old := banked_by(world, turn.actor):
        world.effects.remove(old)
    world.effects.append(Effect(kind, turn.actor.id, turn.ship.id, total))
    did(turn, Act.BANKS, turn.actor, amount=total, detail=until)


def banking_check(turn: Turn, deed: str, skill: str, attribute: str) -> Check:
    check = skill_check(turn, deed, skill, attribute)
    check.replaceable = False
    return check


def _shipmates_to_act(view: View, turn: Turn) -> int:
    return sum(each in turn.ship.officers for each in view.still_to_act)


def _who_could_use_it(view: View, turn: Turn) -> str:
    if view.calm:
        return "bank it for a shipmate"
    waiting = _shipmates_to_act(view, turn)
    return f"bank it for the {waiting} still to act" if waiting else "no shipmate is still to act"


@action(
    Station.CAPTAIN, "brilliance", "Tactical brilliance",
    key="b",
    check=lambda turn: banking_check(turn, "thinks ahead", "knowledge", "charisma"),
    outlook=_who_could_use_it,
    pointless=lambda view, turn: not _shipmates_to_act(view, turn) and not (turn.ship.fleeing or turn.ship.pursuing),
)  # fmt: skip
def tactical_brilliance(turn: Turn) -> None:
    """Roll knowledge + charisma and bank the total until the round ends [W]. It may replace one d20
    check of another officer of this ship, once that roll is seen, if it could change the result [R]."""
    bank_total(turn, "brilliance", "the round ends")


@action(
    Station.CAPTAIN, "urgent", "Urgent command", SHIPMATE,
    key="r",
    purpose="trade places in the order with an officer",
    calm=False,
    seen=True,
    needs=lambda turn: "only once a round" if used_this_round(turn, "urgent") else None,
    label=lambda turn, officer: f"Trade places with {officer.name}",
    outlook=lambda view, turn, officer: "they act now" if officer.id in view.still_to_act else "from next round",
)  # fmt: skip
def urgent_command(turn: Turn, officer: Person) -> None:
    """The captain and an officer of the same ship trade places in the order [W], for good, at most once a
    round [R]. An officer who has yet to act this round acts now, in this segment, and the captain acts in
    their place later. If they have acted, the trade holds from the next round and the captain's turn is
    over [R]."""
    world, captain = turn.world, turn.actor
    order = world.bridge_order
    turn.ship.last_used["urgent"] = world.round
    first, second = order.standing.index(captain.id), order.standing.index(officer.id)
    order.standing[first], order.standing[second] = officer.id, captain.id
    if officer.id in order.waiting:
        order.acted.remove(captain.id)
        order.waiting[order.waiting.index(officer.id)] = captain.id
        order.waiting.insert(0, officer.id)
        world.actor = ""  # the turn is handed over, not spent
        did(turn, Act.HANDS_OVER, captain, officer)
    else:
        did(turn, Act.TRADES, captain, officer)


@action(
    Station.CAPTAIN, "command", "Give a command", SHIPMATE, text(ask="What is the order?"),
    key="o",
    purpose="free: put an order on an officer's station",
    free=True,
    outlook=lambda view, turn, officer, words: "free: you still have your action",
)  # fmt: skip
def give_command(turn: Turn, officer: Person, words: str) -> None:
    """The order shows on that officer's station until their next turn ends [W]. Talking is free: the
    captain still has an action [R]."""
    officer.orders = (turn.actor.name, words)
    turn.say("{} to {}: “{}”", turn.actor.name, officer.name, words, tone="story")


def _jammed(turn: Turn, other: Ship) -> str | None:
    for ship in (turn.ship, other):
        if effect_on(turn.world, ship, "jam"):
            return f"{ship.name} is jammed"
    return None


def _hail_check(turn: Turn, ship: Ship) -> Check:
    return skill_check(turn, f"hails {ship.name}", "knowledge", "charisma", turn.world.tables.hail_dc).up_to(0)


def _hail_outlook(view: View, turn: Turn, ship: Ship) -> str:
    if not hostile(turn.ship.side, ship.side):
        return "it is no enemy"
    hesitation = f"{signed(-view.tables.hesitation)} to its attacks"
    if ship.side == PLAYERS or view.screen(ship.id).up:
        return f"{hesitation}; no surrender while it has shields"
    return f"{hesitation}; it has refused to yield" if ship.observed.hails_defied else f"surrender, or {hesitation}"


def _why_no_surrender(turn: Turn, ship: Ship) -> str:
    """From what the hailing side knows. Whether a ship is fearless stays its own secret."""
    if not turn.logging or ship.side == PLAYERS or turn.ship.side != PLAYERS:
        return ""
    if shields_gone(View(turn.world), ship.id):
        return " No surrender: it has found some shield strength, or it is one that never yields."
    return " No surrender: a ship yields only when its shield strength is gone, and some not even then."


@action(
    Station.CAPTAIN, "hail", "Hail", OTHER_SHIP,
    key="h",
    origin=ADDED,
    extra=True,
    seen=True,
    blocked=_jammed,
    check=_hail_check,
    outlook=_hail_outlook,
)  # fmt: skip
def hail(turn: Turn, ship: Ship) -> None:
    """Needs neither ship jammed. Knowledge + charisma against DC {t.hail_dc}. On success a ship whose
    shield strength is 0 surrenders, unless it is fearless or the players'. Any other hesitates:
    −{t.hesitation} on its attack rolls until this officer's next turn [A]. Two hails do no more than
    one [R]."""
    if not roll_check(turn).success:
        return
    if ship.shields == 0 and not ship.fearless and ship.side != PLAYERS:
        leave_fight(turn, ship, "surrendered")
    else:
        ship.observed.hails_defied += ship.observed.bare
        penalty = -turn.world.tables.hesitation
        turn.world.effects.append(Effect("hesitation", turn.actor.id, ship.id, penalty))
        did(turn, Act.UNNERVES, turn.actor, ship, amount=-penalty, detail=_why_no_surrender(turn, ship))
