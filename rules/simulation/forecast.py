"""A quick look at a fight, for while it is being written."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from time import monotonic

from rules.base.events import PLAYERS
from rules.simulation import figures
from rules.simulation.fights import Arena
from rules.state.world import DRAW, World


@dataclass(slots=True, frozen=True)
class Forecast:
    runs: int
    win_chance: float  # the players', with the autopilot in every seat
    margin: float  # either way, at 95% confidence
    draws: float
    difficulty: str
    rounds: float
    minutes: float
    idle: dict[str, float]  # the stations that will be bored, with their share of idle turns, the worst first
    repeats: dict[str, float]  # and those that spend too many on one action
    out_early: float


def forecast(
    world: World, seconds: float = 0.7, runs: int = 400, cancelled: Callable[[], bool] = lambda: False
) -> Forecast | None:
    """Play up to `runs` fights, for up to `seconds`, from a world that has not begun and that stays as it is.

    The first fight may take longer. The result is None if `cancelled`, which is asked at every turn, says so.
    """
    arena, deadline = Arena(world), monotonic() + seconds
    tally = arena.play(0, range(1), stop=cancelled)
    tally += arena.play(0, range(1, runs), stop=lambda: cancelled() or monotonic() > deadline)
    if cancelled() or not tally.runs:
        return None
    wins = figures.chance(tally.wins(PLAYERS), tally.runs)
    seats = figures.seats(world, tally)
    posts = [seat.post for seat in seats]

    def worst_first(shares: Iterable[tuple[figures.Seat, float]]) -> dict[str, float]:
        ranked = sorted(shares, key=lambda each: -each[1])
        return {seat.post if posts.count(seat.post) == 1 else seat.name: share for seat, share in ranked}

    return Forecast(
        tally.runs,
        wins.share,
        wins.margin,
        tally.wins(DRAW) / tally.runs,
        figures.difficulty(wins.share),
        figures.mean(tally.rounds),
        figures.mean(tally.seconds) / 60,
        worst_first((seat, seat.idle) for seat in seats if seat.idle >= figures.BORED),
        worst_first((seat, seat.repeats) for seat in seats if seat.repetitive),
        figures.out_early(tally),
    )
