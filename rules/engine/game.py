"""A game in play: lines in, events out, with undo. Screens and line mode are thin layers over this."""

from collections.abc import Callable, Iterator, Sequence
from functools import wraps
from itertools import islice
from typing import Concatenate
from warnings import deprecated

from rules.actions import commands, menu, talk
from rules.actions.catalogue import ACTIONS
from rules.base.acts import Act
from rules.base.events import PLAYERS, Deed, Event, Rolled
from rules.base.orders import Order, Station
from rules.base.questions import Question
from rules.base.words import Refused, fold
from rules.engine import clock, codec, driver, overriding, replay, unattended
from rules.engine.chapters import chapters_backwards
from rules.engine.history import MovedOn, Step, Store, logs_backwards
from rules.engine.replay import Outcome
from rules.engine.verdict import result_of
from rules.knowledge.sight import Sight, as_seen
from rules.knowledge.view import View
from rules.play.turn import Turn
from rules.state.episodes import Episode, Scene
from rules.state.library import Library
from rules.state.world import World
from rules.story import paths
from rules.story.offers import with_openings
from rules.story.playbook import Playbook
from rules.story.table import seat_table as seat_table


def _only_when_up_to_date[**P, T](change: Callable[Concatenate[Game, P], T]) -> Callable[Concatenate[Game, P], T]:
    """A change meant for a game that has since moved on is refused, and this window catches up."""

    @wraps(change)
    def guarded(game: Game, /, *args: P.args, **kwargs: P.kwargs) -> T:
        if not (news := game.catch_up()):
            try:
                return change(game, *args, **kwargs)
            except MovedOn as overtaken:
                news = game.catch_up() or str(overtaken)
        raise MovedOn(f"{news} That was not done: see how things stand, and try again.")

    return guarded


class Game:
    def __init__(
        self, store: Store, library: Library | None = None, world: World | None = None, sliced: bool = False
    ) -> None:
        """Go on with the game in a store or, given a world, begin one there. A `sliced` one may be `paused`."""
        self.sliced = sliced
        self.store = store
        origin = codec.pack_world(world) if world else b""
        self._playbook = Playbook(library, lambda: _episode_in(origin or self.store.step(0).origin))
        self.library: Library | None = self._playbook
        if world is None:
            self._now = replay.restore(store.step(store.cursor).position, self.library)
        else:
            outcome = replay.run(origin, [replay.BEGIN], 0, self.library, sliced)
            self._keep(Step(-1, (replay.BEGIN,), outcome.position, outcome.events, origin=origin), outcome)
        if not self._now.world.episode:
            self.library = library

    @property
    @deprecated("It is for tests. Everything else asks `view`, and mypy holds it to that.", category=None)
    def world(self) -> World:
        return self._now.world

    @property
    def scenes(self) -> dict[str, Scene]:
        """The outline of its episode, for the GM."""
        return self._playbook.written.scenes if self._now.world.episode else {}

    @property
    def question(self) -> Question | None:
        return self._now.question

    @property
    def paused(self) -> bool:
        """The last step broke off a long stretch with no player's turn, which `play-on` takes up."""
        return self._now.paused

    def view(self, gm: bool = False, side: str = PLAYERS) -> View:
        return with_openings(View(self._now.world, side, gm), self._now.world)

    def choices(self, view: View) -> Iterator[talk.Choice]:
        """Those of a scene of talk."""
        return talk.offered(self._now.world, view)

    @property
    def turns_played(self) -> int:
        return self._now.world.turns

    def preview(self) -> Turn:
        """What the GM's commands need to list their arguments."""
        return Turn(self._now.world, library=self.library)

    def opening_view(self) -> View:
        """The players', from before the first roll."""
        turn = Turn(codec.unpack_world(self.store.step(0).origin), library=self.library)
        clock.take_places(turn)
        return View(turn.world)

    @property
    def waiting_side(self) -> str:
        """The side of whoever must answer or act now."""
        world = self._now.world
        who = self.question.who if self.question else "" if world.winner else world.actor
        return world.people[who].side if who else ""

    def catch_up(self) -> str:
        """Take in what other windows and programs have done to the save. The result says what, if anything."""
        if found := self.store.catch_up(self._now.position):
            news, position = found
            self._now = replay.restore(position, self.library)
            return news
        return ""

    @_only_when_up_to_date
    def submit(self, line: str, gm: bool = False, also: Sequence[str] = ()) -> list[Event]:
        """Carry out a line, let the autopilot play on, and keep the step. A refusal changes nothing."""
        commands.check_line(line)
        acts = replay.is_answer(line)
        if not acts:
            order = commands.parse(line, [replay.ANSWER, *also])
            action = ACTIONS[order.name]
            if action.station is Station.GM and not gm:
                raise Refused(f"`{action.name}` is for the GM, and this game was opened without --gm.")
            if order.secret and not gm:
                raise Refused(f"`{commands.SECRET}` is for the GM, and this game was opened without --gm.")
            if order.name == "override":
                total, person = action.read(self.preview(), order.args)
                self._keep(*overriding.override(self.store, self.library, total, person.id if person else ""))
                return list(as_seen(self._now.events, gm))
            acts = action.uses_a_character and self.question is None
        try:
            if acts and not gm and self._now.world.roles and not replay.is_answer(line):
                # A step is replayed as the GM would read it, so first see that it needs none of the GM's ids.
                with self.preview().spoken_by("players") as turn:
                    commands.prepare(turn, order)
            lines, outcome = replay.submit(self._now, line.strip(), gm, self.library, self.sliced)
        except Refused:
            if acts and not gm and self.waiting_side not in (PLAYERS, ""):
                raise Refused("that cannot be done now, and the reason is that side's secret.") from None
            raise
        if outcome.events or outcome.position != self._now.position:
            self._keep(Step(self.store.cursor, lines, outcome.position, outcome.events), outcome)
        return list(as_seen(outcome.events, gm))

    def _keep(self, step: Step, outcome: Outcome) -> None:
        self.store.append(step, summary(outcome.world))
        self._now = outcome

    @_only_when_up_to_date
    def undo(self) -> str:
        """Take back the last step. The result is its line, which may hold the GM's secrets."""
        if self.store.cursor == 0:
            raise Refused("there is nothing to undo.")
        return self._go_to(self.store.cursor - 1, self.store.cursor)

    @_only_when_up_to_date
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

    def latest(self, gm: bool = False) -> list[Event]:
        """All that happened in the present step, with the deeds that have no line in the log."""
        return list(as_seen(self.store.log_of(self.store.cursor)[1], gm))

    def record(self, gm: bool = False) -> list[Event]:
        """The same, for the whole game."""
        return [event for _, events in reversed([*logs_backwards(self.store)]) for event in as_seen(events, gm)]

    def scene_record(self, gm: bool = False) -> list[Event]:
        """The same, for the scene being played."""
        return list(as_seen(next(chapters_backwards(self.store)).events, gm))

    def chapters(self, gm: bool = False) -> list[tuple[list[Event], View | None]]:
        """The record of each scene, with how it last stood, unless play went straight through it."""

        def view_at(step: int | None) -> View | None:
            if step is None:
                return None
            return View(replay.restore(self.store.step(step).position, self.library).world, PLAYERS, gm)

        return [(list(as_seen(events, gm)), view_at(step)) for events, step in chapters_backwards(self.store)][::-1]

    def log_backwards(self, gm: bool = False) -> Iterator[Event]:
        """The newest first. Steps are read only as they are reached."""
        return as_seen((each for _, step in logs_backwards(self.store) for each in reversed(step) if each.in_log), gm)

    def log(self, gm: bool = False, last: int | None = None) -> list[Event]:
        return list(islice(self.log_backwards(gm), last))[::-1]

    def get(self, path: str, gm: bool = False) -> str:
        if fold(path) == "question":
            return self.question.kind if self.question else "none"
        if fold(path) == "rolled":
            return paths.shown(self._last_total(gm))
        return paths.read(self._now.world, path, Sight(self._now.world, gm=gm))

    def _last_total(self, gm: bool) -> int | None:
        for event in self.log_backwards(gm):
            match event:
                case Rolled(total=total) | Deed(act=Act.TAKES_BANKED, amount=total):
                    return total
        return None

    def id_of(self, word: str, gm: bool = False) -> str:
        """The ship, person or deck that was meant, of those that the reader knows."""
        return paths.find_owner(self._now.world, word, Sight(self._now.world, gm=gm)).id

    def suggestion(self) -> Order | None:
        """What the autopilot would do or answer now, with its reason. It tells nothing that the side does not know."""
        world, question = self._now.world, self.question
        turn = Turn(world)
        if question:
            return None if question.kind == "dice" else driver.suggested_answer(turn, question)
        if world.winner or world.in_talk:
            return next(unattended.story_wishes(world), None)
        turn.take(world.people[world.actor])
        view = with_openings(View(world, turn.actor.side), world)
        for order in driver.wishes(turn, turn.actor):
            try:
                if not menu.price_order(view, world.actor, order).obstacle:
                    return order
            except Refused:
                continue
        return driver.PASS


def _episode_in(origin: bytes) -> Episode:
    if not (episode := origin and codec.unpack_world(origin).episode):
        raise Refused("this save does not hold the other scenes of its episode.")
    return episode


def summary(world: World) -> str:
    if episode := world.episode:
        return f"scene {max(1, len(episode.path))}{f', {result_of(world.winner)}' if world.is_over else ''}"
    if world.winner:
        return f"round {world.round}, {result_of(world.winner)}"
    return f"round {max(1, world.round)}"
