"""The enemy's commitment in words, as far as a side has read it."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.knowledge.view import View
from rules.mechanics.gambits import answers_in_place, orders_that_answer, pending, share_left, undoes_an_answer
from rules.state.gambits import FLEETING, Commitment, Gambit
from rules.state.world import World

# The station that gives each answer, how, and the same in brief.
HOW = {
    "hail": ("Captain", "hail it", "hail"),
    "ewar": ("Sensors", "EWAR on it", "EWAR"),
    "reinforce": ("Shields", "reinforce {arc}", "reinforce"),
    "brace": ("Shields", "brace", "brace"),
    "maneuver": ("Helm", "get on its stern", "its stern"),
    "range": ("Helm", "change the range", "range"),
    "evade": ("Helm", "evade with {total}+", "evade {total}+"),
    "lock": ("Tactical", "hold a lock on it", "lock"),
    "reroute": ("Engineering", "power to SR", "power SR"),
}


class Answer(NamedTuple):
    station: str
    how: str
    briefly: str
    given: bool
    too_early: bool  # given now, it would lapse before the gambit strikes


def when(view: View, made: Commitment) -> str:
    return "this round" if made.round <= view.round else f"round {made.round}"


def answers(world: World, made: Commitment, gambit: Gambit) -> list[Answer]:
    given, early = answers_in_place(world, made, gambit), world.round < made.round
    found = []
    for action in gambit.answers:
        station, how, briefly = (each.format(arc=gambit.arc, total=world.tables.gambit_evasion) for each in HOW[action])
        if action == "reinforce" and not world.ships[made.target].shields:
            how, briefly = f"{how}, given any strength", "no shields"
        found.append(Answer(station, how, briefly, action in given, early and action in FLEETING))
    return found


def cost(world: World, made: Commitment, gambit: Gambit) -> str:
    """With the answers that are in place."""
    share = share_left(len(answers_in_place(world, made, gambit)))
    return "foiled" if not share else f"{'half of ' if share < 1 else ''}{gambit.damage} {gambit.arc}"


def commitment_lines(view: View) -> list[str]:
    made = pending(view.world)
    if made is None:
        return []
    ship, target = view.contact(made.ship).name, view.contact(made.target).name
    heading = f"{ship} strikes {target} as {when(view, made)} ends"
    if (gambit := made.gambit) is None:
        return [f"{heading}. Sensors can `read` what is coming."]
    unread = " The players have not read it." if view.gm and not made.read else ""
    return [
        f"{heading}, with {gambit.name}: {cost(view.world, made, gambit)}.{unread}",
        f"  {answers_text(view.world, made, gambit)}",
    ]


def answers_text(world: World, made: Commitment, gambit: Gambit) -> str:
    def told(each: Answer) -> str:
        state = " (in place)" if each.given else f" (in round {made.round})" if each.too_early else ""
        return f"{each.station}: {each.how}{state}"

    ways = [told(each) for each in answers(world, made, gambit)]
    return f"One answer halves it, and two foil it. {'; '.join(ways)}." if ways else "Nothing answers it."


def bearing_on_the_gambit(view: View, ship: str, action: str, args: Sequence[str]) -> str:
    """What a menu says of an order that would answer a gambit that has been read, or undo an answer."""
    made = pending(view.world)
    if made is None or made.gambit is None or made.target != ship:
        return ""
    if tuple(args) in orders_that_answer(view.world, made, made.gambit).get(action, ()):
        return f"answers {made.gambit.name}"
    return (
        f"undoes an answer to {made.gambit.name}"
        if undoes_an_answer(view.world, made, made.gambit, action, args)
        else ""
    )
