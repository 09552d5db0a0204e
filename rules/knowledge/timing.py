"""What will happen before an officer acts again."""

from rules.knowledge.view import View
from rules.state.ships import Countdown


def next_turn_of(view: View, officer: str) -> int:
    """The segment of their next turn after this one."""
    coming = [*view.still_to_act, *view.next_round, officer]
    return view.segment + 1 + coming.index(officer)


def salvos_before_next_turn(view: View, ship: str, officer: str) -> list[Countdown]:
    salvos = [each for each in view.countdowns if each.kind == "torpedoes" and each.ship == ship]
    return [each for each in salvos if each.due < next_turn_of(view, officer)]
