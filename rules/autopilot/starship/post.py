"""What someone with a post of their own does: the hurt first, then boarders, the ship and the gunner."""

from collections.abc import Iterator

from rules.actions.starship.post import HELP, worst_damage
from rules.autopilot.starship.gunnery import SECTION_WORTH, expected
from rules.autopilot.starship.picture import Option, Picture
from rules.autopilot.starship.transporter import next_trip
from rules.play.effects import in_force
from rules.state.people import Person
from rules.state.world import World

OFFICER_BACK = 8.0  # an officer in place of their relief
LEVEL_HEALED = 1.5
BOARDER_PREPARED = 1.0


def _has_help(world: World, officer: Person) -> bool:
    """For their next turn. A second helper adds nothing."""
    helped = in_force(world, officer.id, "assisted")
    return bool(helped and (officer.id in world.bridge_order.waiting or helped.last_round != world.round))


def options(picture: Picture) -> Iterator[Option]:
    view, ship = picture.view, picture.ship
    for each in view.crew:
        if each.aboard == ship.id and not each.deck and (each.ground.wounds or each.ground.stun):
            worth = LEVEL_HEALED if view.is_fit(each) else OFFICER_BACK
            yield worth, "treat", (each.id,), f"{each.name} is {view.level_of(each)}"
    if (trip := next_trip(picture)) and trip.args[0] != ship.id:
        team = tuple(each for each in trip.args[1:] if not in_force(view.world, each, "prepared"))
        if team:
            yield BOARDER_PREPARED * len(team), "brief", team, "they will soon be fighting on a deck"
    if part := worst_damage(ship):
        worth = view.tables.hull_repair.mean / 2 if part == "hull" else SECTION_WORTH * ship.damage[part]
        yield worth, "damage-control", (), f"there is damage to the {part}"
    gunner = picture.bridge.get("tactical")
    if gunner and gunner is not picture.officer and picture.foes and not _has_help(view.world, gunner):
        duel = picture.foes[0].duel
        volley = duel.ours._replace(gunners=1)
        gain = expected(volley, duel.we_need - HELP) - expected(volley, duel.we_need)
        yield gain, "assist", (gunner.id,), "it improves our next shot"
