"""Every action and command. Importing their modules registers them, in the order in which menus list them."""

# isort: off
import rules.starship.stations.captain
import rules.starship.stations.sensors
import rules.starship.stations.shields
import rules.starship.stations.helm
import rules.starship.stations.tactical
import rules.starship.stations.engineering
import rules.away.actions.movement
import rules.away.actions.combat
import rules.away.actions.autofire
import rules.away.actions.concentrate
import rules.away.actions.zero_g
import rules.away.boarding
import rules.open_play
import rules.gm.rulings
import rules.gm.turns
import rules.gm.harm
import rules.gm.cast
import rules.gm.telling
import rules.story.rulings
import rules.gm.seats  # noqa: F401

# isort: on
from rules.core.action import ACTIONS, Action, Station

__all__ = ["ACTIONS", "actions_at"]


def actions_at(station: Station) -> list[Action]:
    return [each for each in ACTIONS.values() if each.station is station]
