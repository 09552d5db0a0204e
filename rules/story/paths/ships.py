"""The paths that start with a ship."""

from collections.abc import Callable
from typing import Any

from rules.base.acts import Act
from rules.base.words import Refused, fold, match, whole_number
from rules.mechanics import ratings, scans
from rules.mechanics.effects import unshifted
from rules.mechanics.gambits import pending
from rules.play import gambits, ships
from rules.play.chase import take_up_pursuit
from rules.play.deeds import did
from rules.play.hiding import set_hidden
from rules.play.turn import Turn
from rules.state.gambits import READ, Gambit
from rules.state.ships import ACTIVE, AFT, ARCS, BANDS, OTHER, Bank, Launcher, Ship, Status
from rules.state.world import World
from rules.story.paths.fields import Field, Kind, Value, amended, among, many, or_none, paths_of, reader, words
from rules.story.paths.free_play import EFFECT_PATHS

READINGS = (
    *scans.BASICS, *(pick for pick in scans.PICKS if pick != "misc"), "banks", "launchers", "max-impulse", "max-warp",
    "hull", "max-hull", "maneuver", "ruggedness", "note",
)  # fmt: skip


def set_status(turn: Turn, ship: Ship, status: str) -> None:
    if status == ship.status:
        return
    if status == ACTIVE:
        ship.status, ship.hull = ACTIVE, max(1, ship.hull)
        did(turn, Act.RETURNS, ship)
    else:
        ship.status, ship.hull = ACTIVE, 0 if status == Status.DESTROYED else max(1, ship.hull)
        ships.leave_fight(turn, ship, status)


def _hull(turn: Turn, ship: Ship, points: int) -> None:
    ship.hull, ship.max_hull = points, max(points, ship.max_hull)
    if not points or ship.status == Status.DESTROYED:
        set_status(turn, ship, ACTIVE if points else Status.DESTROYED)


def _max_hull(turn: Turn, ship: Ship, points: int) -> None:
    ship.max_hull, ship.hull = points, min(points, ship.hull)


def _shields(turn: Turn, ship: Ship, points: int) -> None:
    ship.shields, ship.max_shields = points, max(points, ship.max_shields)


def _max_shields(turn: Turn, ship: Ship, points: int) -> None:
    ship.max_shields, ship.shields = points, min(points, ship.shields)


def _rating(name: str, current: Callable[[World, Ship], int]) -> dict[str, Any]:
    """Setting it finds the sheet's number that gives this one now, or else puts it on the sheet as it is."""

    def put(turn: Turn, ship: Ship, value: int) -> None:
        for sheet in (value, *range(max(0, value - 99), value + 99), value):
            setattr(ship, name, sheet)
            if current(turn.world, ship) == value:
                break

    return {"get": current, "put": put}


def _torpedo_wr(turn: Turn, ship: Ship, value: int | None) -> None:
    ship.torpedo_wr = None if value is None else unshifted(turn.world, ship, "wr", value)


def _range(turn: Turn, ship: Ship, other: str, band: str) -> None:
    ships.set_range(turn, ship, turn.world.ships[other], BANDS.index(band))


def _reinforced(turn: Turn, ship: Ship, arc: str) -> None:
    if arc:
        ships.set_shields(turn, ship, True)
        ships.end_cover(turn, ship)
    ship.reinforced = arc


def _must_be_here(ship: Ship) -> None:
    if ship.status != ACTIVE:
        raise Refused(f"{ship.name} is out of the fight. Set {ship.id}.status to active first.")


def _covering(turn: Turn, ship: Ship, other: str) -> None:
    if other:
        _must_be_here(ship)
        if coverer := ratings.coverer_of(turn.world, turn.world.ships[other]):
            ships.end_cover(turn, coverer)
        ships.set_shields(turn, ship, True)
        ships.end_reinforcement(turn, ship)
    ship.covering = other


def _fleeing(turn: Turn, ship: Ship, fleeing: bool) -> None:
    if fleeing and not ship.fleeing:
        _must_be_here(ship)
        ships.leave_chase(turn, ship)
        ship.fleeing = True
        ship.facing |= {other.id: AFT for other in ratings.hostiles_of(turn.world, ship)}
    elif ship.fleeing and not fleeing:
        ships.leave_chase(turn, ship)


def _pursuing(turn: Turn, ship: Ship, other: str) -> None:
    if other:
        _must_be_here(ship)
        _fleeing(turn, turn.world.ships[other], True)
        take_up_pursuit(turn, ship, turn.world.ships[other])
    else:
        ship.pursuing = ""


def _lock(turn: Turn, ship: Ship, bonus: int) -> None:
    hostiles = ratings.hostiles_of(turn.world, ship)
    ship.lock = bonus
    ship.lock_target = (ship.lock_target or (hostiles[0].id if hostiles else "")) if bonus else ""


def _warp_round(turn: Turn, ship: Ship, number: int | None) -> None:
    ships.cancel_countdowns(turn, ship, "warp")
    ship.warp_round = number


def _scanned(turn: Turn, ship: Ship, other: str, scanned: bool) -> None:
    ship.scanned = [each for each in ship.scanned if each != other] + [other] * scanned


def _side(turn: Turn, ship: Ship, side: str) -> None:
    for person in turn.world.people.values():
        if person.side == ship.side and (person.ship or person.aboard) == ship.id:
            person.side = side
    ship.side = side


def _read_bank(world: World, ship: Ship, word: str) -> Bank:
    """`fore`, or with its own WR and reach, `fore:14:far`."""
    arc, *rest = fold(word).split(":")
    numbers = [whole_number(part, 0, 999, "a bank's WR") for part in rest if part != "far"]
    if len(numbers) > 1:
        raise Refused("a bank is written like fore, aft:14 or fore:14:far.")
    return Bank(match(arc, ARCS, "arc"), numbers[0] if numbers else None, "far" in rest)


def _banks(world: World, ship: Ship) -> str:
    return " ".join(f"{bank.arc}{'' if bank.wr is None else f':{bank.wr}'}{':far' * bank.far}" for bank in ship.banks)


def _launchers(turn: Turn, ship: Ship, arcs: list[str]) -> None:
    ship.launchers = [Launcher(arc) for arc in arcs]


def _attack_dc(world: World, ship: Ship, other: str) -> int:
    return ratings.attack_dc(world, ship, world.ships[other])


def _reading(world: World, ship: Ship, other: str, item: str) -> Value:
    reading = world.intel.get(ship.side, {}).get(other, {}).get(item)
    return "unknown" if reading is None or (item == "type" and not reading.value) else reading.value


def _gambit_word(gambit: Gambit) -> str:
    return "-".join(fold(gambit.name).split())


def _gambit(world: World, ship: Ship) -> str:
    made = pending(world)
    return _gambit_word(made.gambit) if made and made.gambit and made.ship == ship.id else ""


def _commit(turn: Turn, ship: Ship, word: str) -> None:
    """A change of gambit keeps its round, and must be read again."""
    world, earlier = turn.world, pending(turn.world)
    under_way = earlier if earlier and earlier.ship == ship.id else None
    gambit = next((each for each in ship.gambits if _gambit_word(each) == word), None)
    if gambit is None:
        world.commitment = None if under_way else earlier
    elif under_way:
        under_way.gambit, under_way.read = gambit, False
    elif READ in world.extras and (made := gambits.laid_by(world, ship, gambit)):
        gambits.commit(turn, made)
    else:
        raise Refused(
            f"a gambit needs `{READ}` among the extras, and one of the players' ships for {ship.name} to threaten."
        )


GAMBIT = or_none(among(lambda world, ship: map(_gambit_word, ship.gambits), "gambit"))

SHIP_FIELDS = amended(
    paths_of(Ship),
    {
        "hull": {"put": _hull},
        "shields": {"put": _shields},
        "raised": {"put": ships.set_shields},
        "armed": {},
        "torpedoes": {},
        "damage": {"put": ships.set_damage},
        "range": {"get": lambda world, ship, other: BANDS[ship.ranges[other]], "put": _range},
        "facing": {},
        "dc": Field(_attack_dc, keys=(reader(OTHER),), public=True),
        "sr": _rating("sr", ratings.current_sr),
        "wr": _rating("wr", ratings.current_wr),
        "impulse": _rating("impulse", ratings.current_impulse),
        "warp": _rating("warp", ratings.current_warp),
        "status": {"put": set_status},
        "reinforced": {"put": _reinforced},
        "covering": {"put": _covering},
        "fleeing": {"put": _fleeing},
        "pursuing": {"put": _pursuing},
        "lock": {"put": _lock},
        "warp-round": {"put": _warp_round},
        "max-hull": {"put": _max_hull},
        "max-shields": {"put": _max_shields},
        "hidden": {"put": set_hidden},
        "phasers": {"get": _banks, "kind": many(Kind(_read_bank))},
        "launchers": {"get": lambda world, ship: " ".join(each.arc for each in ship.launchers), "put": _launchers},
        "torpedo-wr": {"get": ratings.torpedo_wr, "put": _torpedo_wr},
        "side": {"put": _side},
        "scanned": {"get": lambda world, ship, other: other in ship.scanned, "put": _scanned},
        "gambit": Field(_gambit, GAMBIT, _commit, label="gambit"),
        "jammed": Field(lambda world, ship: ratings.effect_on(world, ship, "jam") is not None, public=True),
        "intel": Field(_reading, keys=(reader(OTHER), words(*READINGS, what="reading"))),
        **EFFECT_PATHS,
    },
)
