"""Runs a pending command from the top, on a copy of the settled state, until it ends or asks something new."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from rules.actions import commands
from rules.actions.catalogue import ACTIONS
from rules.actions.commands import Move
from rules.base.events import Event, Told
from rules.base.questions import AUTO, Answer, Question
from rules.base.words import Refused, fold
from rules.engine import codec, driver, scenes
from rules.engine.history import Position
from rules.play.turn import Turn, UnfitFace
from rules.state.library import Library
from rules.state.ships import Countdown, Effect
from rules.state.world import World

BEGIN = "(begin)"
ANSWER = "answer"
ACCEPT = "accept"
PLAY_ON = "play-on"
SLICE = 200  # moves, after which a fight in which no player has a turn pauses


@dataclass(slots=True)
class Outcome:
    position: Position
    world: World  # as it stands now, which in mid-question is ahead of the settled state
    events: list[Event]  # those that are new
    question: Question | None
    paused: bool = False  # the autopilot has more to play


class Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class CalledOff(Exception):
    """The GM ended the fight in mid-question."""


def is_answer(line: str) -> bool:
    return [fold(word) for word in line.split()[:1]] == [ANSWER]


class _Run:
    def __init__(self, settled: bytes, lines: Sequence[str], library: Library | None) -> None:
        self.turn = Turn(codec.unpack_world(settled), self._answer, library)
        self.line, self.replies = lines[0], deque(lines[1:])
        self.held: deque[Move] = deque()  # rulings that wait for this move to end
        self.moves = 0  # finished so far
        self.paused = False
        self.logged = 0  # events before the present move

    def _answer(self, turn: Turn, question: Question) -> Answer | None:
        world = turn.world
        if world.people[question.who].autopilot:
            return driver.autopilot_answer(turn, question)
        if not self.replies:
            raise Unanswered(question)
        line = self.replies.popleft()
        if is_answer(line):
            world.unattended_rounds = 0
            return question.read(commands.words_of(line)[1:])
        order = commands.parse(line)
        if order.name == ACCEPT:
            return (AUTO,) if question.kind == "dice" else driver.autopilot_answer(turn, question)
        action, was_called = ACTIONS[order.name], world.called
        if action.aside:
            commands.interject(turn, order)
        elif order.later:
            self.held.append(commands.prepare(turn, order))
            turn.say("GM holds a ruling until this move is over: {}", str(order), tone="ruling", to="gm")
        else:
            other_way = "undo" if action.uses_a_character else "put `later` before this line"
            raise Refused(f"a question is waiting: answer it, or {other_way}.")
        if world.called and not was_called:
            raise CalledOff
        return None

    def _carry_out(self, held: Move) -> None:
        """A ruling that no longer fits is dropped with a note, since the answer that came after it must stand."""
        turn, replies = self.turn, len(self.replies)
        try:
            move = commands.prepare(turn, held.order)
            for meant, found in zip(held.values, move.values, strict=True):
                if isinstance(meant, Countdown | Effect) and meant is not found:
                    raise Refused("its number now stands for another.")
            driver.play(turn, move)
        except Refused as refusal:
            if len(self.replies) < replies:  # it asked a question of its own, and the reply is at fault
                raise
            turn.say("The held ruling `{}` is dropped: {}", str(held.order), str(refusal), tone="bad", to="gm")

    def play(self, most_moves: int | None = None, sliced: bool = False) -> Question | None:
        turn = self.turn
        try:
            with suppress(CalledOff):
                if self.line == BEGIN:
                    scenes.begin(turn)
                else:
                    driver.play(turn, commands.prepare(turn, commands.parse(self.line)))
            while self.held:
                with suppress(CalledOff):
                    self._carry_out(self.held.popleft())
            if self.replies:
                raise Refused("no question is waiting.")
            self.moves = 1
            for move in driver.moves_that_need_nobody(turn):
                running_on = turn.world.unattended_rounds > 1 and not (turn.skipping or turn.world.winner)
                self.paused = sliced and self.moves >= SLICE and running_on
                if self.paused or self.moves == most_moves:
                    break
                self.line, self.logged = str(move.order), len(turn.events)
                driver.play(turn, move)
                self.moves += 1
        except Unanswered as pause:
            return pause.question
        return None


def run(settled: bytes, lines: Sequence[str], shown: int, library: Library | None, sliced: bool = False) -> Outcome:
    attempt = _Run(settled, lines, library)
    question = attempt.play(sliced=sliced)
    world, events = attempt.turn.world, attempt.turn.events
    if question is None:
        position = Position(codec.pack_world(world))
    elif attempt.moves == 0:
        position = Position(settled, tuple(lines), len(events))
    else:
        # A later move asked. Settle where it starts, so that the moves before it are never played again.
        earlier = _Run(settled, lines, library)
        earlier.play(attempt.moves)
        position = Position(codec.pack_world(earlier.turn.world), (attempt.line,), len(events) - attempt.logged)
    return Outcome(position, world, events[shown:], question, attempt.paused)


def advance(position: Position, line: str, library: Library | None, sliced: bool = False) -> Outcome:
    if is_answer(line) and not position.pending:
        raise Refused("no question is waiting.")
    return run(position.settled, (*position.pending, line), position.shown, library, sliced)


def submit(now: Outcome, line: str, gm: bool, library: Library | None, sliced: bool) -> tuple[tuple[str, ...], Outcome]:
    """The lines played, and where they lead. Queued faces that would refuse a player's line are dropped."""
    try:
        return (line,), advance(now.position, line, library, sliced)
    except UnfitFace as unfit:
        if gm:
            raise
        fitting = " ".join(map(str, now.world.queued[: -len(unfit.left)]))
        lines = (f"dice none {fitting}".strip(), line)
        outcome = advance(advance(now.position, lines[0], library).position, line, library, sliced)
        note = Told("GM's dice: {}, so the queue loses {}.", (unfit.reason, " ".join(map(str, unfit.left))), "bad")
        note.audience, note.round, note.segment = "gm", now.world.round, now.world.segment
        return lines, replace(outcome, events=[note, *outcome.events])


def restore(position: Position, library: Library | None) -> Outcome:
    """Where a step left the game. If a rule has since been mended so that a reply no longer fits, it asks again."""
    for kept in range(len(position.pending), 0, -1):
        try:
            return run(position.settled, position.pending[:kept], position.shown, library)
        except Refused:
            continue
    return Outcome(Position(position.settled), codec.unpack_world(position.settled), [], None)
