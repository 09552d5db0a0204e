"""How fast fights are simulated. Times are of the CPU, but for two processes."""

import random
from importlib.util import find_spec
from itertools import count
from statistics import median
from time import perf_counter, process_time

from bridge.report.running import Workers
from rules.simulation.fights import Arena
from rules.simulation.study import Study
from scenarios.loading import load, parse
from tests.benchmarks.rivals import Routine, fight
from tests.decks import crowded

SAMPLES = 5
SAMPLE_SECONDS = 0.6
SHARED_FIGHTS = 6000
SEEDS = count()


def _catanatron():
    from catanatron import Color, Game, RandomPlayer

    random.seed(next(SEEDS))
    game = Game([RandomPlayer(color) for color in Color])
    game.play()
    return len(game.state.actions)


def _autopilot(arena):
    return lambda: arena.play(next(SEEDS), range(1)).totals["turns"]


def _routine(arena):
    def play():
        world = arena.world(next(SEEDS))
        return fight(world, dict.fromkeys(world.sides, Routine())).turns

    return play


def _rate(play):
    turns, started = 0, process_time()
    while (spent := process_time() - started) < SAMPLE_SECONDS:
        turns += play()
    return turns / spent


def _rates(**games):
    """Turns a second, with each game's setting up. The samples are interleaved, so all meet the same machine."""
    samples = [{name: _rate(play) for name, play in games.items()} for _ in range(SAMPLES)]
    return {name: median(each[name] for each in samples) for name in games}


def _fleets(each_side):
    sheet = f'like = "cruiser"\ncount = {each_side}\nraised = true\n'
    text = f'[ships.blue]\nside = "players"\n{sheet}[ships.red]\nside = "reds"\n{sheet}'
    return Arena(parse(text, "fleets.toml").world)


def _against_catanatron(arena):
    games = {"autopilot": _autopilot(arena), "routine": _routine(arena)}
    rates = _rates(**games, catanatron=_catanatron) if find_spec("catanatron") else _rates(**games)
    base = rates.get("catanatron")
    for name, player, goal in (
        ("simulated starship turns a second", "autopilot", "at least 0.7×"),
        ("the same, with the fixed routine in place of the autopilot", "routine", ""),
    ):
        figure = f"{rates[player]:,.0f} turns/s"
        if base:
            yield name, figure, f"{base:,.0f} actions/s", rates[player] / base, goal
        else:
            yield name, figure, "catanatron is not installed", float("nan"), goal


def _two_processes(world):
    def rate(jobs):
        started = perf_counter()
        with Workers(jobs) as workers:
            tally = Study(world, 0, SHARED_FIGHTS, workers).play().tally
        return tally.totals["turns"] / (perf_counter() - started)

    one, two = rate(1), rate(2)
    yield "simulating in two processes", f"{two:,.0f} turns/s", f"{one:,.0f} turns/s", two / one, "at least 1.8×"


def _ten_times():
    usual_deck = load("doorkeeper").world
    people = 10 * len(usual_deck.people)
    for name, usual, large in (
        ("a turn with 20 ships, against 2", _fleets(1), _fleets(10)),
        (
            f"a turn with {people} people on a 100×100 deck, against {people // 10}",
            Arena(usual_deck),
            Arena(parse(crowded(people=people), "crowd.toml").world),
        ),
    ):
        rates = _rates(usual=_autopilot(usual), large=_autopilot(large))
        figure, base = (f"{1000 / rates[each]:.3f} ms" for each in ("large", "usual"))
        yield name, figure, base, rates["usual"] / rates["large"], "at most 10×"


def rows():
    world = load("border-patrol").world
    return [*_against_catanatron(Arena(world)), *_two_processes(world), *_ten_times()]
