"""Every action and command, in the order in which menus list them."""

from importlib import import_module

from rules.core.action import ACTIONS, Action, Station

__all__ = ["ACTIONS", "actions_at"]

MODULES = (
    "rules.starship.stations.captain",
    "rules.starship.stations.sensors",
    "rules.starship.stations.shields",
    "rules.starship.stations.helm",
    "rules.starship.stations.tactical",
    "rules.starship.stations.engineering",
    "rules.away.actions.movement",
    "rules.away.actions.combat",
    "rules.away.actions.autofire",
    "rules.away.actions.concentrate",
    "rules.away.actions.zero_g",
    "rules.away.boarding",
    "rules.open_play",
    "rules.gm.rulings",
    "rules.gm.turns",
    "rules.gm.harm",
    "rules.gm.cast",
    "rules.gm.telling",
    "rules.story.rulings",
    "rules.gm.seats",
)

# Importing a module registers its actions. Some are imported earlier by others, so each is then moved to its place.
for module in map(import_module, MODULES):
    for name in [name for name, each in ACTIONS.items() if each.perform.__module__ == module.__name__]:
        ACTIONS[name] = ACTIONS.pop(name)


def actions_at(station: Station) -> list[Action]:
    return [each for each in ACTIONS.values() if each.station is station]
