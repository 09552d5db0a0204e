"""An enemy commits to a gambit, and two rounds later it strikes."""

from rules.base.acts import Act
from rules.base.dice import draws
from rules.base.events import PLAYERS
from rules.base.words import listed
from rules.mechanics.gambits import answers_in_place, can_threaten, pending, share_left
from rules.play.damage import section_roll, strike
from rules.play.deeds import did
from rules.play.turn import Turn
from rules.state.gambits import READ, WARNING, Commitment, Gambit
from rules.state.ships import OFFLINE, Ship
from rules.state.world import World

LOT = 2**32  # a block of draws that no roll reaches. The pick is a secret, so it takes none of the GM's queued faces


def laid_by(world: World, ship: Ship, gambit: Gambit) -> Commitment | None:
    """Against the nearest of the players' ships that has officers to answer it."""
    crewed = (each for each in world.ships.values() if each.side == PLAYERS and each.officers)
    targets = [each.id for each in crewed if can_threaten(ship, each)]
    if not targets:
        return None
    target = min(targets, key=ship.ranges.__getitem__)
    return Commitment(ship.id, target, world.round + WARNING, ship.ranges[target], gambit)


def commit(turn: Turn, made: Commitment) -> None:
    world = turn.world
    world.commitment = made
    ship = world.ships[made.ship]
    did(turn, Act.COMMITS, ship, world.ships[made.target], "table", due=made.round)


def plan_the_next(turn: Turn) -> None:
    """The enemy picks by lot among the gambits that the players are least ready for."""
    world = turn.world
    if READ not in world.extras or pending(world):
        return
    world.commitment = None
    choices = [
        (len(answers_in_place(world, made, gambit)), made)
        for ship in world.ships.values()
        for gambit in ship.gambits
        if (made := laid_by(world, ship, gambit))
    ]
    if choices:
        fewest = min(answers for answers, _ in choices)
        best = [made for answers, made in choices if answers == fewest]
        commit(turn, best[draws(world.seed, world.round, LOT)[0] % len(best)])


def strike_if_due(turn: Turn) -> None:
    world = turn.world
    made = pending(world)
    if made is None or made.gambit is None or made.round > world.round:
        return
    world.commitment = None
    ship, target, gambit = world.ships[made.ship], world.ships[made.target], made.gambit
    answers = answers_in_place(world, made, gambit)
    share = share_left(len(answers))
    answered = f"Answered by {listed(answers)}." if answers else "Nothing answers it."
    if not share or ship.damage["weapons"] >= OFFLINE:
        why = "Its weapons are offline." if share else answered
        did(turn, Act.IS_FOILED, ship, target, "table", detail=gambit.name, working=why)
        return
    did(turn, Act.SPRINGS, ship, target, "table", detail=gambit.name, working=answered)
    ship.armed = True
    commander = world.people[ship.officers[0]]
    rolled, working = turn.throw(commander, gambit.damage, f"deals {gambit.name} damage to {target.name}")
    points = int(rolled * share)
    strike(turn, commander, "gambit", target, gambit.arc, points, f"{working}, halved" if answers else working, ship)
    if not answers:
        section_roll(turn, target)
