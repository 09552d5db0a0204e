"""Reading the enemy's gambit, and answering it."""

from collections.abc import Iterator

from rules.actions.starship.engineering import REROUTE_DC
from rules.autopilot.starship.chances import chance, winning
from rules.autopilot.starship.picture import Option, Picture
from rules.autopilot.starship.shields import REINFORCEMENT_LASTS
from rules.knowledge.gambit_words import HOW
from rules.knowledge.threats import USUAL_BONUS
from rules.mechanics.gambits import orders_that_answer, pending, undoes_an_answer
from rules.state.gambits import FOILED, READ, Commitment, Gambit
from rules.state.ships import OFFLINE

UNREAD = 0.25  # what a gambit that nobody has read is taken to do, as a share of our hull and shields
WILL_HOLD = 0.6  # the chance that an answer given a round early is still there, and still needed


def _falls_to_us(picture: Picture, station: str, last_round: bool) -> bool:
    """The captain steps in only where the station's own officer has no turn left in which to do it."""
    stations = picture.officer.stations
    if station in stations or "captain" not in stations:
        return station in stations
    return station not in picture.bridge or (last_round and not picture.yet_to_act(station))


def _reading(picture: Picture, made: Commitment) -> Iterator[Option]:
    """Late in the last round it is worth only as much as there are officers left to answer."""
    view, ship = picture.view, picture.ship
    if ship.damage["sensors"] >= OFFLINE or not _falls_to_us(picture, "sensors", view.round >= made.round):
        return
    others = [each for each in ship.officers if each != picture.officer.id]
    left = len(ship.officers) if view.round < made.round else sum(each in view.still_to_act for each in others)
    need = view.tables.read_dc - picture.bonus(READ, "science", "intelligence", "sensors")
    saved = UNREAD * (ship.max_hull + ship.max_shields) * left / (left + 4)
    yield picture.guard * chance(need) * saved, READ, (), f"we cannot answer {view.contact(made.ship).name} blind"


def _chance_of(picture: Picture, made: Commitment, answer: str) -> float:
    view, ship, tables = picture.view, picture.ship, picture.view.tables
    piloting = picture.bonus(answer, "physical", "dexterity", "impulse")
    match answer:
        case "hail":
            return chance(tables.hail_dc - picture.bonus(answer, "knowledge", "charisma"))
        case "ewar":
            return chance(
                tables.range_dc[ship.ranges[made.ship]] - picture.bonus(answer, "science", "dexterity", "sensors")
            )
        case "maneuver" | "range":
            theirs = view.contact(made.ship).observed.piloting
            return winning(piloting - (USUAL_BONUS if theirs is None else theirs))
        case "evade":
            return chance(tables.gambit_evasion - piloting)
        case "reroute":
            return chance(REROUTE_DC - picture.bonus(answer, "science", "intelligence"))
    return 1.0


def _with_answers(picture: Picture, made: Commitment, gambit: Gambit, options: list[Option]) -> list[Option]:
    """The same options, and any others that answer it, each worth what it does to the gambit as well."""
    world = picture.view.world
    last_round = world.round >= made.round
    stake = picture.guard * gambit.damage.mean / FOILED * (1 if last_round else WILL_HOLD)
    worths = {(name, args): (worth, why) for worth, name, args, why in sorted(options)}  # the best reason for each
    for (name, args), (worth, why) in worths.items():
        if undoes_an_answer(world, made, gambit, name, args):
            worths[name, args] = worth - stake, why
    for name, forms in orders_that_answer(world, made, gambit).items():
        # An early lock would silence the guns for two rounds.
        if not _falls_to_us(picture, HOW[name][0].lower(), last_round) or (name == "lock" and not last_round):
            continue
        for args in forms:
            worth, _ = worths.get((name, args), (0.0, ""))
            if name == "reinforce" and last_round and worth < 0:
                worth /= REINFORCEMENT_LASTS  # the shields can shift back next turn
            worths[name, args] = worth + stake * _chance_of(picture, made, name), f"it answers the {gambit.name}"
    return [(worth, name, args, why) for (name, args), (worth, why) in worths.items()]


def reckoned_with(picture: Picture, options: list[Option]) -> list[Option]:
    made = pending(picture.view.world)
    if made is None or made.target != picture.ship.id:
        return options
    if made.gambit is None:
        return [*options, *_reading(picture, made)]
    return _with_answers(picture, made, made.gambit, options)
