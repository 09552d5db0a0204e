"""One of the windows on a game: what the others have done meanwhile, and which of its own lines still stand."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bridge.saves.errors import SaveError
from bridge.saves.store import Save
from rules.public.game import ACTIONS, Action, Game, as_seen, commands, replay
from rules.public.steps import MovedOn, logs_backwards
from rules.public.words import Event, Refused

POLL = 0.025  # seconds between looks at the save
READING_TIME = 0.5  # seconds in which nobody can have seen a new turn and chosen a move for it
# These name a roll, a countdown or an effect by its place, which another window's step may have given to another.
BY_PLACE = ("override", "countdown", "lift")
LOCKED = "the GM has locked this window. Only the console unlocks it: `bridgewatch resume --gm`, then Ctrl+L."


class News(NamedTuple):
    """What other windows did, as far as this one's reader may know. A secret step is news of nothing."""

    events: list[Event]
    rewound: bool  # something that the reader had seen was undone or overridden, so `events` is empty
    new_turn: bool  # whoever must act or answer, or what they are asked, has changed

    @property
    def shows(self) -> bool:
        return bool(self.events) or self.rewound or self.new_turn

    def then(self, later: News) -> News:
        return News(self.events + later.events, self.rewound or later.rewound, self.new_turn or later.new_turn)

    def spoils(self, line: str) -> bool:
        """Whether a line that was chosen before this news may now mean something else."""
        if is_ruling(line):
            return commands.parse(line).name in BY_PLACE
        if replay.is_answer(line):  # the same question can come twice running
            return self.shows
        return self.rewound or self.new_turn


class Bookmark(NamedTuple):
    step: int  # the last in which the reader saw anything
    events: list[Event]
    turn: tuple[object, ...]


def command_of(line: str) -> Action | None:
    with suppress(Refused):
        return ACTIONS[commands.parse(line).name]
    return None


def is_move(line: str) -> bool:
    """A line for whoever must act or answer now."""
    action = command_of(line)
    return replay.is_answer(line) or bool(action and (action.uses_a_character or action.name == replay.ACCEPT))


def is_ruling(line: str) -> bool:
    """A command that is nobody's move, and so means the same whoever is up."""
    return command_of(line) is not None and not is_move(line)


def held_for_later(line: str) -> str:
    return line if commands.parse(line).later else f"{commands.LATER} {line}"


class Window:
    def __init__(self, game: Game, hear: Callable[[News], object]) -> None:
        """`hear` is called once the game has caught up with other windows."""
        self.game, self._hear = game, hear
        self._save = game.store if isinstance(game.store, Save) else None
        self._asked_elsewhere: object = None
        self._known_sequel = self._save.sequel if self._save else None

    @property
    def shared(self) -> bool:
        """Another window can open this game."""
        return self._save is not None

    @property
    def table_locked(self) -> bool:
        return self._save is not None and self._save.table_locked

    def lock_table(self, locked: bool) -> None:
        if self._save is None:
            raise Refused("this game is not saved, so it has no other window.")
        self._save.lock_table(locked)

    def next_game(self) -> Path | None:
        """The save of a game that another window has just begun after this one. Each is reported once."""
        sequel = self._save.sequel if self._save else None
        if sequel in (None, self._known_sequel):
            return None
        self._known_sequel = sequel
        return sequel

    def poll(self, gm: bool) -> bool:
        """Whether other windows have done anything. A save that cannot be read is reported by the next step."""
        with suppress(SaveError):
            if self._save and self._save.has_news:
                bookmark = self._bookmark(gm)
                self.game.catch_up()
                self._hear_since(bookmark, gm)
                return True
        return False

    def submit(self, line: str, gm: bool, also: Sequence[str] = ()) -> list[Event]:
        """As `Game.submit`, but a line that another window has overtaken is refused only if it no longer fits."""
        while self._save:
            try:
                bookmark, rescues = self._bookmark(gm), self._save.rescues
            except SaveError:  # the step itself rescues a game whose file was overwritten
                break
            question = self.game.question
            waits = gm and question and question == self._asked_elsewhere and is_ruling(line)
            try:
                return self.game.submit(held_for_later(line) if waits else line, gm, also)
            except MovedOn:
                if self._save.rescues != rescues or self._hear_since(bookmark, gm).spoils(line):
                    raise
        return self.game.submit(line, gm, also)

    def undo(self, gm: bool, redo: bool = False) -> str:
        """A locked table undoes nothing at all, or the refusal would tell which steps are the GM's secrets."""
        if not gm and self.table_locked:
            raise Refused("the GM has locked this window, so ask them to undo or redo.")
        return self.game.redo() if redo else self.game.undo()

    def _turn(self, gm: bool) -> tuple[object, ...]:
        world, question = self.game.view(gm=True).world, self.game.question
        if not gm and self.game.view().actor is None and not question:  # one unseen turn looks like the next
            return (world.winner,)
        return world.winner, world.turns, world.actor, question and (question.who, question.prompt)

    def _bookmark(self, gm: bool) -> Bookmark:
        steps = ((number, list(as_seen(events, gm))) for number, events in logs_backwards(self.game.store))
        return Bookmark(*next((step for step in steps if step[1]), (-1, [])), self._turn(gm))

    def _hear_since(self, bookmark: Bookmark, gm: bool) -> News:
        added: list[Event] = []
        rewound = bookmark.step >= 0
        for number, events in logs_backwards(self.game.store):
            seen = list(as_seen(events, gm))
            if number <= bookmark.step:
                rewound = (number, seen) != (bookmark.step, bookmark.events)
                break
            added[:0] = seen
        self._asked_elsewhere = self.game.question
        self._hear(news := News([] if rewound else added, rewound, self._turn(gm) != bookmark.turn))
        return news
