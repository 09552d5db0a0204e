"""Reads one command a line, and replies in lines."""

from collections.abc import Iterable, Iterator
from typing import TextIO

from bridge.plain import guide
from bridge.plain.status import status, turn_line
from rules.actions import commands
from rules.base.events import Event
from rules.base.words import Refused, fold, whole_number
from rules.engine.game import Game
from rules.engine.history import MovedOn

RECAP = 12  # lines of the log
OPEN_QUESTIONS = ("resist", "pursue")  # the others could tell what another side is doing unseen


class Console:
    def __init__(self, game: Game, gm: bool = False) -> None:
        self.game = game
        self.gm = gm

    def opening(self, resumed: bool) -> Iterator[str]:
        view = self.game.view(self.gm)
        yield f"{'Resuming' if resumed else 'Playing'} {view.title}. Type help, status or actions."
        if not resumed:
            yield from (f"  {line}" for line in view.briefing.splitlines() if line.strip())
        yield from self._told(self.game.log(self.gm, RECAP if resumed else None))
        yield from self._prompt()

    def reply(self, line: str) -> list[str]:
        if not line.strip() or line.lstrip().startswith("#"):
            return []
        try:
            return list(self._carry_out(line))
        except MovedOn as news:
            return [f"error: {news}", *self._told(self.game.log(self.gm, RECAP)), *self._prompt()]
        except Refused as refusal:
            return [f"error: {' '.join(str(refusal).splitlines())}"]

    def _carry_out(self, line: str) -> Iterator[str]:
        commands.check_line(line)
        game, view = self.game, self.game.view(self.gm)
        word, rest = [*line.split(None, 1), ""][:2]
        match fold(word), rest.split():
            case "get", [path]:
                yield f"{path} = {game.get(path, self.gm)}"
            case "help" | "?", [] | [_]:
                yield from guide.help_lines(rest.strip(), view.tables, self.gm)
            case "status", []:
                yield from status(view)
                yield from self._question()
            case "actions", [] | [_]:
                yield from self._actions(rest.strip())
            case "suggest", []:
                yield from self._suggestion("Suggestion") or ["There is nothing to suggest."]
            case "log", [] | [_]:
                yield from self._told(game.log(self.gm, whole_number(rest.strip() or "20", 1, 10**6, "the count")))
            case "undo" | "redo" as way, []:
                crossed = game.undo() if way == "undo" else game.redo()
                yield f"{way.capitalize()}ne{f': {crossed}' if self.gm else '.'}"
                yield from self._told(game.latest(self.gm) if way == "redo" else ())
                yield from self._prompt()
            case name, _ if name in guide.OWN_COMMANDS and name != "answer":
                raise Refused(f"that is not how `{name}` is written. {guide.OWN_COMMANDS[name]}")
            case _:
                events = game.submit(line, self.gm, list(guide.OWN_COMMANDS))
                yield from self._told(events)
                yield from self._prompt()

    def _told(self, events: Iterable[Event]) -> Iterator[str]:
        """Indented, so that nobody's words can pass for a reply."""
        return (f"  {line}" for event in events for line in event.text(self.gm).splitlines())

    def _actions(self, target: str) -> Iterator[str]:
        view = self.game.view(self.gm)
        target = target and self.game.id_of(target, self.gm)
        if self.game.question or view.actor is None or not view.knows(view.actor.side):
            yield from self._prompt()
        else:
            yield turn_line(view)
            yield from guide.action_lines(view, view.actor.id, target)

    def _suggestion(self, heading: str) -> list[str]:
        order = self.game.suggestion() if self.game.view(self.gm).knows(self.game.waiting_side) else None
        return [f"{heading}: {order}{f' ({order.why})' if order.why else ''}."] if order else []

    def _question(self) -> Iterator[str]:
        if question := self.game.question:
            ours = self.game.view(self.gm).knows(self.game.waiting_side)
            prompt = question.prompt if ours or question.kind in OPEN_QUESTIONS else "Another side must answer."
            meanings = "; ".join(f"{word}: {meaning}" for word, meaning in question.options.items())
            how = question.how if ours or question.kind != "shots" else "where the extra shots go, or none"
            yield f"? {prompt} Answer with {how}.{f' ({meanings})' if ours and meanings else ''}"

    def _prompt(self) -> Iterator[str]:
        view = self.game.view(self.gm)
        if self.game.question:
            yield from self._question()
            return
        yield turn_line(view)
        if view.actor and view.actor.autopilot:
            yield from self._suggestion("Proposal")
            yield "Type accept to let the autopilot play, or another action in its place."


def converse(console: Console, opening: Iterable[str], lines: Iterable[str], out: TextIO) -> None:
    """Until `quit` or the end of input. Each reply is flushed at once."""
    print(*opening, sep="\n", file=out, flush=True)
    for typed in lines:
        line = typed.strip()
        if fold(line) in ("quit", "exit"):
            return
        if reply := console.reply(line):
            print(*reply, sep="\n", file=out, flush=True)
