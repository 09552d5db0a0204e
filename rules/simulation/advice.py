"""In plain words: who will be bored, and what in the scenario would help."""

from collections.abc import Iterator

from rules.base.events import PLAYERS
from rules.base.words import percent
from rules.simulation.figures import BORED, MOST_OUT_EARLY, Chance, Seat, mean, out_early
from rules.simulation.tally import Tally
from rules.state.gambits import READ
from rules.state.ships import Ship
from rules.state.world import DRAW, World, hostile

# What a good evening's fight is held to.
WIN_CHANCE = (0.75, 0.9)
ROUNDS = (4, 9)
MOST_DRAWS = 0.05
LEAST_WORTH = 0.05
LEAST_LEAD = 0.25  # of the autopilot over a fixed routine


def advice(world: World, tally: Tally, seats: list[Seat], lead: Chance | None) -> Iterator[str]:
    """`lead` is the autopilot's over the best fixed routine, if that was measured."""
    yield from _about_the_fight(world, tally)
    if lead and lead.high < LEAST_LEAD:
        yield f"Thinking earns little: a crew that never looks at the screen does nearly as well. {_to_think(world)}"
    complaints: dict[str, list[str]] = {}  # by remedy, so that one which suits several players is given once
    for complaint, remedy in filter(None, (_about(world, seat) for seat in seats)):
        complaints.setdefault(remedy, []).append(complaint)
    yield from (" ".join([*alike, remedy]) for remedy, alike in complaints.items())
    if seats and all(seat.idle < BORED for seat in seats):
        yield f"Every player has something useful to do on more than {percent(1 - BORED)} of their turns."


def _to_think(world: World) -> str:
    enemies = [ship for ship in world.ships.values() if ship.officers and hostile(ship.side, PLAYERS)]
    if enemies and not (READ in world.extras and any(ship.gambits for ship in enemies)):
        return f"List `{READ}` under extras, and give an enemy ship `gambits`."
    return "Add a threat or an objective that changes in mid-fight."


def _about_the_fight(world: World, tally: Tally) -> Iterator[str]:
    wins, draws, rounds = tally.wins(PLAYERS) / tally.runs, tally.wins(DRAW) / tally.runs, mean(tally.rounds)
    afloat = any(each.stations and not each.deck for each in world.people.values())
    strength, toughness = ("guns or hull", "hull and shields") if afloat else ("numbers or skill", "armor")
    if PLAYERS in world.sides and wins > WIN_CHANCE[1]:
        yield f"The players win {percent(wins)} of fights, so there is little risk. Add to the enemy's {strength}."
    elif PLAYERS in world.sides and wins < WIN_CHANCE[0] and draws < 1 - WIN_CHANCE[0]:
        yield f"The players win only {percent(wins)} of fights. Take from the enemy's {strength}, or add an ally."
    if rounds < ROUNDS[0]:
        yield f"It is over in {rounds:.1f} rounds. Start farther apart, or give both sides more {toughness}."
    elif rounds > ROUNDS[1]:
        yield f"It drags on for {rounds:.1f} rounds. Start closer, give both sides less {toughness}, or set a deadline."
    if (early := out_early(tally)) >= MOST_OUT_EARLY:
        yield (
            f"In {percent(early)} of fights a player's character is out before their second turn. Start them "
            "farther off, or better protected."
        )
    if draws >= MOST_DRAWS:
        if 2 * tally.endings[DRAW, "nobody held the field"] > tally.wins(DRAW):
            cause = "the two sides destroy each other. Give the enemy fewer torpedoes, or have it yield when beaten"
        else:
            cause = "neither side can finish it. Give one a weapon that tells, or give an objective a `plan`"
        yield f"{percent(draws)} of fights are draws, mostly because {cause}."


def _about(world: World, seat: Seat) -> tuple[str, str] | None:
    """What is wrong with a seat, and the remedy."""
    who = f"{seat.name} ({seat.post})"
    if not seat.turns:
        return f"{who} never gets a turn.", "Give them a station, or a place on a deck where there is a fight."
    remedy = _remedy(world, seat)
    if seat.idle >= BORED and seat.down > seat.waiting:
        return f"{who} is down for {percent(seat.down)} of the fight.", "Give them armor or cover, or add a medic."
    if seat.idle >= BORED:
        return f"{who} will be bored: nothing useful to do on {percent(seat.idle)} of turns.", remedy
    if seat.worth and seat.worth.high < LEAST_WORTH:
        return f"{who} keeps busy, but hardly changes the result.", remedy
    if not seat.repetitive:
        return None
    action, share = seat.commonest, seat.repeats
    if not seat.stations:
        remedy = "Give them a second weapon, or enemies that call for different answers."
    if any(line.split()[:1] == [action] for goal in world.story.objectives.values() for line in goal.plan):
        remedy = "An objective calls for it, so let that begin later or end sooner."
    return f"{who} may tire of it: `{action}` on {percent(share)} of turns.", remedy


def _remedy(world: World, seat: Seat) -> str:
    ship = world.ships.get(world.people[seat.id].ship)
    if not seat.stations or ship is None:
        return "Start them nearer the enemy, or give them a weapon that reaches it and gets through its armor."
    return _station_remedy(world, ship, seat.stations[0])


def _station_remedy(world: World, ship: Ship, station: str) -> str:
    extras = world.extras
    match station:
        case "captain" if "hail" not in extras:
            return "List `hail` under extras."
        case "captain":
            return "Give the ship a second weapon to fire from the chair, or an enemy that might surrender."
        case "sensors" if not ship.ewar:
            return f"Give {ship.name} EWAR modules (`ewar = true`)."
        case "sensors" if "target" not in extras:
            return "List `target` under extras."
        case "sensors":
            return "Start at a closer range, or add an objective that needs a scan or jamming."
        case "shields" if not ship.max_shields:
            return f"Give {ship.name} shields."
        case "shields" if "restore" not in extras:
            return "List `restore` under extras."
        case "shields" if "brace" not in extras:
            return "List `brace` under extras, and give the enemy torpedoes."
        case "shields":
            return "Put enemies on both arcs, or add a ship that needs Cover."
        case "helm" if not ship.impulse:
            return f"Give {ship.name} impulse engines."
        case "helm":
            return "Give the enemy a weak arc to get behind, or add a chase or a hazard."
        case "tactical":
            return f"Start at a closer range, or give {ship.name} weapons in both arcs and more torpedoes."
    return "Start the ship with a damaged system, or add an objective that needs the warp drive or the transporter."
