"""A side's view does not hold the secrets at all, so nothing that is made from it can leak them."""

import gc
from types import FunctionType, ModuleType

import pytest

from rules.actions import menu
from rules.autopilot import choosing
from rules.base.events import PLAYERS
from rules.engine import driver
from rules.engine.game import seat_table
from rules.knowledge.sight import Sight
from rules.knowledge.view import View
from rules.play.turn import Turn
from rules.state.decks import Deck
from rules.state.people import Person, Weapon
from rules.state.ships import Bank, Countdown, Effect, Reading
from rules.state.story import Happening, Objective
from rules.story import paths
from scenarios.building.reinforcements import FileLibrary
from scenarios.loading import load
from tests.table import Table
from tests.twins import twins

PLANTED = 86_421


def reachable(root):
    seen, waiting = {}, [root]
    while waiting:
        each = waiting.pop()
        if id(each) not in seen and not isinstance(each, type | ModuleType | FunctionType):
            seen[id(each)] = each
            waiting += [*gc.get_referents(each), *(each if isinstance(each, dict) else ())]
    return list(seen.values())


def secrets_in(root):
    return [each for each in reachable(root) if each == PLANTED or (isinstance(each, str) and "SECRET" in each)]


def plant_secrets(world, reader):
    """In everything that `reader` should not know. The result is the world."""
    world.seed, world.queued, world.notes = PLANTED, [PLANTED], ["SECRET"]
    world.story.events["SECRET"] = Happening(commands=["say SECRET"])
    world.story.objectives["later"] = Objective("SECRET")
    world.decks["cell"] = Deck("cell", "SECRET", ["..."])
    world.weapons["SECRET"] = Weapon("SECRET", "SECRET", "", world.tables.unarmed_damage)
    world.people["SECRET"] = Person("SECRET", "SECRET", "spies", deck="cell")
    world.ground_order.standing.append("SECRET")
    for ship in (each for each in world.ships.values() if each.side != reader):
        ship.hull = ship.max_hull = ship.shields = ship.sr = ship.wr = ship.crew = ship.warp_round = PLANTED
        ship.type, ship.note, ship.plan, ship.banks = "SECRET", "SECRET", ["SECRET"], [Bank("fore", PLANTED)]
        ship.damage["warp"] = PLANTED
        world.intel[ship.side] = {ship.id: {"hull": Reading(PLANTED, 1, 1)}}
        world.countdowns += [Countdown("warp", PLANTED, ship.id), Countdown("torpedoes", 9, ship.id, wr=PLANTED)]
    for person in (each for each in world.people.values() if each.side != reader):
        sheet = person.ground
        person.bridge["science"] = sheet.skills["dodge"] = sheet.strength = sheet.resistance = PLANTED
        person.orders, sheet.carries, sheet.wounds, sheet.soak_known = ("", "SECRET"), ["SECRET"], 1, False
        world.effects.append(Effect("brilliance", person.id, person.ship, PLANTED))
    return world


@pytest.mark.parametrize("scenario", ["border-patrol", "cutting-out", "hull-walk"])
def test_no_secret_can_be_reached_from_a_view_or_its_previews(scenario):
    for side in twins(1, scenario)[0].world.sides:
        world = plant_secrets(twins(1, scenario)[0].world, side)
        view = View(world, side)
        assert secrets_in([view, menu.preview(view)]) == []
        assert secrets_in(View(world, side, gm=True))


@pytest.mark.parametrize("seed", range(12))
def test_a_view_holds_every_value_that_its_side_may_get(seed):
    world = twins(seed)[0].world
    for side in world.sides:
        known, sight = View(world, side).world, Sight(world, side)
        for owner in filter(sight.sees, [*world.ships.values(), *world.people.values()]):
            for slot in paths.slots(world, owner):
                if slot.open_to(sight):
                    assert paths.look_up(known, slot.path).value == slot.value, slot.path


@pytest.mark.parametrize("scenario", ["border-patrol", "cutting-out", "hull-walk"])
def test_the_autopilots_view_is_kept_as_true_as_a_fresh_one(scenario, monkeypatch):
    world, wishes, looks = seat_table(load(scenario).world, 3, "all"), choosing.wishes, []

    def checked(view, person):
        fresh = View(world, person.side)
        looks.append(not view.gm and (view.world, view.objectives) == (fresh.world, fresh.objectives))
        return wishes(view, person)

    monkeypatch.setattr(choosing, "wishes", checked)
    driver.play_out(Turn(world, driver.autopilot_answer, FileLibrary(bundled_only=True), logging=False))
    assert len(looks) > 10 and all(looks)


def test_a_ship_that_changes_sides_takes_its_secrets_along():
    world = Table().game.world
    view = View(world)
    world.ships["resolute"].side, world.ships["resolute"].note = "pirates", "SECRET"
    world.ships["raider"].side = PLAYERS
    assert secrets_in(view.catch_up(world)) == []
    assert view.own_ship("raider") is world.ships["raider"]
    assert world.ships["resolute"].note == "SECRET"
