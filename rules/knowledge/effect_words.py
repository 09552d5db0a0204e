"""Named effects, in words."""

from rules.base.words import counted, listed, signed
from rules.state.effects import SHIFTS, NamedEffect
from rules.state.fields import MODIFIER
from rules.state.world import World


def _shift(label: str, amount: int) -> str:
    """The most that can be taken off leaves nothing of a rating, which stops at 0."""
    takes_all = amount == MODIFIER.low and label != SHIFTS["dc"]
    return f"no {label}" if takes_all else f"{label} {signed(amount)}"


def what_it_does(effect: NamedEffect) -> str:
    """Nothing, for one that is only a label."""
    bonus = [f"{signed(effect.bonus)} to {listed(effect.only) or 'checks'}"] if effect.bonus else []
    shifts = [_shift(label, amount) for key, label in SHIFTS.items() if (amount := getattr(effect, key))]
    bans = [f"no {listed(effect.no, 'or')}"] if effect.no else []
    return ", ".join([*bonus, *shifts, *bans])


def time_left(world: World, effect: NamedEffect) -> str:
    if effect.last_round is None:
        return ""
    rounds = effect.last_round - world.round + 1
    return counted(rounds, "round") if rounds > 1 else "this round"


def target_name(world: World, effect: NamedEffect) -> str:
    target = world.ships.get(effect.target) or world.people.get(effect.target) or world.decks.get(effect.target)
    return target.name if target else "Everyone"


def particulars(world: World, effect: NamedEffect) -> str:
    """What follows its name: ` (impulse −9, no warp; 2 rounds)`."""
    facts = "; ".join(filter(None, (what_it_does(effect), time_left(world, effect), "secret" if effect.secret else "")))
    return f" ({facts})" if facts else ""


def named_effect_text(world: World, effect: NamedEffect) -> str:
    return f"{target_name(world, effect)}: {effect.name}{particulars(world, effect)}"
