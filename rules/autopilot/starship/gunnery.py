"""What one ship's weapons are worth against another, in points of damage."""

from functools import lru_cache
from typing import NamedTuple

from rules.autopilot.starship.chances import chance, successes
from rules.base import odds
from rules.base.dice import Dice
from rules.mechanics.hits import Screen, impact
from rules.state.ships import FAR
from rules.state.tables import Tables

SECTION_WORTH = 3.0  # a level of damage to some system
BYPASS_WORTH = 1.3  # a point that goes round shields which still have strength
SECOND_GUNNER = 0.8  # whoever fires the other weapon is seldom as good
REMEMBERED = 16384

type Banks = tuple[tuple[str, int, bool], ...]  # the arc, WR and long reach of each


class Fighter(NamedTuple):
    """One ship of a duel: ours as it is, or theirs as we believe it to be."""

    aim: int
    gunners: int
    banks: Banks
    launchers: tuple[str, ...]
    torpedo_wr: int
    handling: int
    piloting: int | None
    sr: int
    shielded: bool  # raised, with strength left
    reinforced: str
    arc: str  # that it shows the other
    flanks: bool = False  # it has been seen to maneuver
    cover: int | None = None

    @property
    def screen(self) -> Screen:
        return Screen(self.sr, self.shielded, self.reinforced, self.cover)


class Blow(NamedTuple):
    worth: float
    section_chance: float


class Volley(NamedTuple):
    """The weapons that bear, each as one hit, and how many officers can fire them."""

    phasers: tuple[Blow, ...]
    launchers: tuple[Blow, ...]
    gunners: int


class Charts:
    """The tables that bear on a duel."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.sections = [float(odds.at_least(odds.damage(d), tables.section_damage)) for d in tables.tier_damage]

    def blow(self, wr: int, target: Fighter, arc: str) -> float:
        """What one hit is worth."""
        return _blow(self, wr, target.screen, arc).worth

    def need(self, attacker: Fighter, target: Fighter, band: int) -> int:
        return self.tables.range_dc[band] + target.handling - attacker.aim

    def volley(self, attacker: Fighter, target: Fighter, band: int) -> Volley:
        return _volley(
            self, attacker.banks, attacker.launchers, attacker.torpedo_wr, attacker.gunners, attacker.arc, band == FAR,
            (target.screen, target.arc),
        )  # fmt: skip


@lru_cache(16)
def _charts(range_dc: tuple[int, ...], tier_from: tuple[int, ...], damage: tuple[Dice, ...], section: int) -> Charts:
    return Charts(Tables(range_dc, tier_from, damage, section))


def charts_of(tables: Tables) -> Charts:
    return _charts(tables.range_dc, tables.tier_from, tables.tier_damage, tables.section_damage)


@lru_cache(REMEMBERED)
def _blow(charts: Charts, wr: int, screen: Screen, arc: str) -> Blow:
    hit = impact(charts.tables, wr, screen, arc)
    bypasses = screen.up and screen.cover is None and not screen.holds(arc)
    points, tier = hit.dice.mean * (BYPASS_WORTH if bypasses else 1), hit.tier - 1
    return Blow(points + SECTION_WORTH * charts.sections[tier], charts.sections[tier])


@lru_cache(REMEMBERED)
def _volley(
    charts: Charts, banks: Banks, launchers: tuple[str, ...], torpedo_wr: int, gunners: int, arc: str, far_away: bool,
    target: tuple[Screen, str],
) -> Volley:  # fmt: skip
    phasers = [_blow(charts, wr, *target) for points, wr, far in banks if points == arc and (far or not far_away)]
    return Volley(tuple(phasers), (_blow(charts, torpedo_wr, *target),) * launchers.count(arc), gunners)


@lru_cache(REMEMBERED)
def expected(volley: Volley, need: int) -> float:
    """What a round of fire is worth."""
    phasers = chance(need) * sum(blow.worth for blow in volley.phasers)
    salvos = [successes(need) * blow.worth for blow in volley.launchers]
    shots = sorted([phasers, *salvos], reverse=True)[: volley.gunners]
    return sum(shots[:1]) + SECOND_GUNNER * sum(shots[1:])


@lru_cache(REMEMBERED)
def section_chance(volley: Volley, need: int) -> float:
    """That a round of fire brings a section roll."""
    spared = 1.0
    for blow in volley.phasers + volley.launchers:
        spared *= 1 - max(chance(20), chance(need) * blow.section_chance)
    return 1 - spared


@lru_cache(REMEMBERED)
def evasion_saves(volley: Volley, need: int, lead: int, advantage: bool) -> float:
    """For a pilot whose bonus is `lead` above the gunner's."""
    faces = odds.d20(advantage).items()
    return expected(volley, need) - sum(float(p) * expected(volley, max(need, face + lead)) for face, p in faces)


@lru_cache(REMEMBERED)
def bank_adds(volley: Volley, need: int, banker_needs: int) -> float:
    """What a banked total adds to a round of fire, by taking the place of a miss."""
    blows = [blow.worth for blow in volley.phasers + volley.launchers[:1]]
    if not blows:
        return 0.0
    some_miss = 1 - chance(need) ** len(blows)
    hits = successes(banker_needs) if volley.launchers else chance(banker_needs)
    return some_miss * (hits + chance(banker_needs)) / 2 * sum(blows) / len(blows)
