"""Reads one command a line, and replies in lines."""

from collections.abc import Iterable, Iterator
from time import monotonic

from bridge import voices
from bridge.plain import guide, scenes
from bridge.plain.status import status, turn_line
from bridge.window import News, Window, is_move
from rules.public.game import Game, commands
from rules.public.steps import MovedOn
from rules.public.words import Event, Refused, fold, match, whole_number

RECAP = 12  # lines of the log
OPEN_QUESTIONS = ("resist", "pursue")  # the others could tell what another side is doing unseen


class Console:
    def __init__(self, game: Game, gm: bool = False) -> None:
        self.game = game
        self.gm = gm
        self.window = Window(game, self._hear)
        self._heard: list[str] = []  # of other windows, and not yet printed
        self._turn_passed_at = float("-inf")

    def news(self) -> list[str]:
        """What other windows have done since the last reply."""
        if self.window.poll(self.gm) and self._heard:
            self._heard += self._prompt()
        if sequel := self.window.next_game():
            join = f'bridgewatch resume "{sequel}" --plain{" --gm" if self.gm else ""}'
            self._heard.append(f"Another window has begun the next game. To join it, quit and run: {join}")
        heard, self._heard = self._heard, []
        return heard

    def _hear(self, news: News) -> None:
        if news.rewound:
            self._heard += ["Another window took something back. The log now ends:", *self._recap()]
        self._heard += self._told(each for each in news.events if each.in_log)
        if news.new_turn:
            self._turn_passed_at = monotonic()
            self._heard = self._heard or ["The turn has moved on."]

    def comes_too_soon(self, line: str, reading_time: float) -> bool:
        """It is a move, and was typed for the turn that another window has only just ended."""
        recent = monotonic() - self._turn_passed_at < reading_time
        return recent and is_move(line)

    def _recap(self) -> Iterator[str]:
        return self._told(self.game.log(self.gm, RECAP))

    def opening(self, resumed: bool) -> Iterator[str]:
        view = self.game.view(self.gm)
        yield f"{'Resuming' if resumed else 'Playing'} {view.title}. Type help, status or actions."
        if resumed == bool(view.world.episode):  # a new scene's text is in the log
            yield from (f"  {line}" for line in view.briefing.splitlines() if line.strip())
        yield from self._told(self.game.log(self.gm, RECAP if resumed else None))
        yield from self._prompt()

    def reply(self, line: str) -> list[str]:
        if not line.strip() or line.lstrip().startswith("#"):
            return []
        try:
            reply = list(self._carry_out(line))
            return [*self._heard, *reply]
        except MovedOn as news:
            return [f"error: {news}", *self._recap(), *self._prompt()]
        except Refused as refusal:
            return [*self._heard, f"error: {' '.join(str(refusal).splitlines())}"]
        finally:
            self._heard = []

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
            case "voices", [way] if fold(way) in ("on", "off"):
                yield voices.switch(fold(way) == "on")
            case "scenes", []:
                yield from scenes.outline(game, self.gm)
            case "suggest", []:
                yield from self._suggestion("Suggestion") or ["There is nothing to suggest."]
            case "log", [] | [_]:
                yield from self._told(game.log(self.gm, whole_number(rest.strip() or "20", 1, 10**6, "the count")))
            case "undo" | "redo" as way, []:
                crossed = self.window.undo(self.gm, redo=way == "redo")
                yield f"{way.capitalize()}ne{f': {crossed}' if self.gm else '.'}"
                yield from self._told(game.latest(self.gm) if way == "redo" else ())
                yield from self._prompt()
            case "lock-table", [state]:
                yield self._lock_table(state)
            case name, _ if name in guide.OWN_COMMANDS and name != "answer":
                raise Refused(f"that is not how `{name}` is written. {guide.OWN_COMMANDS[name]}")
            case _:
                events = self.window.submit(line, self.gm, list(guide.OWN_COMMANDS))
                yield from self._told(events)
                yield from self._prompt()

    def _lock_table(self, state: str) -> str:
        if not self.gm:
            raise Refused("`lock-table` is for the GM, and this game was opened without --gm.")
        self.window.lock_table(locked := match(state, ("on", "off"), "setting") == "on")
        return f"The table's windows are {'locked' if locked else 'unlocked'}."

    def _told(self, events: Iterable[Event]) -> Iterator[str]:
        """Indented, so that nobody's words can pass for a reply."""
        view = self.game.view(self.gm)
        for event in events:
            remarks = voices.remarks(event, view)
            yield from (f"    {remark}" for remark in remarks if remark.parting)
            yield from (f"  {line}" for line in event.text(self.gm).splitlines())
            yield from (f"    {remark}" for remark in remarks if not remark.parting)

    def _actions(self, target: str) -> Iterator[str]:
        view = self.game.view(self.gm)
        target = target and self.game.id_of(target, self.gm)
        if self.game.question or view.world.in_talk or view.actor is None or not view.knows(view.actor.side):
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
        if self.game.paused:
            yield f"Round {view.round}: the fight runs on. Ctrl+C stops it."
            return
        if choices := list(scenes.prompt(self.game, view)):
            yield from choices
            return
        yield turn_line(view)
        if view.actor and view.actor.autopilot:
            yield from self._suggestion("Proposal")
            yield "Type accept to let the autopilot play, or another action in its place."
