"""Changes to a ship that bring others with them, whoever or whatever causes them."""

from rules.base.acts import Act
from rules.base.words import counted
from rules.mechanics.ratings import current_warp, damage_word, pilot_of
from rules.play.deeds import did, privy
from rules.play.turn import Turn
from rules.state.ships import ACTIVE, BAND_NAMES, OFFLINE, SHORT, Ship


def cancel_countdowns(turn: Turn, ship: Ship, *kinds: str) -> None:
    world = turn.world
    world.countdowns = [each for each in world.countdowns if each.ship != ship.id or each.kind not in kinds]


def end_reinforcement(turn: Turn, ship: Ship) -> None:
    if ship.reinforced:
        did(turn, Act.EVENS_OUT, ship, to="table", detail=ship.reinforced)
        ship.reinforced = ""


def end_cover(turn: Turn, ship: Ship) -> None:
    if ship.covering:
        did(turn, Act.UNCOVERS, ship, turn.world.ships[ship.covering], "table")
        ship.covering = ""


def set_shields(turn: Turn, ship: Ship, raised: bool) -> None:
    cancel_countdowns(turn, ship, "shields-up", "shields-down")
    if ship.raised != raised:
        ship.raised = raised
        did(turn, Act.SHIELDS_UP if raised else Act.SHIELDS_DOWN, ship, to=privy(ship.side))
    if not raised:
        end_reinforcement(turn, ship)
        end_cover(turn, ship)


def set_range(turn: Turn, ship: Ship, other: Ship, band: int) -> None:
    ship.ranges[other.id] = other.ranges[ship.id] = band
    if band > SHORT:
        for one, two in ((ship, other), (other, ship)):
            if one.covering == two.id:
                end_cover(turn, one)


def shift_range(turn: Turn, mover: Ship, other: Ship, closer: bool) -> None:
    band = mover.ranges[other.id] + (-1 if closer else 1)
    set_range(turn, mover, other, band)
    did(turn, Act.CLOSES if closer else Act.OPENS, mover, other, detail=BAND_NAMES[band])


def leave_chase(turn: Turn, ship: Ship) -> None:
    """A chase ends for all when the quarry stops."""
    if ship.pursuing:
        did(turn, Act.STOPS_PURSUING, ship, to="table")
        ship.pursuing = ""
    if ship.fleeing:
        did(turn, Act.STOPS_FLEEING, ship, to="table")
        ship.fleeing = False
        for other in turn.world.ships.values():
            if other.pursuing == ship.id:
                other.pursuing = ""


def cancel_warp(turn: Turn, ship: Ship) -> None:
    if ship.warp_round is not None:
        ship.warp_round = None
        cancel_countdowns(turn, ship, "warp")
        did(turn, Act.CANCELS_WARP, ship, to=privy(ship.side))


def stop_what_cannot_go_on(turn: Turn, ship: Ship) -> None:
    if not current_warp(turn.world, ship):
        cancel_warp(turn, ship)
    if pilot_of(turn.world, ship) is None:
        leave_chase(turn, ship)


def set_damage(turn: Turn, ship: Ship, system: str, level: int) -> None:
    ship.damage[system] = level = max(0, min(OFFLINE, level))
    if system == "shields" and level == OFFLINE:
        set_shields(turn, ship, False)
    stop_what_cannot_go_on(turn, ship)


def damage_system(turn: Turn, ship: Ship, system: str, levels: int, how: str) -> None:
    level = min(OFFLINE, ship.damage[system] + levels)
    to, word = privy(ship.side), damage_word(level)
    did(turn, Act.SYSTEM_DAMAGED, ship, to=to, system=system, amount=level, detail=word, working=f"{how}.")
    set_damage(turn, ship, system, level)


def stand_down(turn: Turn, ship: Ship, officer: str) -> None:
    """Take an officer off the bridge, with their turns and their effects."""
    world = turn.world
    ship.officers.remove(officer)
    world.bridge_order.drop(officer)
    world.effects = [effect for effect in world.effects if effect.owner != officer]


def leave_fight(turn: Turn, ship: Ship, status: str) -> None:
    """Torpedoes that it fired fly on, and those aimed at it are lost. A ship that has left cannot leave again."""
    world = turn.world
    if ship.status != ACTIVE:
        return
    ship.status = status
    did(turn, Act(status), ship, to="table")
    for officer in ship.officers.copy():
        stand_down(turn, ship, officer)
    world.effects = [effect for effect in world.effects if effect.ship != ship.id]
    world.named_effects = [effect for effect in world.named_effects if effect.target != ship.id]
    shake_off(turn, ship)
    world.countdowns = [countdown for countdown in world.countdowns if countdown.ship != ship.id]
    ship.fleeing, ship.pursuing, ship.covering, ship.warp_round = False, "", "", None


def shake_off(turn: Turn, ship: Ship) -> None:
    """Other ships lose their torpedoes, cover, pursuit and locks on one that is no longer there for them."""
    world = turn.world
    if lost := sum(each.count for each in world.countdowns if each.ship == ship.id and each.kind == "torpedoes"):
        did(turn, Act.TORPEDOES_LOST, None, ship, "table", amount=lost, detail=counted(lost, "torpedo", "torpedoes"))
        cancel_countdowns(turn, ship, "torpedoes")
    for other in world.ships.values():
        if other.covering == ship.id:
            other.covering = ""
        if other.pursuing == ship.id:
            other.pursuing = ""
        if other.lock_target == ship.id:
            other.lock, other.lock_target = 0, ""
