"""Two games that differ only in secrets, which must look the same to the players.

`twins(seed)` gives two `Game`s. Any seed is a fair test: it picks the scenario, the moment and the secrets.
"""

from copy import deepcopy
from random import Random

from bridge.plain.console import Console
from rules.base.events import PLAYERS
from rules.engine.game import Game, seat_table
from rules.engine.history import Memory
from rules.knowledge.sight import Sight
from rules.state.decks import Deck
from rules.state.ships import OFFLINE, SYSTEMS
from rules.story import paths
from scenarios.building.reinforcements import FileLibrary
from tests.endurance.lines import any_answer, any_line, try_line
from tests.endurance.wandering import SCENARIOS, fresh_world

# What an officer can do that shows from outside only as a turn spent.
UNSEEN_MOVES = ("pass", "brilliance", "chair warp", "warp", "repair hull", "attempt science intelligence 5 a plot")


def twins(seed, scenario=None):
    """Every third pair differs from its first line on. The others share a past, and then the GM changes secrets."""
    rng = Random(seed)
    world = seat_table(fresh_world(scenario or rng.choice(SCENARIOS)), seed, "none")
    world.story.events.clear()  # an event may announce a secret, and is meant to
    for objective in world.story.objectives.values():
        objective.met = objective.failed = objective.when = type(objective.met)()
    library = FileLibrary(bundled_only=True)
    if seed % 3 == 0:
        other = deepcopy(world)
        other.start |= secrets(Game(Memory(), library, world).world, rng)
        other.decks["oubliette"] = Deck("oubliette", "SECRET cell", ["..."])
        game, twin = Game(Memory(), library, world), Game(Memory(), library, other)
        while game.question:
            answer_both(game, twin)
        return game, twin
    game = Game(Memory(), library, world)
    for _ in range(rng.randrange(30)):
        if not game.world.winner:
            try_line(game, any_line(game, rng, rulings=0))
    while game.question:
        game.submit("accept")
    while game.world.winner or game.question:
        game.undo()
    twin = Game(deepcopy(game.store), library)
    for line in secret_rulings(twin.world, rng):
        twin.submit(line, gm=True)
    return game, twin


def answer_both(game, twin):
    """The same answer, whoever is asked. The result is what the players then read in each."""
    line = any_answer(game.question, Random(0))
    replies = [Console(each).reply(line) for each in (game, twin)]
    if game.question and game.question.kind == "shots":  # a burst may not reach those who were picked
        replies = [
            [*reply, *Console(each).reply("answer none")] for reply, each in zip(replies, (game, twin), strict=True)
        ]
    return replies


def secret_rulings(world, rng):
    """Lines of the GM's that the players must learn nothing from."""
    lines = [f"set {path} {value}" for path, value in secrets(world, rng).items()]
    lines += ["note SECRET: it is a trap", "set flags.secret 3", "secret affect all SECRET on bonus=-3 dc=2 sr=4 wr=1"]
    for deck in world.decks.values():
        owner = world.ships[deck.ship].side if deck.ship else PLAYERS
        here = [each for each in world.people.values() if each.deck == deck.id]
        if owner != PLAYERS and all(each.side == owner for each in here):
            lines += [f"add sentry 1 {owner} {deck.id}", *(f"hurt {each.id} 9" for each in here)]
    return lines


def secrets(world, rng):
    """Paths of other sides' ships and people, with values that the table cannot tell from the present ones."""
    found = {}
    for ship in world.ships.values():
        if ship.side != PLAYERS and ship.status == "active":
            found |= {f"{ship.id}.{path}": value for path, value in _ship_secrets(ship, rng).items()}
    for person in world.people.values():
        if person.side != PLAYERS:
            found |= {f"{person.id}.{path}": value for path, value in _personal_secrets(world, person, rng).items()}
    return {path: paths.shown(value) for path, value in found.items()}


def _ship_secrets(ship, rng):
    """Maneuver and a dead impulse drive stay as they are, since every DC is public."""
    found = {name: rng.randint(1, 99) for name in ("max-hull", "hull", "max-shields", "shields", "sr", "wr", "crew")}
    found |= {name: rng.randint(0, 9) for name in ("torpedoes", "torpedo-wr", "ruggedness")}
    found |= {name: rng.random() < 0.5 for name in ("armed", "ewar", "fearless", "catalogued")}
    found |= {"type": "SECRET class", "note": "SECRET orders", "lock": rng.randint(0, 5), "temperament": "cautious"}
    found |= {"phasers": rng.choice(["none", "aft:30:far", "fore fore fore"]), "launchers": rng.choice(["none", "aft"])}
    found |= {f"damage.{system}": rng.randint(0, OFFLINE) for system in SYSTEMS if system not in ("impulse", "shields")}
    found |= {"warp": rng.randint(0, 9), "warp-round": rng.randint(90, 99)}
    if ship.impulse and ship.damage["impulse"] < OFFLINE:
        found |= {"damage.impulse": rng.randint(0, 2), "impulse": rng.randint(1, 9)}
    if not ship.reinforced and not ship.covering:
        found |= {"raised": rng.random() < 0.5, "damage.shields": rng.randint(0, OFFLINE)}
    return found


def _personal_secrets(world, person, rng):
    found = {f"bridge.{name}": rng.randint(0, 7) for name in ("science", "knowledge", "intelligence", "charisma")}
    found |= {name: rng.randint(1, 6) for name in ("intellect", "presence", "strength", "skills.dodge")}
    found |= {"skills.first_aid": rng.randint(0, 6), "zero-g-training": rng.random() < 0.5}
    if not person.ground.soak_known:
        found["armor"] = rng.randint(0, 9)
    if person.ship and not person.deck:
        found["banked"] = rng.randint(-9, -1)
    if not Sight(world).sees(person):
        found |= {"name": "SECRET agent", "weapon": "none"}
    return found


def call_off_what_would_tell(game):
    """A torpedo or a gambit that strikes and a chase that is rolled all show secrets, and are meant to."""
    while game.world.countdowns:
        game.submit("countdown 1 off", gm=True)
    if made := game.world.commitment:
        game.submit(f"set {made.ship}.gambit none", gm=True)
    for ship in game.world.ships.values():
        if ship.pursuing:
            game.submit(f"set {ship.id}.pursuing none", gm=True)


def spend_unseen_turns(game, twin, rng):
    """Until one of the players is to act, the others pass in one game, and do something unseen in the other."""
    while True:
        call_off_what_would_tell(game)
        call_off_what_would_tell(twin)
        if game.waiting_side in (PLAYERS, ""):
            return
        unseen = [*UNSEEN_MOVES, *(f"lock {ship}" for ship in twin.world.ships)]
        moves = ["pass"] if game.world.on_ground else rng.sample(unseen, len(unseen))
        game.submit("pass", gm=True)
        next(line for line in moves if try_line(twin, line))
        while twin.question and not game.question:
            twin.submit("answer no")
        while game.question:
            answer_both(game, twin)
