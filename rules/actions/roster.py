"""The actions that a character takes, in the order in which menus list them."""

from types import ModuleType

from rules.actions import anyone, calm, stunts
from rules.actions.away import autofire, combat, company, concentrate, covering, doors, movement, things, zero_g
from rules.actions.starship import captain, engineering, helm, post, sensors, shields, tactical, transporter
from rules.play.action import Action


def defined_in(*modules: ModuleType) -> dict[str, Action]:
    return {each.name: each for module in modules for each in vars(module).values() if isinstance(each, Action)}


STARSHIP = (captain, sensors, shields, helm, tactical, engineering, post)
AWAY = (movement, combat, autofire, concentrate, covering, doors, zero_g, things, company)
CHARACTER_ACTIONS = defined_in(*STARSHIP, *AWAY, transporter, calm, anyone, stunts)
