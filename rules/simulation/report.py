"""The balance report of a scenario, as values."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from rules.autopilot.starship import WORTH_A_TURN
from rules.base.events import NEUTRAL, PLAYERS
from rules.simulation import figures
from rules.simulation.advice import advice
from rules.simulation.fights import AUTOPILOT_SECONDS, BRIEFING_SECONDS, PLAYER_SECONDS
from rules.simulation.figures import Chance, Seat
from rules.simulation.tally import Tally
from rules.state.world import DRAW, World

IDLE_MEANS = (
    f"A bridge turn is idle when the best thing that the autopilot can find is worth less than {WORTH_A_TURN:g} point "
    "of damage dealt or prevented, and does nothing for an objective. A deck turn is idle when it only marks time."
)
WORTH_MEANS = "Worth is the fall in the players' chance of winning when that seat only passes."
MINUTES_ASSUME = (
    f"Minutes assume {BRIEFING_SECONDS // 60} for the briefing, {PLAYER_SECONDS} seconds for a player's turn and "
    f"{AUTOPILOT_SECONDS} for any other."
)
# What `harm` holds, each as a mean for one fight.
HARMS = ("shields", "hull", "wounds", "stun", "fallen")


@dataclass(slots=True)
class Report:
    title: str
    runs: int
    turns: int
    wins: dict[str, int]  # for every side, the players first, and for a draw
    chances: dict[str, Chance]
    difficulty: str
    endings: list[tuple[str, str, int]]  # the winner, how, and in how many fights; the commonest first
    rounds: Counter[int]
    seconds: Counter[int]
    hull_lost: Counter[int]
    harm: dict[str, float]
    dealt: dict[str, float]  # each cause's share of the damage to other sides' ships
    taken: dict[str, float]  # and to the players'
    seats: list[Seat]
    advice: list[str]


def _shares(tally: Tally, taken: bool) -> dict[str, float]:
    points = sorted((-total, cause) for (ours, cause), total in tally.dealt.items() if ours == taken and total)
    return {cause: total / sum(each for each, _ in points) for total, cause in points}


def report(world: World, tally: Tally, benched: Mapping[str, Tally]) -> Report:
    """`benched` holds, for any of the seats, the same fights with that seat only passing."""
    runs = tally.runs
    winners = sorted({winner for winner, _ in tally.endings} - {DRAW})
    sides = dict.fromkeys([PLAYERS, *(side for side in world.sides if side != NEUTRAL), *winners, DRAW])
    wins = {side: tally.wins(side) for side in sides}
    seats = figures.seats(world, tally)
    for seat in seats:
        if seat.id in benched:
            seat.worth = figures.fall(wins[PLAYERS], benched[seat.id].wins(PLAYERS), runs)
    return Report(
        world.title,
        runs,
        tally.totals["turns"],
        wins,
        {side: figures.chance(count, runs) for side, count in wins.items()},
        figures.difficulty(wins[PLAYERS] / runs),
        sorted(((*ending, count) for ending, count in tally.endings.items()), key=lambda each: (-each[2], each)),
        tally.rounds,
        tally.seconds,
        tally.hull_lost,
        {harm: tally.totals[harm] / runs for harm in HARMS},
        _shares(tally, taken=False),
        _shares(tally, taken=True),
        seats,
        list(advice(world, tally, seats)),
    )
