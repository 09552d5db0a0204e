"""The Tactical station."""

from dataclasses import replace

from rules.actions.starship.outlooks import (
    change,
    gunner_to_come,
    odds_of_steps,
    phaser_dice,
)
from rules.actions.starship.params import OTHER_SHIP, offline, used_this_round
from rules.base.acts import Act
from rules.base.orders import Station
from rules.base.words import counted
from rules.knowledge.inference import exactly, hit_dice, sr_met
from rules.knowledge.view import View
from rules.mechanics.bridge_checks import Check, aim_parts
from rules.mechanics.ratings import attack_dc_parts, current_wr, torpedo_wr
from rules.play.action import action
from rules.play.damage import hit
from rules.play.deeds import did
from rules.play.params import number, optional
from rules.play.rolling import roll_check
from rules.play.ship_clock import start_countdown
from rules.play.turn import Turn
from rules.state.ships import ACTIVE, BEST_LOCK, FAR, Bank, Countdown, Launcher, Ship


def attack_check(turn: Turn, deed: str, target: Ship) -> Check:
    world, ship = turn.world, turn.ship
    parts = aim_parts(world, ship, turn.actor, target.id, turn.topic)
    return Check(turn.actor, f"{deed} {target.name}", parts, attack_dc_parts(world, ship, target), attack=True)


def _spend_lock(ship: Ship, target: Ship) -> None:
    if ship.lock_target == target.id:
        ship.lock, ship.lock_target = 0, ""


def ready_banks(ship: Ship, target: str, this_round: int) -> list[Bank]:
    """The banks that bear on a target, reach it and have not fired."""
    arc, far = ship.facing[target], ship.ranges[target] == FAR
    return [bank for bank in ship.banks if bank.arc == arc and bank.fired != this_round and (bank.far or not far)]


def ready_launcher(ship: Ship, target: str, this_round: int) -> Launcher | None:
    for launcher in ship.launchers:
        if launcher.arc == ship.facing[target] and launcher.fired != this_round:
            return launcher
    return None


def _no_phasers(turn: Turn) -> str | None:
    if not turn.ship.banks:
        return "this ship has no phaser banks"
    return "phasers do not work at warp" if turn.world.at_warp else offline(turn.ship, "weapons")


def _cannot_fire_phasers(turn: Turn, target: Ship, banks: int | None) -> str | None:
    ship = turn.ship
    ready = len(ready_banks(ship, target.id, turn.world.round))
    if ready:
        return f"only {counted(ready, 'bank')} can fire" if banks and banks > ready else None
    arc = ship.facing[target.id]
    bearing = [bank for bank in ship.banks if bank.arc == arc]
    if not bearing:
        return f"{target.name} is {'astern' if arc == 'aft' else 'ahead'}, and no bank points {arc}"
    if ship.ranges[target.id] == FAR and not any(bank.far for bank in bearing):
        return "phasers do not reach Far Away"
    return f"the {arc} banks have fired this round"


def _firing(turn: Turn, target: Ship, banks: int | None) -> list[Bank]:
    return ready_banks(turn.ship, target.id, turn.world.round)[:banks]


def _phaser_label(turn: Turn, target: Ship, banks: int | None) -> str:
    count = banks or len(_firing(turn, target, banks))
    return f"Fire phasers ×{count}" if count else "Fire phasers"


def _phaser_check(turn: Turn, target: Ship, banks: int | None = None) -> Check:
    return attack_check(turn, "fires phasers at", target).up_to(0)


def _phaser_outlook(view: View, turn: Turn, target: Ship, banks: int | None) -> str:
    firing, gunner = _firing(turn, target, banks), gunner_to_come(view, turn)
    dice = phaser_dice(view, turn, target, firing)
    bare = sr_met(view, target.id, target.facing[turn.ship.id]).high == 0
    damage = f"{dice} a hit{', no shields' if bare else ''}" if dice else "a hit will show its SR"
    if gunner and len(firing) == len(_firing(turn, target, None)):
        return f"uses up {gunner.name}'s banks; {damage}"
    return damage


BANKS = replace(
    optional(number("BANKS", 1, 100), rare=True),
    options=lambda turn: [str(count) for count in range(1, len(turn.ship.banks))],
)


@action(
    Station.TACTICAL, "phasers", "Fire phasers", OTHER_SHIP, BANKS,
    key="p",
    seen=True,
    needs=_no_phasers,
    blocked=_cannot_fire_phasers,
    check=_phaser_check,
    label=_phaser_label,
    outlook=_phaser_outlook,
)  # fmt: skip
def fire_phasers(turn: Turn, target: Ship, banks: int | None) -> None:
    """Physical + dexterity against the attack DC: one roll for each ready bank that faces the target, each
    resolved before the next. Not at Far Away, unless the bank is built for it [W]. Each bank fires once a
    round. A second target takes a second action, so BANKS fires only that many and leaves the rest for
    another officer. Not at warp [R]."""
    ship = turn.ship
    ship.armed = True
    seen = ship.observed.banks
    for fired, bank in enumerate(_firing(turn, target, banks), 1):
        if target.status != ACTIVE:
            break
        bank.fired = turn.world.round
        seen[bank.arc] = max(fired, seen.get(bank.arc, 0))
        roll = roll_check(turn)
        if roll.success:
            wr = current_wr(turn.world, ship, bank)
            hit(turn, turn.actor, "phaser", target, target.facing[ship.id], wr, roll.critical, ship)
    _spend_lock(ship, target)


def _no_torpedoes(turn: Turn) -> str | None:
    ship = turn.ship
    if not ship.launchers:
        return "this ship has no launchers"
    return offline(ship, "weapons") or (None if ship.torpedoes else "no torpedoes are left")


def _cannot_launch(turn: Turn, target: Ship) -> str | None:
    ship = turn.ship
    if ready_launcher(ship, target.id, turn.world.round):
        return None
    arc = ship.facing[target.id]
    if any(launcher.arc == arc for launcher in ship.launchers):
        return f"every {arc} launcher has fired this round"
    return f"{target.name} is {'astern' if arc == 'aft' else 'ahead'}, and no launcher points {arc}"


def _torpedo_check(turn: Turn, target: Ship) -> Check:
    """The last torpedo leaves none for a step to add."""
    return attack_check(turn, "fires torpedoes at", target).up_to(max(0, turn.ship.torpedoes - 1))


def _torpedo_outlook(view: View, turn: Turn, target: Ship) -> str:
    ship, gunner = turn.ship, gunner_to_come(view, turn)
    band, arc = ship.ranges[target.id], ship.facing[target.id]
    dice = hit_dice(view, target.id, target.facing[ship.id], exactly(torpedo_wr(turn.world, ship)))
    said = [f"{dice} each"] if dice else []
    if ship.torpedoes > 1:
        said.append(f"{odds_of_steps(view, _torpedo_check(turn, target), 1)} for 2 or more")
    if gunner and sum(each.arc == arc and each.fired != view.round for each in ship.launchers) == 1:
        said.insert(0, f"uses up {gunner.name}'s launcher")
    return "; ".join([*said, f"hits in {band + 1}–{band + 6} segments"])


@action(
    Station.TACTICAL, "torpedoes", "Fire torpedoes", OTHER_SHIP,
    key="t",
    seen=True,
    needs=_no_torpedoes,
    blocked=_cannot_launch,
    check=_torpedo_check,
    label=lambda turn, target: "Fire torpedoes",
    outlook=_torpedo_outlook,
)  # fmt: skip
def fire_torpedoes(turn: Turn, target: Ship) -> None:
    """Any range. One attack roll, from one ready launcher that faces the target. Success sends one torpedo,
    and one more for each step; a miss spends one. They strike after 1d6 + the band's number segments [W].
    Each is a hit of its own at the torpedo WR, which is the ship's WR + {t.torpedo_bonus} unless given [A],
    on the arc that faced the launch, against the shields as they are on impact. If the roll was a critical,
    each of them is. They fly on if this ship leaves the fight, and are lost if their target does [R]."""
    world, ship = turn.world, turn.ship
    launcher = ready_launcher(ship, target.id, world.round)
    assert launcher is not None
    roll = roll_check(turn)
    count = min(1 + roll.steps, ship.torpedoes)
    launcher.fired, ship.armed, ship.observed.launched = world.round, True, True
    ship.torpedoes -= count
    _spend_lock(ship, target)
    if not roll.success:
        return
    (face,) = turn.dice(turn.actor, 1, 6, "times the torpedoes' flight")
    band, arc = ship.ranges[target.id], target.facing[ship.id]
    due, wr = world.segment + face + band, torpedo_wr(world, ship)
    salvo = counted(count, "torpedo", "torpedoes")
    working = f"Impact in {face} + {band} range = {counted(face + band, 'segment')}."
    did(turn, Act.LAUNCHES, turn.actor, target, amount=count, due=due, detail=salvo, working=working)
    start_countdown(turn, Countdown("torpedoes", due, target.id, ship.id, turn.actor.id, count, arc, wr, roll.critical))


def _cannot_lock(turn: Turn) -> str | None:
    if used_this_round(turn, "lock"):
        return "only once a round"
    return offline(turn.ship, "sensors") or offline(turn.ship, "weapons")


def _lock_on(ship: Ship, target: Ship) -> int:
    return ship.lock if ship.lock_target == target.id else 0


def _lock_outlook(view: View, turn: Turn, target: Ship) -> str:
    lock, shot = _lock_on(turn.ship, target), _phaser_check(turn, target)
    if lock == BEST_LOCK:
        return f"stays +{lock}"
    locked = replace(shot, parts=(*shot.parts, (1, "lock")))
    return f"+{lock + 1}: our next shots {change(shot.price(0).odds, locked.price(0).odds)}"


@action(
    Station.TACTICAL, "lock", "Lock on target", OTHER_SHIP,
    key="l",
    needs=_cannot_lock,
    label=lambda turn, target: "Lock on target",
    outlook=_lock_outlook,
    pointless=lambda view, turn, target: _lock_on(turn.ship, target) == BEST_LOCK,
)  # fmt: skip
def lock_on_target(turn: Turn, target: Ship) -> None:
    """+1 for each round spent, to at most +5 [W]; so once a round for a ship. The bonus goes to every roll of
    the next Fire action at that target, and is then gone. Locking another target starts again at +1 [R]."""
    ship = turn.ship
    ship.lock, ship.lock_target = min(BEST_LOCK, _lock_on(ship, target) + 1), target.id
    ship.armed = True
    ship.last_used["lock"] = turn.world.round
    did(turn, Act.LOCKS, turn.actor, target, amount=ship.lock)
