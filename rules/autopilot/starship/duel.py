"""What two ships can expect to do to each other in a round, and how that would change if something else did.

These are estimates for choosing, from plain values. The same situations come up again and again, so each is worked out
once.
"""

from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from rules.actions.starship.engineering import REROUTED
from rules.autopilot.starship.chances import winning
from rules.autopilot.starship.gunnery import REMEMBERED, Charts, Fighter, expected
from rules.state.ships import AFT, ARCS, FAR, FORE, POINT_BLANK

FLANK_RISK = 0.4  # how often a pilot who could get round a reinforced arc does so before we can shift it


class Power(NamedTuple):
    """What a round is worth with a rating re-routed up, and what it costs with that rating re-routed down."""

    more_sr: float
    less_sr: float
    more_wr: float
    less_wr: float


class Duel:
    """Get one from `duel_of`, so that what has been worked out about it is found again."""

    def __init__(self, charts: Charts, us: Fighter, them: Fighter, band: int) -> None:
        self.charts, self.us, self.them, self.band = charts, us, them, band
        self.ours, self.we_need = charts.volley(us, them, band), charts.need(us, them, band)
        self.theirs, self.they_need = charts.volley(them, us, band), charts.need(them, us, band)
        self.dealt = expected(self.ours, self.we_need)
        self.taken = expected(self.theirs, self.they_need)

    def gain(self, other: Duel, weight: float, guard: float) -> float:
        """How much better a round of that duel is than a round of this one."""
        return weight * (other.dealt - self.dealt) + guard * (self.taken - other.taken)

    def taken_if(self, **changes: Any) -> float:
        """With our shields or our facing changed."""
        return expected(self.charts.volley(self.them, self.us._replace(**changes), self.band), self.they_need)

    def dealt_with_wr(self, change: int) -> float:
        us = self.us._replace(banks=tuple((arc, wr + change, far) for arc, wr, far in self.us.banks))
        return expected(self.charts.volley(us, self.them, self.band), self.we_need)

    def saved_by_penalty(self, penalty: int) -> float:
        """Of a round of their fire, if its rolls need this much more."""
        return self.taken - expected(self.theirs, self.they_need + penalty)

    @cached_property
    def positions(self) -> list[Duel]:
        """Every other way in which the two could lie."""
        us, them = self.us, self.them
        ways = [(ours, theirs) for ours in ARCS for theirs in (AFT, FORE) if (ours, theirs) != (us.arc, them.arc)]
        return [duel_of(self.charts, us._replace(arc=a), them._replace(arc=b), self.band) for a, b in ways]

    @cached_property
    def unreinforced(self) -> Duel:
        """As if neither of their arcs were weaker than the other."""
        return duel_of(self.charts, self.us, self.them._replace(reinforced=""), self.band)

    @cached_property
    def holding_fire(self) -> Duel:
        """So that nothing is valued for shots that we will not take."""
        return duel_of(self.charts, self.us._replace(banks=(), launchers=()), self.them, self.band)

    @cached_property
    def bands(self) -> list[Duel]:
        return [duel_of(self.charts, self.us, self.them, band) for band in range(POINT_BLANK, FAR + 1)]

    @cached_property
    def power(self) -> Power:
        sr = self.us.sr
        return Power(
            self.taken - self.taken_if(sr=sr + REROUTED),
            self.taken_if(sr=max(0, sr - REROUTED)) - self.taken,
            self.dealt_with_wr(REROUTED) - self.dealt,
            self.dealt - self.dealt_with_wr(-REROUTED),
        )

    @cached_property
    def taken_by_reinforcement(self) -> dict[str, float]:
        """For each arc that we might reinforce, or none. It allows for their getting round it, once they have tried."""
        us, them = self.us, self.them
        lead = None if them.piloting is None else 20 if us.piloting is None else them.piloting - us.piloting
        risk = FLANK_RISK * winning(lead) if them.flanks and lead is not None else 0.0

        def taken(arc: str) -> float:
            now, flanked = (
                self.taken_if(reinforced=arc),
                self.taken_if(reinforced=arc, arc=AFT if us.arc == FORE else FORE),
            )
            return now + risk * max(0.0, flanked - now)

        return {arc: taken(arc) for arc in ("", *ARCS)}

    @cached_property
    def saved_by_shields(self) -> float:
        return self.taken - self.taken_if(shielded=True)


@lru_cache(REMEMBERED)
def duel_of(charts: Charts, us: Fighter, them: Fighter, band: int) -> Duel:
    return Duel(charts, us, them, band)


@lru_cache(REMEMBERED)
def best_position(duel: Duel, weight: float, guard: float) -> tuple[float, Duel]:
    """With its gain for each round."""
    best = max(duel.positions, key=lambda there: duel.gain(there, weight, guard))
    return duel.gain(best, weight, guard), best


@lru_cache(REMEMBERED)
def band_gain(duel: Duel, way: int, weight: float, guard: float) -> float:
    """For each round, of one band closer (−1) or farther (1). A band may be worth it for the one beyond."""
    onward = duel.bands[duel.band + 1 :] if way > 0 else duel.bands[: duel.band][::-1]
    return max((duel.gain(there, weight, guard) / steps for steps, there in enumerate(onward, 1)), default=0.0)
