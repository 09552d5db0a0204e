"""The balance report of a scenario, as values."""

from collections import Counter
from dataclasses import dataclass

from rules.autopilot.starship import WORTH_A_TURN
from rules.base.events import NEUTRAL, PLAYERS
from rules.simulation import figures
from rules.simulation.advice import advice
from rules.simulation.fights import AUTOPILOT_SECONDS, BRIEFING_SECONDS, PLAYER_SECONDS
from rules.simulation.figures import Chance, Seat
from rules.simulation.study import FixedRoutine, Study
from rules.simulation.tally import Tally
from rules.state.world import DRAW

IDLE_MEANS = (
    f"Idle is waiting or down. Waiting is a bridge turn whose best option is worth less than {WORTH_A_TURN:g} point of "
    "damage dealt or prevented and does nothing for an objective, a dodge or a pass on a deck for want of anything "
    "better, or a round with no turn."
)
REPEATS_MEANS = "Repeats is the share of the turns that a seat takes that go on its commonest action."
ROUTINE_MEANS = (
    "In a fixed routine each seat takes the first action on its list that the rules allow. The routine is measured "
    "on fights that it was not chosen on."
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
    out_early: float
    routine: FixedRoutine | None
    advice: list[str]
    complete: bool


def _shares(tally: Tally, taken: bool) -> dict[str, float]:
    points = sorted((-total, cause) for (ours, cause), total in tally.dealt.items() if ours == taken and total)
    return {cause: total / sum(each for each, _ in points) for total, cause in points}


def report(study: Study) -> Report:
    """Of as much as the study has found, which must be one fight at least."""
    world, tally, routine = study.world, study.tally, study.routine
    runs = tally.runs
    winners = sorted({winner for winner, _ in tally.endings} - {DRAW})
    sides = dict.fromkeys([PLAYERS, *(side for side in world.sides if side != NEUTRAL), *winners, DRAW])
    wins = {side: tally.wins(side) for side in sides}
    seats = figures.seats(world, tally)
    for seat in seats:
        seat.worth = study.worth.get(seat.id)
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
        figures.out_early(tally),
        routine,
        list(advice(world, tally, seats, routine.behind if routine else None)),
        study.complete,
    )
