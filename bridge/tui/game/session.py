"""The game as the screens hold it: whose view is shown, which tab is up, and what is being asked."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.keys import Shortcut
from bridge.tui.kit.prompts import Prompt
from rules.actions.catalogue import ACTIONS
from rules.actions.commands import LATER
from rules.base.events import PLAYERS, Damaged, Event, Wounded
from rules.base.orders import Station
from rules.base.words import Refused, fold
from rules.engine.game import Game
from rules.engine.history import MovedOn
from rules.knowledge.sight import as_seen
from rules.knowledge.view import Contact, View
from rules.play.action import Action, Param
from rules.state.ships import ACTIVE, Ship
from rules.state.world import hostile


class Tell(Protocol):
    def __call__(self, text: str, ink: str = "notice") -> None: ...


class Layout(NamedTuple):
    instrument: Canvas
    prompt: Canvas
    log: Canvas


class Tab:
    """An instrument, and a prompt that holds its actions."""

    name = ""
    label = ""
    key = ""

    @property
    def ink(self) -> str:
        return self.name

    def arrange(self, canvas: Canvas, prompt_rows: int) -> Layout:
        """The instrument keeps its size from turn to turn, and the log takes what the prompt leaves."""
        height = canvas.height
        top = 0 if height < 13 else max(8, height * 48 // 100) if height >= 20 else height - 9
        top = 8 if 20 <= height < 24 else top
        prompt = min(prompt_rows + 2, max(height - top - max(5, height // 4), min(5, height - top - 2)))
        return Layout(canvas.part(height=top), canvas.part(y=top, height=prompt), canvas.part(y=top + prompt))

    def draw(self, canvas: Canvas, session: Session, flash: bool) -> None:
        raise NotImplementedError

    def root_prompt(self, session: Session) -> Prompt:
        """What the prompt panel holds until something is opened over it."""
        raise NotImplementedError

    def argument_prompt(self, session: Session, action: Action, words: Sequence[str], param: Param) -> Prompt | None:
        """A tab may ask for an argument in a way of its own, and then hand it to `orders.gather`."""
        return None

    def shortcuts(self, session: Session) -> list[Shortcut]:
        """They come after the prompt's, and before the screen's."""
        return []


class Session:
    view: View
    ship: Ship | None  # the ship that the instruments show
    fresh: list[Event]  # what the last step added to the log

    def __init__(self, game: Game, tabs: Sequence[Tab], tell: Tell) -> None:
        self.game, self.tell = game, tell
        self.tabs = {tab.name: tab for tab in tabs}
        self.tab = tabs[0]
        self.secrets = False  # the GM has asked to see them
        self.prompts: list[Prompt] = []  # opened over the tab's own
        self.version = 0  # rises whenever what is shown may have changed
        self.steps_taken = 0  # forwards or back
        self.lines_taken = 0
        self.hit = False
        self.ship = None
        self._targets: dict[str, str] = {}  # by ship
        self._last_tab: dict[str, str] = {}  # by officer
        self._root: Prompt | None = None
        self.look_again()
        self.follow_the_turn()

    # What is shown

    def look_again(self) -> None:
        game = self.game
        side = game.waiting_side or PLAYERS
        if self.tab.name != "gm" and side == PLAYERS:
            self.secrets = False
        self.view = view = View(game.world, side if self.secrets else PLAYERS, self.secrets)
        self.fresh, step = [], game.store.cursor
        while step >= 0 and not self.fresh:  # a step that is all secret must change nothing that is shown
            step, events = game.store.log_of(step)
            self.fresh = [event for event in as_seen(events, view.gm) if event.in_log]
        self.just_begun = step < 0
        ours = [ship for ship in view.fleet if ship.side == view.side]
        wanted = (view.character(self.up).ship if self.up else "", self.ship.id if self.ship else "")
        self.ship = min(ours, key=lambda s: (s.id != wanted[0], not s.officers, s.id != wanted[1]), default=None)
        self.rebuild_prompt()
        self.version += 1

    @property
    def up(self) -> str:
        """Who must answer or act now, if they are this view's to play."""
        question, view = self.game.question, self.view
        who = question.who if question else view.actor.id if view.actor else ""
        return who if who and view.own_person(who) else ""

    @property
    def others(self) -> list[Contact]:
        """The other ships in the fight, with the most pressing first."""
        own = self.ship
        if own is None:
            return []
        ships = [each for each in self.view.contacts if each.id != own.id and each.status == ACTIVE]
        return sorted(ships, key=lambda each: (not hostile(own.side, each.side), not each.officers))

    @property
    def target(self) -> Contact | None:
        others = self.others
        chosen = self._targets.get(self.ship.id) if self.ship else ""
        return next((each for each in others if each.id == chosen), others[0] if others else None)

    def aim_at(self, ship: str) -> None:
        if self.ship:
            self._targets[self.ship.id] = ship
            self.rebuild_prompt()

    def next_target(self, step: int) -> None:
        ids = [each.id for each in self.others]
        if self.target:
            self.aim_at(ids[(ids.index(self.target.id) + step) % len(ids)])

    def show_tab(self, name: str) -> None:
        """Leaving the GM's tab puts the secrets away."""
        if self.tab.name == "gm":
            self.secrets = False
        self.tab = self.tabs[name]
        self.look_again()

    def follow_the_turn(self) -> None:
        if self.tab.name == "gm" and self.secrets:
            return
        person = self.view.own_person(self.up) if self.up else None
        if self.view.winner and not self.game.question:
            self.tab = self.tabs["debrief"]
        elif person and (person.deck or not person.stations):
            self.tab = self.tabs["away"]
        elif person:
            last = self._last_tab.get(person.id, "")
            self.tab = self.tabs[last if last in person.stations else person.stations[0]]
        elif self.tab.name in ("debrief", "gm") or not self.ship:
            self.tab = self.tabs["captain" if self.ship else "away"]
        self.look_again()

    def open_secrets(self, gm_tab: bool) -> None:
        """On the GM's own tab, or at the station of an enemy whom the GM plays."""
        self.tab, self.secrets = self.tabs["gm" if gm_tab else "captain"], True
        self.look_again()
        self.follow_the_turn()

    def close_secrets(self) -> None:
        self.secrets = False
        self.look_again()
        self.follow_the_turn()

    # What is asked

    @property
    def prompt(self) -> Prompt:
        if self.prompts:
            return self.prompts[-1]
        if self._root is None:
            self._root = self.tab.root_prompt(self)
        return self._root

    def ask(self, prompt: Prompt) -> None:
        self.prompts.append(prompt)

    def rebuild_prompt(self) -> None:
        self.prompts, self._root = [], None

    # What is done

    def submit(self, line: str) -> bool:
        """Whether the game took the line. If it did not, the reason is shown and the prompt stays."""
        who = self.up
        named = ACTIONS.get(fold(line.strip().partition(" ")[0]))
        if named and named.station is Station.GM and not self.secrets:
            self.tell(f"`{named.name}` is a ruling: open the GM's screen first, with Ctrl+G or 8.", "bad")
            return False
        if named and not named.uses_a_character and self.secrets and self.game.question:
            line = f"{LATER} {line}"
        try:
            events = self.game.submit(line, self.secrets)
        except Refused as refusal:
            self._refused(refusal)
            return False
        self.lines_taken += 1
        self._last_tab[who] = self.tab.name
        self.hit = any(isinstance(each, Damaged | Wounded) and each.side == PLAYERS for each in events)
        self._moved()
        return True

    def undo(self, redo: bool = False) -> None:
        try:
            crossed = self.game.redo() if redo else self.game.undo()
        except Refused as refusal:
            self._refused(refusal)
            return
        self._moved()
        told = f"{'Redone' if redo else 'Undone'}{f': {crossed}' * self.secrets}."
        self.tell(told if redo else f"{told} + redoes it.")

    def _refused(self, refusal: Refused) -> None:
        if isinstance(refusal, MovedOn):
            self._moved()
        self.tell(str(refusal), "bad")

    def _moved(self) -> None:
        self.steps_taken += 1
        self.look_again()
        self.follow_the_turn()
