"""Countdowns and lasting effects, in words."""

from rules.core.words import counted, signed
from rules.starship.state import Countdown, Effect
from rules.starship.stations.engineering import POWER_NAMES, RATINGS
from rules.view import View


def countdown_text(view: View, countdown: Countdown) -> str:
    ship, left = view.contact(countdown.ship).name, countdown.due - view.segment
    when = f"in {counted(left, 'segment')}" if left > 0 else "as this segment ends"
    if countdown.kind == "torpedoes":
        return f"{counted(countdown.count, 'torpedo', 'torpedoes')} at {ship}'s {countdown.arc} {when}"
    return f"{ship}: {countdown.kind.replace('-', ' ')} {when}"


def effect_text(view: View, effect: Effect) -> str:
    owner = view.character(effect.owner).name
    if effect.kind in ("brilliance", "tribbles"):
        return f"{owner} has banked {effect.amount}"
    ship = view.contact(effect.ship).name
    match effect.kind:
        case "evasion":
            return f"{ship} is evading: DC at least {effect.amount}"
        case "blinded":
            return f"{ship} cannot scan {view.contact(effect.other).name}"
        case "power":
            advantage = ", with advantage" * (effect.other not in RATINGS)
            return f"{ship}: power to {POWER_NAMES[effect.other]} {signed(effect.amount)}{advantage}"
        case "aim":
            return f"{ship}'s next section roll is its {effect.other}"
        case "hesitation":
            return f"{ship} hesitates: {signed(effect.amount)} to attacks"
    return f"{ship} is {'jammed' if effect.kind == 'jam' else 'scrambled'}"
