"""The sums and phrases with which the stations say what an option is worth."""

from rules.base.words import percent
from rules.knowledge.inference import exactly, hit_dice
from rules.knowledge.threats import Threat, threats
from rules.knowledge.view import Contact, View
from rules.mechanics.bridge_checks import Check
from rules.mechanics.hits import Screen
from rules.mechanics.ratings import current_wr, officer_at
from rules.play.turn import Turn
from rules.state.people import Person
from rules.state.ships import Bank


def change(before: object, after: object) -> str:
    return f"still {after}" if before == after else f"{before} to {after}"


def odds_of_steps(view: View, check: Check, steps: int) -> str:
    return percent(check.chance_of(lambda roll: roll.steps >= steps, view.modifier))


def foes(view: View, turn: Turn) -> list[Contact]:
    """Those that can fight, the nearest first."""
    manned = (each for each in view.hostiles(turn.ship.id) if each.officers)
    return sorted(manned, key=lambda each: turn.ship.ranges[each.id])


def phaser_dice(view: View, turn: Turn, target: Contact, banks: list[Bank], boost: int = 0, arc: str = "") -> str:
    """What a hit from these banks would roll, by default on the arc that we face. Nothing if we cannot tell."""
    ratings = sorted({max(0, current_wr(turn.world, turn.ship, bank) + boost) for bank in banks})
    dice = [hit_dice(view, target.id, arc or target.facing[turn.ship.id], exactly(wr)) for wr in ratings]
    return "/".join(dict.fromkeys(dice)) if all(dice) else ""


def worst_threat(view: View, turn: Turn, arc: str = "") -> Threat | None:
    return next((each for each in threats(view, turn.ship) if arc in ("", each.arc)), None)


def known_threat(view: View, turn: Turn, arc: str = "") -> Threat | None:
    """The worst of those whose dice we can tell."""
    return next((each for each in threats(view, turn.ship) if arc in ("", each.arc) and each.wr.known), None)


def hits_on_us(view: View, turn: Turn, threat: Threat, screen: Screen) -> str:
    """How the dice of a threat would change if our shields were like this. Nothing if we cannot tell."""
    now, then = (
        hit_dice(view, turn.ship.id, threat.arc, threat.wr, each) for each in (view.screen(turn.ship.id), screen)
    )
    return change(now, then) if now else ""


def gunner_to_come(view: View, turn: Turn) -> Person | None:
    """The tactical officer, if someone else is about to fire the ship's weapons before them this round."""
    gunner = officer_at(turn.world, turn.ship, "tactical")
    return gunner if gunner and gunner is not turn.actor and gunner.id in view.still_to_act else None
