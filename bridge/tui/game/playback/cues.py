"""Cuts a step's events into cues: one for each thing that the table should see happen."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bridge.tui.viewscreen.moment import Beat, Kind
from rules.public.words import CHASE, COUNTER, INITIATIVE, Act, Damaged, Deed, Event, Mended, Ref, Rolled, Wounded

# What an action looks like before anything has come of it, and so when it fails.
ATTEMPTS = {
    "phasers": Kind.PHASER,
    "torpedoes": Kind.LAUNCH,
    "lock": Kind.LOCK,
    "scan": Kind.SCAN,
    "target": Kind.LOCK,
    "ewar": Kind.JAM,
    "hail": Kind.HAIL,
    "repair": Kind.REPAIR,
    "reroute": Kind.REROUTE,
    "ram": Kind.RAM,
    "beam": Kind.TRANSPORT,
}
CAUSES = {"phaser": Kind.PHASER, "torpedo": Kind.STRIKE}
# Each with the words over the ship, which may name the deed's `detail` or `system`. The beat has its own otherwise.
AT_ANOTHER = {
    Act.LOCKS: (Kind.LOCK, ""),
    Act.AIMS: (Kind.LOCK, ""),
    Act.LAUNCHES: (Kind.LAUNCH, ""),
    Act.SCANS: (Kind.SCAN, ""),
    Act.BLINDS: (Kind.JAM, "BLINDED"),
    Act.JAMS: (Kind.JAM, ""),
    Act.SCRAMBLES: (Kind.JAM, "SCRAMBLED"),
    Act.UNNERVES: (Kind.HAIL, ""),
    Act.COVERS: (Kind.SHIELDS, "COVERED"),
    Act.BEAMS: (Kind.TRANSPORT, ""),
}
OF_ITSELF = {
    Act.CLOSES: (Kind.MOVE, "CLOSING"),
    Act.OPENS: (Kind.MOVE, "PULLING AWAY"),
    Act.MANEUVERS: (Kind.MOVE, "MANEUVER"),
    Act.FLEES: (Kind.MOVE, "FLEEING"),
    Act.PURSUES: (Kind.MOVE, "PURSUING"),
    Act.OUTRUNS: (Kind.MOVE, "OUTRUNS"),
    Act.CATCHES: (Kind.MOVE, "CATCHES UP"),
    Act.HOLDS: (Kind.MOVE, "HOLDS ITS OWN"),
    Act.EVADES: (Kind.EVADE, ""),
    Act.PLOTS_WARP: (Kind.REROUTE, "WARP PLOTTED"),
    Act.FORCES_WARP: (Kind.REROUTE, "FORCING WARP"),
    Act.SHIELDS_UP: (Kind.SHIELDS, "SHIELDS UP"),
    Act.SHIELDS_DOWN: (Kind.COLLAPSE, ""),
    Act.ORDERS_SHIELDS: (Kind.REROUTE, "SHIELDS {detail} SOON"),
    Act.REINFORCES: (Kind.SHIELDS, "REINFORCED"),
    Act.SYSTEM_DAMAGED: (Kind.SYSTEM, "{system} hit"),
    Act.SECTION_HIT: (Kind.SYSTEM, "SYSTEM HIT"),
    Act.REPAIRS: (Kind.REPAIR, ""),
    Act.REROUTES: (Kind.REROUTE, ""),
    Act.ARRIVES: (Kind.ARRIVE, ""),
    Act.RETURNS: (Kind.ARRIVE, ""),
    Act.DESTROYED: (Kind.DESTROY, ""),
    Act.SURRENDERED: (Kind.SURRENDER, ""),
    Act.ESCAPED: (Kind.ESCAPE, ""),
    Act.WARPED: (Kind.ESCAPE, "WARP"),
}
# These follow from an action, and are never the action itself.
AFTERMATH = (Kind.SYSTEM, Kind.COLLAPSE, Kind.DESTROY, Kind.SURRENDER, Kind.ARRIVE, Kind.ESCAPE)
SPOKEN = (Act.BIDES, Act.TAKES_BANKED)  # they have a caption, and nothing to draw
ON_A_DECK = (Act.APPEARS, Act.TENDS, Act.PUSHES_OFF, Act.ADRIFT, Act.OPENS_DOOR, Act.CLOSES_DOOR)


@dataclass(slots=True)
class Cue:
    """It has a `beat` on the viewscreen, or a `deck` on which it happens, or else only a caption."""

    events: list[Event]  # those that its caption is made from
    told: int  # how many of the step's events have happened when it ends
    actor: Ref | None  # whose turn it is
    own: bool  # it is part of the action that began the step
    beat: Beat | None = None
    deck: str = ""
    seconds: float = field(default=0, compare=False)

    @property
    def rolls(self) -> list[Rolled]:
        return [each for each in self.events if isinstance(each, Rolled)]

    @property
    def kind(self) -> Kind | None:
        return self.beat.kind if self.beat else None

    @property
    def awaits_result(self) -> bool:
        return all(isinstance(each, Rolled) or (isinstance(each, Deed) and each.act in SPOKEN) for each in self.events)


def _id(ref: Ref | None) -> str:
    return ref.id if ref else ""


class _Cutter:
    def __init__(self, deck_ships: dict[str, str]) -> None:
        self.deck_ships = deck_ships
        self.cues: list[Cue] = []
        self.turn: list[Cue] = []  # those of the turn under way
        self.actor: Ref | None = None
        self.own = True
        self.told = 0

    def begin(self, event: Event, beat: Beat | None = None, deck: str = "") -> Cue:
        cue = Cue([event], self.told, self.actor, self.own, beat, deck)
        self.cues.append(cue)
        self.turn.append(cue)
        return cue

    def join(self, cue: Cue, event: Event, beat: Beat | None = None) -> None:
        cue.events.append(event)
        cue.told, cue.beat = self.told, beat or cue.beat

    def result(self, event: Event, beat: Beat | None) -> None:
        """It goes with the dice that it came of, if they are still on the table, or with more of the same."""
        last = self.turn[-1] if self.turn else None
        aftermath = beat and beat.kind in AFTERMATH
        more = last and last.beat and beat and replace(last.beat, text=beat.text) == beat
        if last and (more or (last.rolls and last.awaits_result and not aftermath)):
            self.join(last, event, beat)
        else:
            self.begin(event, beat)

    def volley(self, kind: Kind, source: str, target: str) -> Cue | None:
        """A turn's shots at one ship are one beat, however many banks fire."""
        same = (each for each in self.turn if each.beat and each.beat.kind is kind)
        return next(
            (each for each in same if each.beat and (each.beat.actor, each.beat.target) == (source, target)), None
        )

    def take(self, event: Event) -> None:
        self.told += 1
        match event:
            case Deed(act=Act.TURN):
                self.own = self.told == 1 or (self.own and self.actor is not None and _id(self.actor) == _id(event.who))
                self.actor, self.turn = event.who, []
            case Rolled() if event.action != INITIATIVE and event.source:
                self.roll(event, event.source)
            case Damaged():
                self.damage(event)
            case Mended():
                gain = Beat(Kind.REPAIR, event.ship, hull=event.points)
                self.result(event, gain if event.what == "hull" else replace(gain, hull=0, shields=event.points))
            case Wounded() if event.target:
                self.on_deck(event, event.target.deck)
            case Deed():
                self.deed(event)

    def on_deck(self, event: Event, deck: str) -> None:
        last = self.turn[-1] if self.turn else None
        walk = isinstance(event, Deed) and event.path and event.act is not Act.FOLLOWS  # a team walks as one
        if last and last.deck == deck and not walk and (last.rolls or not isinstance(event, Rolled)):
            self.join(last, event)
        else:
            self.begin(event, deck=deck)

    def roll(self, roll: Rolled, source: Ref) -> None:
        kind, target = ATTEMPTS.get(roll.action), _id(roll.target)
        last = self.turn[-1] if self.turn else None
        answers = roll.action == COUNTER or (roll.action == CHASE and last and last.rolls[-1:] and last.awaits_result)
        if source.deck:
            self.on_deck(roll, source.deck)
        elif last and answers:
            self.join(last, roll)
        elif kind is Kind.PHASER and (cue := self.volley(kind, source.id, target)):
            self.join(cue, roll)
        else:
            # A success is drawn when its result comes, which with real dice may be a step later.
            self.begin(roll, Beat(kind, source.id, target, success=False) if kind else None)

    def damage(self, hit: Damaged) -> None:
        source, kind = _id(hit.source) or hit.ship, CAUSES.get(hit.cause, Kind.HIT)
        cue = self.volley(kind, source, hit.ship) or self.volley(Kind.RAM, source, hit.ship)
        beat = cue.beat if cue and cue.beat else Beat(kind, source, hit.ship)
        beat = replace(beat, success=True, shields=beat.shields + hit.shields, hull=beat.hull + hit.hull)
        if cue:
            self.join(cue, hit, beat)
        else:
            self.begin(hit, beat).own &= kind is not Kind.STRIKE
        if hit.broke:
            self.begin(hit, Beat(Kind.COLLAPSE, hit.screen)).own = cue.own if cue else False

    def deed(self, deed: Deed) -> None:
        ship, target = _id(deed.ship), _id(deed.target)
        if deed.who and deed.who.deck and (deed.path or deed.act in ON_A_DECK):
            self.on_deck(deed, deed.who.deck)
        elif ship and deed.act in AT_ANOTHER:
            kind, words = AT_ANOTHER[deed.act]
            self.result(deed, Beat(kind, ship, self.deck_ships.get(target, target), text=words))
        elif ship and deed.act in OF_ITSELF and not (deed.who and OF_ITSELF[deed.act][0] in AFTERMATH):
            kind, words = OF_ITSELF[deed.act]
            self.result(deed, Beat(kind, ship, text=words.format(system=deed.system, detail=deed.detail).upper()))
        elif deed.act in SPOKEN:
            self.result(deed, None)
        elif self.turn and self.turn[-1].deck:
            self.turn[-1].told = self.told
        elif self.turn and (self.turn[-1].awaits_result and deed.in_log and self.turn[-1].rolls):
            self.join(self.turn[-1], deed)
        elif self.turn and deed.act is Act.LIES:
            self.turn[-1].told = self.told


def cut(events: Sequence[Event], deck_ships: dict[str, str]) -> list[Cue]:
    cutter, told = _Cutter(deck_ships), 0
    for event in events:
        cutter.take(event)
    for cue in cutter.cues:
        cue.told = told = max(told, cue.told)
        if cue.beat and not cue.beat.success and any(each.success for each in cue.rolls):
            # Only the roll shows of it: another side's scan, say, or a hit whose damage is still to be rolled.
            harmful = cue.beat.kind in (Kind.PHASER, Kind.RAM)
            cue.beat = None if harmful else replace(cue.beat, success=True)
    return cutter.cues
