"""What a check is worth before it is rolled, as far as a side knows."""

from rules.base import odds
from rules.base.words import signed
from rules.knowledge.view import View
from rules.mechanics.bridge_checks import Check, Contest
from rules.mechanics.ground_checks import PoolTest
from rules.mechanics.rolls import Price, total_of

type Rollable = Check | Contest | PoolTest


def price_of(view: View, check: Rollable, action: str) -> Price:
    return _price_contest(view, check, action) if isinstance(check, Contest) else check.price(view.modifier)


def _price_contest(view: View, contest: Contest, action: str) -> Price:
    if not view.seems_able_to_pilot(contest.rival.id):
        return Price("", "") if contest.resisted else contest.against_object().price(view.modifier)
    check, ours = contest.check, total_of(contest.check.parts)
    theirs, advantage = view.piloting_of(contest.rival.id, action)
    chance = odds.opposed_chance(0 if theirs is None else ours - theirs, check.advantage, advantage)
    rival = "?" if theirs is None else signed(theirs)
    caveats = ["if it resists" if contest.resisted else "", "if evenly matched" if theirs is None else ""]
    return Price(
        f"{check.dice} against d20 {rival}",
        f"{check.working} against their d20 {rival}; a tie fails",
        float(chance),
        ", ".join(filter(None, caveats)),
    )
