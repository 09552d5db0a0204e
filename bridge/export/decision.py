"""A sentence or two on what decided a fight."""

from collections import Counter
from collections.abc import Sequence

from rules.public.sheets import INCAPACITATED, LEVELS, hostile
from rules.public.words import PLAYERS, Act, Damaged, Deed, Event, Rolled, Wounded, counted

ENDINGS = {
    Act.DESTROYED: "{0.subject} was destroyed",
    Act.SURRENDERED: "{0.subject} surrendered",
    Act.ESCAPED: "{0.subject} escaped",
    Act.WARPED: "{0.subject} went to warp",
    Act.ADRIFT: "{0.subject} was lost",
    Act.OBJECTIVE_MET: "we met the objective “{0.target}”",
    Act.OBJECTIVE_FAILED: "we failed the objective “{0.target}”",
}


def what_decided_it(events: Sequence[Event]) -> str:
    return " ".join(filter(None, (_last_straw(events), _exchange(events))))


def _last_straw(events: Sequence[Event]) -> str:
    """What the verdict followed from, in the same turn. A GM's word follows from nothing."""
    endings: list[str] = []
    blow: Damaged | None = None
    for event in events:
        match event:
            case Deed(act=Act.TURN | Act.BIDES | Act.GOES_ON):
                endings, blow = [], None
            case Damaged():
                blow = event
            case Deed(act=Act.DESTROYED, ship=wreck) if wreck and blow and blow.source and blow.ship == wreck.id:
                endings.append(f"{blow.source}'s {blow.cause} destroyed {wreck}")
            case Deed() if event.act in ENDINGS:
                endings.append(ENDINGS[event.act].format(event))
            case Wounded(source=source) if event.points and event.level in LEVELS[INCAPACITATED:]:
                endings.append(f"{source} brought down {event.name}" if source else f"{event.name} fell")
    return f"It was decided in round {events[-1].round}, when {endings[0]}." if endings else ""


def _exchange(events: Sequence[Event]) -> str:
    """Who shot better, and what did most of the harm."""
    shots: Counter[bool] = Counter()  # each of these is by whether the players fired
    hits: Counter[bool] = Counter()
    harm: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
    attack = False  # the last roll was one, and missed
    for event in events:
        match event:
            case Rolled():
                attack = event.attack and not event.success
                shots[event.side == PLAYERS] += event.attack
                hits[event.side == PLAYERS] += event.attack and not attack
            case Deed(act=Act.TAKES_BANKED, success=True):
                hits[event.side == PLAYERS] += attack
            case Damaged(source=source) if source and (source.side == PLAYERS or hostile(source.side, PLAYERS)):
                harm[source.side == PLAYERS][event.cause] += event.rolled
            case Wounded(source=source) if source:
                harm[source.side == PLAYERS][""] += event.points

    def tally(ours: bool) -> str:
        if not shots[ours]:
            return "never fired"
        told = f"hit with {hits[ours]} of {counted(shots[ours], 'attack')}"
        if not (total := harm[ours].total()):
            return told
        cause, points = harm[ours].most_common(1)[0]
        return f"{told}, for {total}{f' ({points} by {cause})' if cause and points < total else ''}"

    return f"We {tally(True)}; they {tally(False)}." if shots.total() else ""
