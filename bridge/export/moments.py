"""Each officer's best moment: what they did that changed the most."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import mean
from typing import NamedTuple

from rules.public.game import View
from rules.public.sheets import INCAPACITATED, LEVELS, RELIEF, hostile
from rules.public.words import PLAYERS, Act, Damaged, Deed, Event, Mended, Rolled, Wounded, counted, listed

# Worth is in points of damage dealt, spared or mended, roughly.
DECISIVE = 40
A_HIT = 10
QUIET_WATCH = "Stood their watch."
FEATS = {
    Act.SCANS: (3, "scans {0.target}"),
    Act.JAMS: (4, "jams {0.target}"),
    Act.SCRAMBLES: (5, "scrambles {0.target}'s targeting"),
    Act.UNNERVES: (4, "makes {0.target} hesitate"),
    Act.MANEUVERS: (5, "puts our {0.arcs[0]} to {0.target}'s {0.arcs[1]}"),
    Act.COVERS: (5, "throws the shields around {0.target}"),
    Act.REROUTES: (4, "finds more power for the {0.system}"),
    Act.REPAIRS: (8, "repairs the {0.system}"),
    Act.BEAMS: (A_HIT, "beams {0.detail} to {0.target}"),
    Act.TENDS: (A_HIT, "tends {0.target}, who is now {0.detail}"),
}


class Moment(NamedTuple):
    worth: float
    who: str
    round: int
    deed: str


def best_moments(events: Sequence[Event], view: View) -> list[tuple[str, str]]:
    """A name and a sentence for each of the players' characters. A relief's deeds count for their officer."""
    crew = {each.id: each.name for each in view.crew if each.side == PLAYERS and not each.relieves}
    best: dict[str, Moment] = {}
    for moment in (*_volleys(events), *_shots(events), *_feats(events), *_defences(events, view)):
        who = moment.who if moment.who in crew else moment.who.removesuffix(RELIEF)
        if moment.worth > (best[who].worth if who in best else 0):
            best[who] = moment
    return [
        (name, f"Round {best[who].round}: {best[who].deed}." if who in best else QUIET_WATCH)
        for who, name in crew.items()
    ]


def _volleys(events: Sequence[Event]) -> Iterator[Moment]:
    """All the hits of one kind that an officer lands on a ship in one segment."""
    kills = [hit for hit, then in pairwise(events) if isinstance(then, Deed) and then.act is Act.DESTROYED]
    hits = [each for each in events if isinstance(each, Damaged) and each.by and hostile(each.side, PLAYERS)]
    for _, group in groupby(hits, lambda each: (each.segment, each.by, each.cause, each.ship)):
        volley = list(group)
        last, points = volley[-1], sum(each.rolled for each in volley)
        how = "a ram" if last.cause == "collision" else counted(len(volley), f"{last.cause} hit")
        if any(last is each for each in kills):
            yield Moment(DECISIVE + points, last.by, last.round, f"destroys {last.name} with {how}, for {points}")
        elif any(each.spilled for each in volley):
            yield Moment(A_HIT + points, last.by, last.round, f"breaks {last.name}'s shields with {how}, for {points}")
        else:
            yield Moment(points, last.by, last.round, f"hurts {last.name} for {points}, with {how}")


def _shots(events: Sequence[Event]) -> Iterator[Moment]:
    hits = [each for each in events if isinstance(each, Wounded) and each.by and hostile(each.side, PLAYERS)]
    down: set[str] = set()
    for (when, who), group in groupby(hits, lambda each: (each.round, each.by)):
        burst = [each for each in group if each.points and each.person not in down]
        fallen = {each.person: each.name for each in burst if each.level in LEVELS[INCAPACITATED:]}
        down.update(fallen)
        if fallen:
            points = sum(each.points for each in burst if each.person in fallen)
            deed = f"brings down {listed(list(fallen.values()))}, for {points}"
            yield Moment(DECISIVE * len(fallen) + points, who, when, deed)
        elif burst:
            best = max(burst, key=lambda each: each.points)
            yield Moment(best.points, who, when, f"hits {best.name} for {best.points}")


def _feats(events: Sequence[Event]) -> Iterator[Moment]:
    """A good roll is none in itself. A deed that meets an objective at once is among the best."""
    for event, then in pairwise([*(each for each in events if each.in_log), None]):
        match event:
            case Mended():
                yield Moment(
                    event.points, event.by, event.round, f"restores {event.points} to {event.name}'s {event.what}"
                )
            case Rolled(action="attempt", success=True):
                yield Moment(A_HIT, event.who, event.round, f"{event.deed}, and succeeds")
            case Rolled(action="sabotage", success=True):
                yield Moment(A_HIT, event.who, event.round, "cuts the gravity")
            case Rolled(action="hail", success=True) if _is(then, Act.SURRENDERED):
                yield Moment(DECISIVE, event.who, event.round, f"talks {event.target} into surrender")
            case Deed(act=Act.TAKES_BANKED, success=True, target=owner) if owner:
                yield Moment(A_HIT, owner.id, event.round, f"has {event.amount} banked when {event.who} needs it")
            case Deed(who=who) if who and event.act in FEATS:
                worth, phrase = FEATS[event.act]
                worth = DECISIVE if _is(then, Act.OBJECTIVE_MET) else worth
                yield Moment(worth, who.id, event.round, phrase.format(event))


def _is(event: Event | None, act: Act) -> bool:
    return isinstance(event, Deed) and event.act is act


def _defences(events: Sequence[Event], view: View) -> Iterator[Moment]:
    """What an officer did that spared us harm in someone else's turn, added up over each round."""
    taken = [each.rolled for each in events if isinstance(each, Damaged) and each.side == PLAYERS and each.tier]
    tiers = view.tables.tier_damage
    credit: dict[tuple[Act, str], str] = {}
    dodged: Counter[tuple[str, int]] = Counter()
    spared: Counter[tuple[str, int, str]] = Counter()
    for event in events:
        match event:
            case Deed(act=Act.EVADES | Act.REINFORCES, who=who, ship=ship) if who and ship:
                credit[event.act, ship.id] = who.id
            case Rolled(evaded=True, target=target) if target and hostile(event.side, PLAYERS):
                dodged[credit.get((Act.EVADES, target.id), ""), event.round] += 1
            case Damaged(reinforced=True) if event.tier < len(tiers):
                saved = round(tiers[event.tier].mean - tiers[event.tier - 1].mean)
                spared[credit.get((Act.REINFORCES, event.ship), ""), event.round, event.arc] += saved
    for (officer, when), shots in dodged.items():
        yield Moment(
            shots * mean(taken or [A_HIT]), officer, when, f"slips {counted(shots, 'shot')} that would have hit"
        )
    for (officer, when, arc), points in spared.items():
        yield Moment(points, officer, when, f"has the {arc} shields reinforced, which spares us about {points}")
