"""What two ships can expect to do to each other in a round, and how that would change if something else did.

These are estimates for choosing, from plain values. The same few hundred situations come up again and again, so each
is worked out once.
"""

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

from rules import odds
from rules.core.dice import Dice
from rules.starship.checks import STEP
from rules.starship.ratings import tier_of
from rules.starship.state import AFT, ARCS, FAR, FORE, POINT_BLANK
from rules.tables import Tables

SECTION_WORTH = 3.0  # a level of damage to some system
BYPASS_WORTH = 1.3  # a point that goes round shields which still have strength
SECOND_GUNNER = 0.7  # whoever fires the other weapon is seldom as good
FLANK_RISK = 0.4  # how often a pilot who could get round a reinforced arc does so before we can shift it
REMEMBERED = 8192


@cache
def chance(need: int, advantage: bool = False) -> float:
    """Of a success, for a check that needs this much on the die."""
    return float(odds.check_chance(0, need, advantage))


@cache
def step_chance(need: int, advantage: bool = False) -> float:
    return float(odds.at_least(odds.d20(advantage), need + STEP))


@cache
def successes(need: int) -> float:
    """The mean of one for a success, and one more for each step."""
    return chance(need) + sum(step_chance(each) for each in range(need, 20, STEP))


@cache
def winning(lead: int, advantage: bool = False) -> float:
    return float(odds.opposed_chance(lead, advantage))


def other_arc(arc: str) -> str:
    return AFT if arc == FORE else FORE


class Fighter(NamedTuple):
    """One ship of a duel: ours as it is, or theirs as we believe it to be."""

    aim: int
    gunners: int
    banks: tuple[tuple[str, int, bool], ...]  # the arc, WR and long reach of each
    launchers: tuple[str, ...]
    torpedo_wr: int
    handling: int
    piloting: int | None
    sr: int
    shielded: bool  # raised, with strength left
    reinforced: str
    arc: str  # that it shows the other

    def with_wr(self, change: int) -> Fighter:
        return self._replace(banks=tuple((arc, wr + change, far) for arc, wr, far in self.banks))


class Charts:
    """The tables that bear on a duel."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self._sections = [float(odds.at_least(odds.damage(d), tables.section_damage)) for d in tables.tier_damage]

    def _tier(self, wr: int, target: Fighter, arc: str) -> int:
        screened = target.shielded and target.reinforced in ("", arc)
        return tier_of(self.tables, wr, target.sr if screened else 0, screened and target.reinforced == arc) - 1

    def blow(self, wr: int, target: Fighter, arc: str) -> float:
        """What one hit is worth."""
        tier = self._tier(wr, target, arc)
        bypasses = target.shielded and target.reinforced not in ("", arc)
        points = self.tables.tier_damage[tier].mean * (BYPASS_WORTH if bypasses else 1)
        return points + SECTION_WORTH * self._sections[tier]

    def section_chance(self, wr: int, target: Fighter) -> float:
        return self._sections[self._tier(wr, target, target.arc)]

    def dc(self, target: Fighter, band: int) -> int:
        return self.tables.range_dc[band] + target.handling

    def fire(self, attacker: Fighter, target: Fighter, band: int, dc: int) -> float:
        """What a round of fire is worth."""
        need = dc - attacker.aim
        phasers = chance(need) * sum(self.blow(wr, target, target.arc) for wr in bearing(attacker, band))
        salvo = successes(need) * self.blow(attacker.torpedo_wr, target, target.arc)
        shots = sorted([phasers] + [salvo] * attacker.launchers.count(attacker.arc), reverse=True)[: attacker.gunners]
        return sum(shots[:1]) + SECOND_GUNNER * sum(shots[1:])


def bearing(attacker: Fighter, band: int) -> list[int]:
    """The WR of each bank that can fire."""
    return [wr for arc, wr, far in attacker.banks if arc == attacker.arc and (far or band < FAR)]


@lru_cache(16)
def _charts(range_dc: tuple[int, ...], tier_from: tuple[int, ...], damage: tuple[Dice, ...], section: int) -> Charts:
    return Charts(Tables(range_dc, tier_from, damage, section))


def charts_of(tables: Tables) -> Charts:
    return _charts(tables.range_dc, tables.tier_from, tables.tier_damage, tables.section_damage)


class Duel:
    """Get one from `duel_of`, so that what has been worked out about it is found again."""

    def __init__(self, charts: Charts, us: Fighter, them: Fighter, band: int) -> None:
        self.charts, self.us, self.them, self.band = charts, us, them, band
        self.dealt = charts.fire(us, them, band, charts.dc(them, band))
        self.taken = charts.fire(them, us, band, charts.dc(us, band))

    def gain(self, other: Duel, weight: float, guard: float) -> float:
        """How much better a round of that duel is than a round of this one."""
        return weight * (other.dealt - self.dealt) + guard * (self.taken - other.taken)

    @cached_property
    def salvo_blow(self) -> float:
        return self.charts.blow(self.us.torpedo_wr, self.them, self.them.arc)

    @cached_property
    def positions(self) -> list[Duel]:
        """Every other way in which the two could lie."""
        us, them = self.us, self.them
        ways = [(ours, theirs) for ours in ARCS for theirs in (AFT, FORE) if (ours, theirs) != (us.arc, them.arc)]
        return [duel_of(self.charts, us._replace(arc=a), them._replace(arc=b), self.band) for a, b in ways]

    @cached_property
    def bands(self) -> list[Duel]:
        return [duel_of(self.charts, self.us, self.them, band) for band in range(POINT_BLANK, FAR + 1)]

    @cached_property
    def taken_by_reinforcement(self) -> dict[str, float]:
        """For each arc that we might reinforce, or none. It allows for their getting round it."""
        us, them = self.us, self.them
        lead = None if them.piloting is None else 20 if us.piloting is None else them.piloting - us.piloting
        risk = 0.0 if lead is None else FLANK_RISK * winning(lead)

        def taken(arc: str) -> float:
            now = if_we(self, reinforced=arc).taken
            return now + risk * max(0.0, if_we(self, reinforced=arc, arc=other_arc(us.arc)).taken - now)

        return {arc: taken(arc) for arc in ("", *ARCS)}

    @cached_property
    def scrambling_saves(self) -> float:
        return self.taken - self.charts.fire(self.them, self.us, self.band, self.charts.dc(self.us, self.band + 1))

    @cached_property
    def section_chance(self) -> float:
        """That a round of our fire brings a section roll."""
        charts, us, them = self.charts, self.us, self.them
        shots = bearing(us, self.band) + [us.torpedo_wr] * us.launchers.count(us.arc)
        hits, spared = chance(charts.dc(them, self.band) - us.aim), 1.0
        for wr in shots:
            spared *= 1 - max(chance(20), hits * charts.section_chance(wr, them))
        return 1 - spared


@lru_cache(REMEMBERED)
def duel_of(charts: Charts, us: Fighter, them: Fighter, band: int) -> Duel:
    return Duel(charts, us, them, band)


@lru_cache(REMEMBERED)
def if_we(duel: Duel, wr: int = 0, **changes: Any) -> Duel:
    """The duel with our ship changed. `wr` is added to that of our banks."""
    return duel_of(duel.charts, duel.us.with_wr(wr)._replace(**changes), duel.them, duel.band)


@lru_cache(REMEMBERED)
def if_they(duel: Duel, **changes: Any) -> Duel:
    return duel_of(duel.charts, duel.us, duel.them._replace(**changes), duel.band)


def _totals(bonus: int, advantage: bool = False) -> Iterator[tuple[int, float]]:
    return ((face + bonus, float(share)) for face, share in odds.d20(advantage).items())


@lru_cache(REMEMBERED)
def evasion_saves(duel: Duel, bonus: int, advantage: bool, standing: int) -> float:
    """`standing` is the best evasion that we already have."""
    charts, us, them, band = duel.charts, duel.us, duel.them, duel.band
    dc = max(standing, charts.dc(us, band))
    now = charts.fire(them, us, band, dc)
    return sum(p * (now - charts.fire(them, us, band, total)) for total, p in _totals(bonus, advantage) if total > dc)


@lru_cache(REMEMBERED)
def bank_adds(duel: Duel, bonus: int, dc: int) -> float:
    """What a banked total adds to a round of our fire, by taking the place of a miss."""
    charts, us, them = duel.charts, duel.us, duel.them
    blows = [charts.blow(wr, them, them.arc) for wr in bearing(us, duel.band)]
    launches = us.arc in us.launchers
    blows += [duel.salvo_blow] * launches
    if not blows:
        return 0.0
    some_miss = 1 - chance(dc - us.aim) ** len(blows)
    hits = successes(dc - bonus) if launches else chance(dc - bonus)
    return some_miss * (hits + chance(dc - bonus)) / 2 * sum(blows) / len(blows)
