"""Countdowns, lasting effects and objectives, in words."""

from rules.base.words import counted, signed
from rules.knowledge.goals import Goal
from rules.knowledge.view import View
from rules.mechanics.ratings import POWER_NAMES, RATINGS, is_vain_evasion
from rules.state.ships import BAND_NAMES, Countdown, Effect


def countdown_text(view: View, countdown: Countdown) -> str:
    ship, left = view.contact(countdown.ship).name, countdown.due - view.segment
    when = f"in {counted(left, 'segment')}" if left > 0 else "as this segment ends"
    if countdown.kind == "torpedoes":
        return f"{counted(countdown.count, 'torpedo', 'torpedoes')} at {ship}'s {countdown.arc} {when}"
    return f"{ship}: {countdown.kind.replace('-', ' ')} {when}"


def _evades_in_vain(view: View, effect: Effect) -> bool:
    """We can tell only of our own ships, since handling is a secret."""
    ship = view.own_ship(effect.ship)
    return ship is not None and is_vain_evasion(view.world, ship, effect.amount)


def effect_text(view: View, effect: Effect) -> str:
    if effect.kind in ("brilliance", "tribbles"):
        return f"{view.character(effect.owner).name} has banked {effect.amount}"
    ship = view.contact(effect.ship).name
    match effect.kind:
        case "evasion" if _evades_in_vain(view, effect):
            return f"{ship}'s evasion does not raise its DC"
        case "evasion":
            return f"{ship} is evading: DC at least {effect.amount}"
        case "blinded":
            return f"{ship} cannot scan {view.contact(effect.other).name}"
        case "power":
            advantage = ", with advantage" * (effect.other not in RATINGS)
            return f"{ship}: power to {POWER_NAMES[effect.other]} {signed(effect.amount)}{advantage}"
        case "aim":
            return f"{ship}'s next section roll is its {effect.other}"
        case "brace":
            return f"{ship} is braced: torpedoes do half"
        case "hesitation":
            return f"{ship} hesitates: {signed(effect.amount)} to attacks"
    return f"{ship} is {'jammed' if effect.kind == 'jam' else 'scrambled'}"


def rounds_left(view: View, last_round: int) -> str:
    """This round is one of them."""
    left = last_round - max(1, view.round) + 1
    return f"{left} rounds left" if left > 1 else "last round"


def time_left(view: View, goal: Goal) -> str:
    return "" if goal.last_round is None else f" ({rounds_left(view, goal.last_round)})"


def lost_contacts(view: View) -> list[str]:
    """The dated last position of each ship that was seen to hide."""
    lost = ((each, each.band) for each in view.last_seen if each.band is not None)
    return [f"{each.name}: hidden, last seen at {BAND_NAMES[band]} in round {each.round}" for each, band in lost]


def objectives(view: View) -> list[tuple[str, str]]:
    """The text and state of each, for display."""
    return [(goal.text + " (optional)" * goal.optional + time_left(view, goal), goal.state) for goal in view.objectives]
