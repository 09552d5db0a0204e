"""A game in play: lines in, events out, with undo. Screens and line mode are thin layers over this."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from rules import codec, commands, driver, paths, replay
from rules.actions import ACTIONS
from rules.core.action import Order, Station
from rules.core.events import PLAYERS, Event, Rolled, Told
from rules.core.questions import Question
from rules.core.turn import Turn
from rules.core.words import Refused, counted, fold
from rules.history import Position, Step, Store
from rules.library import Library
from rules.replay import Outcome
from rules.view import View
from rules.world import DRAW, World

OVERRIDE_REACH = 200  # steps back that a roll is looked for


def seat_table(world: World, seed: int, autopilot: str = "enemies", table_dice: bool = False) -> World:
    """Give a scenario's world the choices that a table makes before it starts."""
    world.seed, world.autopilot_sides, world.table_dice = seed, autopilot, table_dice
    for person in world.people.values():
        marked = person.autopilot or person.side != PLAYERS
        person.autopilot = autopilot == "all" or (autopilot == "enemies" and marked)
        person.table_dice = table_dice or person.table_dice
    return world


class Game:
    def __init__(self, store: Store, library: Library | None = None, world: World | None = None) -> None:
        """Go on with the game in a store or, given a world, begin one there."""
        self.store = store
        self.library = library
        if world is None:
            self._now = replay.restore(store.step(store.cursor).position, library)
        else:
            self._keep(-1, (), replay.run(codec.pack_world(world), [replay.BEGIN], 0, library))

    @property
    def world(self) -> World:
        """For saves, exports and the GM. Whatever the players see goes through `view`."""
        return self._now.world

    @property
    def question(self) -> Question | None:
        return self._now.question

    def view(self, gm: bool = False) -> View:
        return View(self.world, PLAYERS, gm)

    def preview(self) -> Turn:
        """What the GM's commands need to list their arguments."""
        return Turn(self.world, library=self.library)

    @property
    def waiting_side(self) -> str:
        """The side of whoever must answer or act now."""
        world = self.world
        who = self.question.who if self.question else "" if world.winner else world.actor
        return world.people[who].side if who else ""

    def submit(self, line: str, gm: bool = False, also: Sequence[str] = ()) -> list[Event]:
        """Carry out a line, let the autopilot play on, and keep the step. A refusal changes nothing."""
        commands.check_line(line)
        acts = replay.is_answer(line)
        if not acts:
            order = commands.parse(line, [replay.ANSWER, *also])
            action = ACTIONS[order.name]
            if action.station is Station.GM and not gm:
                raise Refused(f"`{action.name}` is for the GM, and this game was opened without --gm.")
            if order.name == "override":
                return self._override(order)
            acts = action.uses_a_character and self.question is None
        try:
            outcome = replay.advance(self._now.position, line.strip(), self.library)
        except Refused:
            if acts and not gm and self.waiting_side not in (PLAYERS, ""):
                raise Refused("that cannot be done now, and the reason is that side's secret.") from None
            raise
        if outcome.events or outcome.position != self._now.position:
            self._keep(self.store.cursor, (line.strip(),), outcome)
        return outcome.events

    def _keep(self, base: int, lines: Sequence[str], outcome: Outcome, overrides: dict[int, int] | None = None) -> None:
        self.store.append(
            Step(base, tuple(lines), outcome.position, outcome.events, overrides or {}), summary(outcome.world)
        )
        self._now = outcome

    def undo(self) -> str:
        """Take back the last step. The result is its line."""
        if self.store.cursor == 0:
            raise Refused("there is nothing to undo.")
        return self._go_to(self.store.cursor - 1, self.store.cursor)

    def redo(self) -> str:
        if self.store.cursor == self.store.last:
            raise Refused("there is nothing to redo.")
        return self._go_to(self.store.cursor + 1, self.store.cursor + 1)

    def _go_to(self, number: int, crossed: int) -> str:
        outcome = replay.restore(self.store.step(number).position, self.library)
        step = self.store.step(crossed)
        self.store.move_to(number, summary(outcome.world))
        self._now = outcome
        return "override" if step.overrides else step.lines[-1]

    def _logs_backwards(self) -> Iterator[tuple[int, list[Event]]]:
        number = self.store.cursor
        while number >= 0:
            base, events = self.store.log_of(number)
            yield number, events
            number = base

    def log_backwards(self, gm: bool = False) -> Iterator[Event]:
        """The newest first. Steps are read only as they are reached."""
        view = self.view(gm)
        return (event for _, events in self._logs_backwards() for event in reversed(events) if view.shows(event))

    def log(self, gm: bool = False, last: int | None = None) -> list[Event]:
        return list(islice(self.log_backwards(gm), last))[::-1]

    def get(self, path: str, gm: bool = False) -> str:
        if fold(path) == "question":
            return self.question.kind if self.question else "none"
        view = self.view(gm)
        return paths.look_up(self.world, path, view).seen_by(view)

    def suggestion(self) -> Order | None:
        """What the autopilot would do or answer now, with its reason. It tells nothing that the side does not know."""
        world, question = self.world, self.question
        turn = Turn(world)
        if question:
            return None if question.kind == "dice" else Order(replay.ANSWER, driver.autopilot_answer(turn, question))
        if world.winner:
            return None
        turn.take(world.people[world.actor])
        for order in driver.wishes(turn, turn.actor):
            try:
                if ACTIONS[order.name].obstacle(turn, ACTIONS[order.name].read(turn, order.args)) is None:
                    return order
            except Refused:
                continue
        return driver.PASS

    def _override(self, order: Order) -> list[Event]:
        """Play the step that made the roll again with its new total, and then the later lines that still fit."""
        total, person = ACTIONS[order.name].read(self.preview(), order.args)
        steps: list[Step] = []
        for number, events in islice(self._logs_backwards(), OVERRIDE_REACH):
            steps.insert(0, self.store.step(number))
            rolls = [each for each in events if isinstance(each, Rolled) and (not person or each.who == person.id)]
            if rolls and steps[0].base >= 0:
                break
        else:
            raise Refused("there is no roll to override. To change an initiative, use `order`.")
        roll = rolls[-1]
        overrides = {serial: ruled for step in steps for serial, ruled in step.overrides.items()} | {roll.serial: total}
        outcome = replay.restore(self.store.step(steps[0].base).position, self.library)
        before = codec.unpack_world(outcome.position.settled)
        before.overrides |= overrides
        position: Position = replace(outcome.position, settled=codec.pack_world(before))
        lines = [line for step in steps for line in step.lines]
        kept: list[str] = []
        events = []
        for line in lines:
            try:
                outcome = replay.advance(position, line, self.library)
            except Refused:
                if not kept:
                    raise
                if replay.is_answer(line) and not position.pending:
                    continue  # the new total left nothing to ask
                break
            position = outcome.position
            kept.append(line)
            events += outcome.events
        dropped = len(lines) - len(kept)
        note = f" {counted(dropped, 'later line')} no longer fitted." if dropped else ""
        told = Told("GM overrides {}'s {} with {}.{}", (roll.name, roll.total, total, note), "ruling")
        told.audience, told.round, told.segment = roll.audience, outcome.world.round, outcome.world.segment
        self._keep(steps[0].base, kept, replace(outcome, events=[*events, told]), overrides)
        return [*events, told]


def summary(world: World) -> str:
    if world.winner:
        return f"round {world.round}, {'a draw' if world.winner == DRAW else f'won by {world.winner}'}"
    return f"round {max(1, world.round)}"
