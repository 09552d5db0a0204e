"""What a banked total is worth, to the captain and the engineer who can make one."""

from rules.autopilot.starship.aims import URGENT
from rules.autopilot.starship.chances import chance
from rules.autopilot.starship.gunnery import bank_adds
from rules.autopilot.starship.picture import Picture

BANKS = ("brilliance", "tribbles")
SECOND_BANK = 0.5
CHASE_ROLL = 10.0  # a band in a chase


def bank_worth(picture: Picture, bonus: int, this_round_only: bool) -> tuple[float, str]:
    """With what it would be for."""
    ship, view = picture.ship, picture.view
    if len(ship.officers) < 2:
        return 0.0, ""

    def can_use_it(station: str) -> bool:
        holder = picture.yet_to_act(station) if this_round_only else picture.bridge.get(station)
        return holder is not None and holder is not picture.officer

    uses = [(0.0, "")]
    if picture.foes and can_use_it("tactical"):
        foe = picture.foes[0]
        dc = view.attack_dc(ship.id, foe.id)
        uses.append((bank_adds(foe.duel.ours, dc - foe.duel.us.aim, dc - bonus), "turn a miss into a hit"))
    if (ship.pursuing or _is_chased(picture)) and picture.bridge.get("helm") is not picture.officer:
        stake = URGENT if picture.aims.flee or ship.pursuing in picture.aims.targets else CHASE_ROLL
        uses.append((stake * chance(20 - bonus) / 2, "win the chase roll"))
    if picture.aims.ships and can_use_it("sensors"):
        for other in picture.planned("ewar") + picture.planned("scan"):
            need = view.tables.range_dc[ship.ranges[other]] + 5 - bonus
            uses.append((URGENT * chance(need) / 2, "make sure of the Sensors roll"))
    if picture.aims.warp and can_use_it("engineering"):
        uses.append((URGENT * chance(20 - bonus), "shorten the warp countdown"))
    if picture.foes and can_use_it("helm"):
        uses.append((picture.taken * chance(18 - bonus) / 8, "better the helm's roll"))
    worth, use = max(uses)
    banked = any(each.kind in BANKS and each.ship == ship.id for each in picture.effects)
    return worth * (SECOND_BANK if banked else 1), f"a banked total can {use}"


def _is_chased(picture: Picture) -> bool:
    return picture.ship.fleeing and any(foe.contact.pursuing == picture.ship.id for foe in picture.foes)
