"""The GM's hand on the story. Events use these commands too."""

from rules.base.acts import Act
from rules.base.events import Audience, Ref
from rules.base.orders import ADDED, Station
from rules.base.words import Amount, counted, fold, read_amount
from rules.play.action import Param, action
from rules.play.deeds import did
from rules.play.params import chosen_from, one_of, optional
from rules.play.turn import Turn
from rules.state.story import FAILED, MET, OPEN, STATES


@action(
    Station.GM, "objective", "Rule on an objective",
    chosen_from("OBJECTIVE", lambda turn: list(turn.world.story.objectives), ask="Which objective?"),
    one_of(*STATES, "dropped", ask="What is it now?"),
    key="",
    origin=ADDED,
    needs=lambda turn: None if turn.world.story.objectives else "this scenario has no objectives",
)  # fmt: skip
def rule_on_objective(turn: Turn, id: str, state: str) -> None:
    """Marks an objective as met or failed, or gives it to the players as open. An open one is judged by its
    conditions again at once. A dropped one no longer shows or counts."""
    objective = turn.world.story.objectives[id]
    was_shown, objective.given = objective.given, state != "dropped"
    objective.dropped = not objective.given
    objective.state, objective.known, objective.decided = state if objective.given else OPEN, True, -1
    to: Audience = "table" if was_shown or objective.given else "gm"
    if state in (MET, FAILED):
        did(turn, Act.OBJECTIVE_MET if state == MET else Act.OBJECTIVE_FAILED, None, Ref(id, objective.text), to)
    else:
        turn.say("Objective {}: {}", state, objective.text, tone="notice", to=to)


MOST_ROUNDS = 999


def _read_delay(turn: Turn, word: str) -> Amount | str:
    return "off" if fold(word) == "off" else read_amount(word, 0, MOST_ROUNDS, "ROUNDS")


@action(
    Station.GM, "trigger", "Trigger an event",
    chosen_from("EVENT", lambda turn: list(turn.world.story.events), ask="Which event?"),
    optional(Param("ROUNDS|off", "number", _read_delay, ask="In how many rounds? (0 is now, and off cancels it)")),
    key="",
    origin=ADDED,
    needs=lambda turn: None if turn.world.story.events else "this scenario has no events",
)  # fmt: skip
def trigger(turn: Turn, id: str, delay: Amount | str | None) -> None:
    """Fires one of the scenario's events whatever its conditions: now, or as the round that many from now begins.
    `off` cancels that, and keeps its conditions from firing it."""
    event = turn.world.story.events[id]
    if isinstance(delay, str):
        event.due, event.cancelled = None, True
        turn.say("Event {} is cancelled.", id, tone="ruling", to="gm")
    else:
        now = turn.world.round
        rounds = delay.applied_to((event.due or now) - now, 0, MOST_ROUNDS) if delay else 0
        event.due = now + rounds
        if rounds:
            turn.say("Event {} is due in {}.", id, counted(rounds, "round"), tone="ruling", to="gm")
