"""Each officer's best moment, picked from what the log shows."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from rules.base.events import PLAYERS, Damaged, Event, Mended, Rolled, Told, Wounded
from rules.base.words import counted, listed
from rules.knowledge.view import View
from rules.mechanics.rolls import total_of
from rules.play.ships import DEPARTURES
from rules.state.people import INCAPACITATED, LEVELS, RELIEF
from rules.state.world import hostile

# Worth is in points of damage, roughly, so that a fine roll can outshine a weak hit.
DECISIVE = 40
SPECTACULAR = 15
SAVED_THE_DAY = 22
QUIET_WATCH = "Stood their watch."


class Moment(NamedTuple):
    worth: int
    who: str
    round: int
    deed: str


def best_moments(events: Sequence[Event], view: View) -> list[tuple[str, str]]:
    """A name and a sentence for each of the players' characters. A relief's deeds count for their officer."""
    crew = {each.id: each.name for each in view.crew if each.side == PLAYERS and not each.relieves}
    shown = [each for each in events if view.shows(each)]
    best: dict[str, Moment] = {}
    for moment in (*_volleys(shown), *_shots(shown), *_feats(shown), *_assists(shown, crew)):
        who = moment.who if moment.who in crew else moment.who.removesuffix(RELIEF)
        if who not in best or moment.worth > best[who].worth:
            best[who] = moment
    return [
        (name, f"Round {best[who].round}: {best[who].deed}." if who in best else QUIET_WATCH)
        for who, name in crew.items()
    ]


def _volleys(events: Sequence[Event]) -> Iterator[Moment]:
    """All the hits of one kind that an officer lands on a ship in one segment."""
    wrecks = {(e.segment, e.names[0]) for e in events if isinstance(e, Told) and e.template == DEPARTURES["destroyed"]}
    hits = [each for each in events if isinstance(each, Damaged) and each.by and hostile(each.side, PLAYERS)]
    last_hits = {each.ship: each for each in hits}
    for _, group in groupby(hits, lambda each: (each.segment, each.by, each.cause, each.ship)):
        volley = list(group)
        last, points = volley[-1], sum(each.rolled for each in volley)
        how = "a ram" if last.cause == "collision" else counted(len(volley), f"{last.cause} hit")
        if last is last_hits[last.ship] and (last.segment, last.name) in wrecks:
            yield Moment(DECISIVE + points, last.by, last.round, f"destroys {last.name} with {how}, for {points}")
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
            yield Moment(SPECTACULAR + best.points, who, when, f"hits {best.name} for {best.points}")


def _feats(events: Sequence[Event]) -> Iterator[Moment]:
    no_feats = set(_no_feats(events))
    for event in events:
        if isinstance(event, Mended) and event.points:
            deed = f"restores {event.points} to {event.name}'s {event.what}"
            yield Moment(SPECTACULAR + event.points, event.by, event.round, deed)
        elif isinstance(event, Rolled) and event.success is not False and event.serial not in no_feats:
            yield _roll(event)


def _no_feats(events: Sequence[Event]) -> Iterator[int]:
    """The serials of initiative rolls, and of opposed rolls that did not win."""
    yield from (each.serial for each in events if isinstance(each, Rolled) and each.deed == "rolls initiative")
    for one, other in pairwise(events):
        if isinstance(one, Rolled) and isinstance(other, Rolled) and other.deed.startswith(("counters", "chases")):
            yield from (each.serial for each in (one, other) if each.total == min(one.total, other.total))


def _roll(roll: Rolled) -> Moment:
    flourish = ""
    if roll.faces[0] == 6 if roll.pool else max(roll.faces) == 20:
        flourish = ", on a Drama Die of 6" if roll.pool else ", on a natural 20"
    target = f" against {'Difficulty' if roll.pool else 'DC'} {total_of(roll.against)}" if roll.against else ""
    worth = (roll.total + total_of(roll.against)) // (1 if roll.pool else 3) + SPECTACULAR * bool(flourish)
    return Moment(worth, roll.who, roll.round, f"{roll.deed}, with {roll.total}{target}{flourish}")


def _assists(events: Sequence[Event], crew: dict[str, str]) -> Iterator[Moment]:
    """What an officer did that paid off in someone else's turn."""
    ids = {name: who for who, name in crew.items()}
    evader = reinforcer = ""
    for event in events:
        match event:
            case Rolled(deed="evades") if event.side == PLAYERS:
                evader = event.who
            case Rolled(against=((dc, "evasion"), *_), success=False) if hostile(event.side, PLAYERS):
                deed = f"flies so well that {event.name} misses, with {event.total} against {dc}"
                yield Moment(event.total, evader, event.round, deed)
            case Told(names=(str(name), arc)) if " reinforces the " in event.template and name in ids:
                reinforcer = ids[name]
                yield Moment(1, reinforcer, event.round, f"reinforces the {arc} shields")
            case Damaged() if event.side == PLAYERS and "(reinforced)" in event.sum:
                deed = f"meets a {event.cause} with the {event.arc} shields reinforced, and holds it to {event.rolled}"
                yield Moment(SPECTACULAR, reinforcer, event.round, deed)
            case Told(names=(taker, str(owner), total, outcome)) if "banked {} instead" in event.template:
                if "Miss" not in str(outcome) and "Failure" not in str(outcome):
                    deed = f"has {total} banked when {taker} needs it"
                    yield Moment(SAVED_THE_DAY, ids.get(owner, ""), event.round, deed)
