"""Every action and command, in the order in which menus list them."""

from rules.actions import anyone
from rules.actions.away import autofire, combat, concentrate, movement, zero_g
from rules.actions.gm import cast, harm, rulings, seats, story, telling, turns
from rules.actions.starship import captain, engineering, helm, sensors, shields, tactical, transporter
from rules.base.orders import Station
from rules.play.action import Action

STARSHIP = (captain, sensors, shields, helm, tactical, engineering)
AWAY = (movement, combat, autofire, concentrate, zero_g)
GM = (rulings, turns, harm, cast, telling, story, seats)
ACTIONS = {
    each.name: each
    for module in (*STARSHIP, *AWAY, transporter, anyone, *GM)
    for each in vars(module).values()
    if isinstance(each, Action)
}


def actions_at(station: Station) -> list[Action]:
    return [each for each in ACTIONS.values() if each.station is station]
