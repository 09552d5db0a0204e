"""What someone with a post of their own does: the hurt first, then the ship, then the gunner."""

from collections.abc import Iterator

from rules.actions.starship.post import HELP, worst_damage
from rules.autopilot.starship.gunnery import SECTION_WORTH, expected
from rules.autopilot.starship.picture import Option, Picture

OFFICER_BACK = 8.0  # an officer in place of their relief
LEVEL_HEALED = 1.5


def options(picture: Picture) -> Iterator[Option]:
    view, ship = picture.view, picture.ship
    for each in view.crew:
        if each.aboard == ship.id and not each.deck and (each.ground.wounds or each.ground.stun):
            worth = LEVEL_HEALED if view.is_fit(each) else OFFICER_BACK
            yield worth, "treat", (each.id,), f"{each.name} is {view.level_of(each)}"
    if part := worst_damage(ship):
        worth = view.tables.hull_repair.mean / 2 if part == "hull" else SECTION_WORTH * ship.damage[part]
        yield worth, "damage-control", (), f"there is damage to the {part}"
    if (gunner := picture.bridge.get("tactical")) and gunner is not picture.officer and picture.foes:
        duel = picture.foes[0].duel
        volley = duel.ours._replace(gunners=1)
        gain = expected(volley, duel.we_need - HELP) - expected(volley, duel.we_need)
        yield gain, "assist", (gunner.id,), "it improves our next shot"
