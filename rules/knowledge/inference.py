"""What a side can work out of a ship, from its readings and from the hits that it has seen."""

from typing import NamedTuple

from rules.base.dice import Dice
from rules.base.events import PLAYERS
from rules.knowledge.view import View
from rules.mechanics.evidence import UNBOUNDED
from rules.mechanics.hits import Screen, impact
from rules.mechanics.ratings import coverer_of
from rules.state.ships import Shown

OPEN_ENDED = UNBOUNDED // 2


class Bounds(NamedTuple):
    """The least and the most that a rating can be."""

    low: int = 0
    high: int = UNBOUNDED

    def __str__(self) -> str:
        if self.high > OPEN_ENDED:
            return f"{self.low}+" if self.low else "?"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"

    @property
    def known(self) -> bool:
        return self.low > 0 or self.high <= OPEN_ENDED

    def times(self, factor: int) -> Bounds:
        return Bounds(self.low * factor, self.high * factor)

    def likely(self, guess: int) -> int:
        """The middle, or else the nearest to a guess."""
        return max(self.low, guess) if self.high > OPEN_ENDED else (self.low + self.high) // 2


def exactly(value: int) -> Bounds:
    return Bounds(value, value)


def _shown(view: View, ship: str, name: str) -> Shown | None:
    return view.contact(ship).observed.shown.get(name) if view.side == PLAYERS and not view.own_ship(ship) else None


def rating(view: View, ship: str, name: str) -> Bounds:
    """Its `sr`, `wr` or `torpedo-wr`. A reading holds until a later hit contradicts it."""
    own, shown = view.own_ship(ship), _shown(view, ship, name)
    if name == "torpedo-wr":
        return exactly(view.torpedo_wr(own)) if own else Bounds(shown.low, shown.high) if shown else Bounds()
    read = view.known(ship, name)
    if shown is None:
        return Bounds() if read is None else exactly(read)
    if read is not None and (shown.low <= read <= shown.high or view.readings(ship)[name].segment > shown.segment):
        return exactly(read)
    return Bounds(shown.low, shown.high)


def shields_gone(view: View, ship: str) -> bool:
    """They have been seen to fail, or were read as having no strength."""
    seen, strength = view.contact(ship).observed, view.readings(ship).get("shields")
    if view.own_ship(ship) or (strength and strength.segment > seen.tested):
        return view.known(ship, "shields") == 0
    return seen.bare and (seen.shield_damage > 0 or view.known(ship, "shields") == 0)


def points_left(view: View, ship: str, name: str) -> str:
    """Its `shields` or `hull`: as read less the damage seen since, or else that damage alone."""
    seen, read, shown = view.contact(ship).observed, view.known(ship, name), _shown(view, ship, name)
    if view.own_ship(ship):
        return str(read)
    if name == "shields" and shields_gone(view, ship):
        return "gone"
    taken = seen.shield_damage if name == "shields" else seen.hull_damage
    if read is None:
        return f"−{taken}" if taken else "?"
    return f"~{max(1, shown.low - taken)}" if shown and shown.low - taken < read else str(read)


def sr_met(view: View, target: str, arc: str) -> Bounds:
    """The SR that a hit on this arc would meet."""
    screen, coverer = view.screen(target), coverer_of(view.world, view.world.ships[target])
    if coverer and screen.cover is not None:
        return rating(view, coverer.id, "sr")
    return rating(view, target, "sr") if screen.holds(arc) else exactly(0)


def hit_dice(view: View, target: str, arc: str, wr: Bounds, screen: Screen | None = None) -> str:
    """Such as `3d6` or `2d6–3d6`, or nothing if we cannot tell. A `screen` stands in for that of a ship of ours."""
    sr = exactly(screen.sr_on(arc)) if screen else sr_met(view, target, arc)
    if not (wr.known and sr.known):
        return ""
    met = screen or view.screen(target)

    def dice(wr: int, sr: int) -> Dice:
        return impact(view.tables, wr, met._replace(sr=sr, cover=None if met.cover is None else sr), arc).dice

    least, most = dice(wr.low, sr.high), dice(wr.high, sr.low)
    return str(least) if least == most else f"{least}–{most}"
