"""What is about to hit one of our ships, and what it would cost, as far as our side knows."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from rules.base import odds
from rules.base.words import counted
from rules.knowledge.inference import Bounds, rating
from rules.knowledge.view import Contact, View
from rules.mechanics.bridge_checks import hesitation_of
from rules.mechanics.gambits import answers_in_place, pending, share_left
from rules.mechanics.hits import Screen, impact
from rules.mechanics.ratings import attack_dc, coverer_of, current_sr, effect_on
from rules.state.ships import ACTIVE, AFT, FAR, FORE, OFFLINE, Ship
from rules.state.world import World

USUAL_BONUS = 6  # of an officer whom we have not seen roll
USUAL_BANKS = {FORE: 2, AFT: 1}
SERIOUS = 1 / 3  # of the worst blow that is coming, or of the hull that is left
ENDS = {FORE: "bow", AFT: "stern"}


class Threat(NamedTuple):
    """A volley that a ship could fire on its gunner's next turn, torpedoes that are on their way, or a gambit."""

    name: str  # of the ship that fires
    torpedoes: int  # 0 for a volley
    due: int  # in segments
    arc: str
    wr: Bounds
    bare: bool
    shields: float  # what it would take off them, on average
    hull: float
    guessed: bool  # we have yet to learn its guns, and take them to be a match for ours

    @property
    def event(self) -> str:
        if not self.torpedoes:
            return f"{self.name} fires"
        return "the torpedo lands" if self.torpedoes == 1 else "the torpedoes land"

    @property
    def cost(self) -> str:
        return f"{round(self.hull)} hull" if round(self.hull) else f"{round(self.shields)} shields"

    @property
    def when(self) -> str:
        return f"in {self.due}" if self.due else "now"

    def __str__(self) -> str:
        what = counted(self.torpedoes, "torpedo lands", "torpedoes land") if self.torpedoes else self.event
        end = f"bare {ENDS[self.arc]}" if self.bare else ENDS[self.arc]
        return f"{what} {self.when}, at our {end}: {'perhaps' if self.guessed else 'about'} {self.cost}"

    def briefly(self, name: str) -> str:
        what = f"Torp×{self.torpedoes}" if self.torpedoes else name
        return f"{what} {self.when}, {ENDS[self.arc]}: ~{self.cost}"


def turns_until(view: View, officer: str) -> int | None:
    """The segments until an officer's next turn, which is 0 while they are acting."""
    acting = view.actor.id if view.actor and not view.on_ground else ""
    coming = [acting, *view.still_to_act, *view.next_round]
    return coming.index(officer) if officer in coming else None


def _in_time(view: View, segments: int) -> World:
    """Without the effects that will have lapsed by then."""

    def lasts(owner: str) -> bool:
        coming = [*view.still_to_act, *view.next_round]
        return owner not in coming[:segments]

    return replace(view.world, effects=[each for each in view.effects if lasts(each.owner)])


def _screen_then(view: View, ship: Ship, due: int, after: int) -> Screen:
    """As it will be once the countdowns before segment `due` have run, and those of that segment before `after`."""
    screen = view.screen(ship.id)._replace(sr=current_sr(_in_time(view, due - view.segment), ship))
    for index, each in enumerate(view.countdowns):
        if each.ship == ship.id and each.kind in ("shields-up", "shields-down") and (each.due, index) < (due, after):
            screen = screen._replace(up=each.kind == "shields-up" and ship.shields > 0)
    return screen


def _strength(view: View, ship: Ship, screen: Screen, arc: str) -> float:
    """Of the shields that would take a hit on this arc."""
    coverer = coverer_of(view.world, ship) if screen.cover is not None else None
    if coverer:
        return view.known(coverer.id, "shields") or ship.max_hull
    return ship.shields if screen.holds(arc) else 0


def _losses(view: View, ship: Ship, screen: Screen, arc: str, wr: int, hits: int, chance: float) -> tuple[float, float]:
    """To shields and to hull, if each shot does its average."""
    left = start = _strength(view, ship, screen, arc)
    hull = 0.0
    for _ in range(hits):
        points = chance * max(0, impact(view.tables, wr, screen if left else Screen(0, False), arc).dice.mean)
        hull, left = hull + max(0, points - left), max(0, left - points)
    return start - left, hull


def banks_on(view: View, ship: Contact, arc: str) -> int | None:
    """How many point that way, if a scan or a volley has shown it."""
    banks = view.fact(ship.id, "banks")
    return ship.observed.banks.get(arc) if banks is None else str(banks).split().count(arc)


def _banks_bearing(view: View, other: Contact, ship: Ship) -> int | None:
    arc = other.facing[ship.id]
    if view.at_warp or view.known(other.id, "damage.weapons") == OFFLINE:
        return 0
    if other.ranges[ship.id] == FAR:  # few banks reach, and no scan says which
        own = view.own_ship(other.id)
        return sum(each.arc == arc and each.far for each in own.banks) if own else 0
    return banks_on(view, other, arc)


def _volley(view: View, other: Contact, ship: Ship) -> Threat | None:
    gunners = (each for each in other.officers if "tactical" in view.character(each).stations)
    due = min((wait for each in gunners if (wait := turns_until(view, each)) is not None), default=None)
    banks = _banks_bearing(view, other, ship)
    if due is None or banks == 0:
        return None
    then, arc, wr = _in_time(view, due), ship.facing[other.id], rating(view, other.id, "wr")
    bonus = USUAL_BONUS if other.observed.gunnery is None else other.observed.gunnery
    bonus += view.bonus(then.ships[other.id], "phasers")
    chance = odds.check_chance(bonus + hesitation_of(then, other.id), attack_dc(then, then.ships[other.id], ship))
    screen, shots = _screen_then(view, ship, view.segment + due, 0), banks or USUAL_BANKS[other.facing[ship.id]]
    losses = _losses(view, ship, screen, arc, wr.likely(ship.wr), shots, float(chance))
    bare = screen.cover is None and not screen.holds(arc)
    return Threat(other.name, 0, due, arc, wr, bare, *losses, guessed=banks is None or not wr.known)


def _salvos(view: View, ship: Ship) -> Iterator[Threat]:
    for index, each in enumerate(view.countdowns):
        if each.kind == "torpedoes" and each.ship == ship.id:
            wr = rating(view, each.source, "torpedo-wr") if each.source else Bounds()
            usual = rating(view, each.source, "wr").likely(ship.wr) if each.source else ship.wr
            screen = _screen_then(view, ship, each.due, index)
            share = 0.5 if effect_on(_in_time(view, each.due - view.segment), ship, "brace") else 1
            losses = _losses(
                view, ship, screen, each.arc, wr.likely(usual + view.tables.torpedo_bonus), each.count, share
            )
            bare = screen.cover is None and not screen.holds(each.arc)
            due = max(0, each.due - view.segment)
            yield Threat("", each.count, due, each.arc, wr, bare, *losses, guessed=not wr.known)


def _gambit(view: View, ship: Ship) -> Threat | None:
    made = pending(view.world)
    if made is None or made.gambit is None or made.target != ship.id:
        return None
    gambit, due = made.gambit, len(view.still_to_act) + (made.round - view.round) * len(view.next_round)
    points = gambit.damage.mean * share_left(len(answers_in_place(view.world, made, gambit)))
    screen = _screen_then(view, ship, view.segment + due + 1, 0)
    stopped = min(points, _strength(view, ship, screen, gambit.arc))
    bare = screen.cover is None and not screen.holds(gambit.arc)
    return (
        Threat(gambit.name, 0, due, gambit.arc, Bounds(), bare, stopped, points - stopped, False)
        if points > 0
        else None
    )


def threats(view: View, ship: Ship) -> list[Threat]:
    """The serious ones first, and of those the soonest. Each is reckoned as if it came alone."""
    if view.winner or ship.status != ACTIVE:
        return []
    volleys = (_volley(view, other, ship) for other in view.hostiles(ship.id))
    found = [*_salvos(view, ship), *filter(None, (*volleys, _gambit(view, ship)))]
    to_hull = min(ship.hull, max((round(each.hull) for each in found), default=0))
    to_shields = max((each.shields for each in found), default=0)

    def is_serious(threat: Threat) -> bool:
        return threat.hull >= SERIOUS * to_hull if to_hull else threat.shields >= SERIOUS * to_shields

    return sorted(found, key=lambda each: (not is_serious(each), each.due, -each.hull, -each.shields))


def arc_state(view: View, ship: str, arc: str) -> str:
    """`covered`, `bare`, `reinforced` or `up`."""
    screen = view.screen(ship)
    if screen.cover is not None:
        return "covered"
    return "bare" if not screen.holds(arc) else "reinforced" if screen.reinforced == arc else "up"
