"""Simple ways to play a bridge, and matches between them and the autopilot in mirrored ships.

Run `python -m tests.benchmarks.rivals [FIGHTS]`.
"""

import sys
from collections import Counter
from itertools import product
from random import Random

from rules.actions import commands
from rules.actions.catalogue import ACTIONS
from rules.base.orders import BRIDGE_STATIONS, Order
from rules.base.words import Refused
from rules.engine import clock, driver
from rules.play.turn import Turn
from rules.simulation.fights import Arena, fight_seed
from rules.simulation.figures import chance
from rules.state.ships import AFT, FORE, LONG, SYSTEMS
from scenarios.loading import parse

SEED = 2027  # nothing was tuned on it
SIDES = ("players", "twins")
BRIDGE_ACTIONS = [each for each in ACTIONS.values() if each.station in BRIDGE_STATIONS and not each.free]


def mirror(officers="resolute", extras=(), like="cruiser"):
    """Two ships with the same sheet and the same crew. Neither will yield to a hail, since the players' never does."""
    ships = "".join(
        f'[ships.{ship}]\nlike = "{like}"\nside = "{side}"\nofficers = "{officers}"\nfearless = true\n'
        for ship, side in zip(("castor", "pollux"), SIDES, strict=True)
    )
    return Arena(parse(f"extras = {list(extras)}\n{ships}", "mirror.toml").world)


def first_legal(turn, orders):
    for order in orders:
        try:
            return commands.prepare(turn, order._replace(chair=True))
        except Refused:
            continue
    return commands.prepare(turn, driver.PASS)


class Autopilot:
    def move(self, turn):
        return driver.autopilot_move(turn)

    def answer(self, turn, question):
        return driver.autopilot_answer(turn, question)


class Without(Autopilot):
    """The autopilot, less one action."""

    def __init__(self, action):
        self.action = action
        self.moves = Counter()  # in each turn of one fight

    def move(self, turn):
        self.moves[turn.world.place] += 1
        if self.moves[turn.world.place] > driver.MOST_FREE_MOVES:
            return commands.prepare(turn, driver.PASS)
        return first_legal(turn, (each for each in driver.wishes(turn, turn.actor) if each.name != self.action))


class RandomPlay:
    """Any legal action, each as likely as the next, and then any legal form of it."""

    def __init__(self):
        self.random = Random(0)

    def orders(self, turn):
        for action in self.random.sample(BRIDGE_ACTIONS, len(BRIDGE_ACTIONS)):
            choices = [[*param.options(turn), *[None] * param.optional] for param in action.params]
            forms = list(product(*choices))
            for form in self.random.sample(forms, len(forms)):
                yield Order(action.name, tuple(filter(None, form)))

    def move(self, turn):
        return first_legal(turn, self.orders(turn))

    def answer(self, turn, question):
        return tuple(self.random.sample(list(question.options), question.count))


class Routine:
    """Raise shields, scan once, fire, evade, repair. It also turns to face the enemy and closes to phaser range, fires
    from the chair, resists, pursues, and spends any banked total."""

    def orders(self, turn):
        ship, world = turn.ship, turn.world
        enemy = next(each for each in world.ships.values() if each is not ship)
        if not ship.raised and not any(each.ship == ship.id and each.kind == "shields-up" for each in world.countdowns):
            yield Order("shields", ("up",))
        if not ship.scanned:
            yield Order("scan", (enemy.id,))
        yield Order("phasers", (enemy.id,))
        yield Order("torpedoes", (enemy.id,))
        if ship.facing[enemy.id] != FORE:
            yield Order("maneuver", (enemy.id, FORE, AFT))
        if ship.ranges[enemy.id] > LONG:
            yield Order("range", (enemy.id, "closer"))
        yield Order("evade")
        for part in (*sorted(SYSTEMS, key=lambda each: -ship.damage[each]), "hull"):
            yield Order("repair", (part,))

    def move(self, turn):
        officer = turn.actor
        fire = ("phasers", "torpedoes")
        orders = sorted(
            self.orders(turn), key=lambda o: ACTIONS[o.name].station not in officer.stations and o.name not in fire
        )
        return first_legal(turn, orders)

    def answer(self, turn, question):
        return tuple(question.options)[: question.count]


def fight(world, policies):
    """To its end, with a way to play for each side."""
    turn = Turn(world, lambda turn, asked: policies[world.people[asked.who].side].answer(turn, asked), logging=False)
    clock.begin(turn)
    while not world.winner:
        turn.take(world.people[world.actor])
        driver.play(turn, policies[turn.actor.side].move(turn))
    return world


def match(arena, rival, fights, champion=None):
    """Wins, losses and draws of the autopilot, which changes sides every fight."""
    results = Counter()
    for number in range(fights):
        world = arena.world(fight_seed(SEED, number))
        ours, theirs = SIDES if number % 2 else SIDES[::-1]
        fight(world, {ours: champion or Autopilot(), theirs: rival})
        results["won" if world.winner == ours else "lost" if world.winner == theirs else "drawn"] += 1
    return results


def _share(count, fights):
    found = chance(count, fights)
    return f"{found.share:.1%} ±{50 * (found.high - found.low):.1f}"


def main(fights=2000):
    print("| Cruisers with | Beats random play | Beats the routine | Against itself: players, twins, draws |")
    print("|---|---|---|---|")
    for label, arena in {
        "six officers": mirror(),
        "six officers, and the extras": mirror(extras=("restore", "target", "hail")),
        "three officers": mirror("warship-officers"),
    }.items():
        beats = [_share(match(arena, rival, fights)["won"], fights) for rival in (RandomPlay(), Routine())]
        tally = arena.play(SEED, range(fights))
        itself = ", ".join(f"{tally.wins(side) / fights:.1%}" for side in (*SIDES, "draw"))
        print(f"| {label} | {' | '.join(beats)} | {itself} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
