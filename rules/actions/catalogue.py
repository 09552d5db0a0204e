"""Every action and command, in the order in which menus list them."""

from rules.actions.gm import cast, checks, effects, harm, rulings, scenes, seats, story, supplies, telling, turns
from rules.actions.roster import CHARACTER_ACTIONS, defined_in
from rules.base.orders import Station
from rules.play.action import Action

GM = (rulings, turns, harm, cast, telling, story, seats, checks, effects, supplies, scenes)
ACTIONS = CHARACTER_ACTIONS | defined_in(*GM)


def actions_at(station: Station) -> list[Action]:
    return [each for each in ACTIONS.values() if each.station is station]
