"""The game as the screens hold it: whose view is shown, which tab is up, and what is being asked."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from itertools import chain, islice
from typing import Any, NamedTuple, Protocol

from bridge.tui.game.layout import Layout, stacked
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.keys import Shortcut
from bridge.tui.kit.prompts import Entry, Menu, Prompt
from bridge.window import LOCKED, News, Window, command_of, held_for_later
from rules.public.game import Action, Contact, Game, Param, View, as_seen
from rules.public.sheets import ACTIVE, Person, Ship, hostile
from rules.public.steps import MovedOn, logs_backwards
from rules.public.words import PLAYERS, Act, Damaged, Deed, Event, Question, Refused, Station, Wounded

NO_PROMPT = Menu("")
ANYBODY = ("", "a player")  # a seat whose player has no name
OVERTAKEN = "the game moved on in another window meanwhile. Choose again to go ahead as things stand, or press Esc."
LONGEST_WAIT = 200  # events that are read back for a player's last turn


class Tell(Protocol):
    def __call__(self, text: str, ink: str = "notice") -> None: ...


class Tab:
    """An instrument, and a prompt that holds its actions."""

    name = ""
    label = ""
    key = ""

    @property
    def ink(self) -> str:
        return self.name

    def arrange(self, canvas: Canvas, prompt_rows: int) -> Layout:
        return stacked(canvas, prompt_rows)

    def map_area(self, canvas: Canvas, session: Session) -> Canvas | None:
        """The part of its instrument that shows a deck, if any does."""
        return None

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


class Step(NamedTuple):
    """One that is saved, and has yet to be played out."""

    before: Session
    events: list[Event]  # as the table saw them


def _hits_us(events: Sequence[Event]) -> bool:
    return any(isinstance(each, Damaged | Wounded) and each.side == PLAYERS for each in events)


class Session:
    view: View
    question: Question | None
    up: str  # who must answer or act now, if they are this view's to play
    ship: Ship | None  # the ship that the instruments show
    fresh: list[Event]  # what the last step added to the log

    def __init__(self, game: Game, tabs: Sequence[Tab], tell: Tell, console: bool = False) -> None:
        self.game, self.tell = game, tell
        self.window = Window(game, self._hear)
        self.console = console  # this window is the GM's own, so its secrets are never put away
        self.tabs = {tab.name: tab for tab in tabs}
        self.tab = self.tabs["gm"] if console else tabs[0]
        self.secrets = console  # the GM has asked to see them
        self.prompts: list[Prompt] = []  # opened over the tab's own
        self.version = 0  # rises whenever what is shown may have changed
        self.steps_taken = 0  # forwards or back
        self.lines_taken = 0
        self.hit = False
        self.heard = False  # the last news was of something that this window may tell of
        self.surprised = False  # another window has changed what the keys do
        self._missed: News | None = None  # what came while the open prompts were being answered
        self.unplayed: Step | None = None
        self._unseen = 0  # of the log's newest lines, in a session that is held
        self.ship = None
        self._targets: dict[str, str] = {}  # by ship
        self.keys_given: dict[tuple[object, ...], str] = {}  # to the rows of lists that grow and shrink
        self._last_tab: dict[str, str] = {}  # by officer
        self._root: Prompt | None = None
        self.look_again()
        self.follow_the_turn()

    # What is shown

    def look_again(self) -> None:
        game = self.game
        side = game.waiting_side or PLAYERS
        if self.tab.name != "gm" and side == PLAYERS:
            self.secrets = self.console
        view = self._view_of(side if self.secrets and self.tab.name != "gm" else PLAYERS)
        self._look_through(view, game.question)
        self.fresh, step = [], game.store.cursor
        while step >= 0 and not self.fresh:  # a step that is all secret must change nothing that is shown
            step, events = game.store.log_of(step)
            self.fresh = [event for event in as_seen(events, view.gm) if event.in_log]
        self.just_begun = step < 0
        self.rebuild_prompt()
        self.version += 1

    def _view_of(self, side: str) -> View:
        return self.game.view(self.secrets, side)

    def _look_through(self, view: View, question: Question | None) -> None:
        self.view, self.question = view, question
        self._memos: dict[object, Any] = {}
        who = question.who if question else view.actor.id if view.actor else ""
        self.up = who if who and view.own_person(who) else ""
        ours = [ship for ship in view.fleet if ship.side == view.side]
        wanted = (view.character(self.up).ship if self.up else "", self.ship.id if self.ship else "")
        self.ship = min(ours, key=lambda s: (s.id != wanted[0], not s.officers, s.id != wanted[1]), default=None)

    def memo[T](self, key: object, make: Callable[[], T]) -> T:
        """Made once for each state that is shown."""
        if key not in self._memos:
            self._memos[key] = make()
        made: T = self._memos[key]
        return made

    def held(self, view: View | None = None) -> Session:
        """A copy that stays as the table sees it now, or as in `view`, while the game moves on."""
        held = copy(self)
        held.prompts, held.unplayed, held._root = [], None, self._root or NO_PROMPT
        if view or self.secrets:
            held.secrets, held._root, held.version = False, NO_PROMPT, -1 - self.version
            held._look_through(view or self.game.view(), None)
            held.tab = self.tabs["captain" if held.ship else "away"]
        return held

    def rewind_log(self, step: Sequence[Event], told: int) -> None:
        """Show only so many events of the newest step."""
        fresh = [event for event in step[:told] if event.in_log]
        unseen = sum(event.in_log for event in step[told:])
        if (fresh, unseen) != (self.fresh, self._unseen):
            self.fresh, self._unseen, self._memos = fresh, unseen, {}

    def log_backwards(self) -> Iterator[Event]:
        return islice(self.game.log_backwards(self.view.gm), self._unseen, None)

    def since_their_turn(self) -> list[Event]:
        """The log from the last action of the player who is up, or else the last step's. The newest is first."""
        return self.memo("since", self._since_their_turn)

    def characters_of_the_player(self) -> set[str]:
        """Of the one who is up."""
        player = self.view.character(self.up).player
        return {each.id for each in self.view.crew if each.id == self.up or each.player == player not in ANYBODY}

    def _since_their_turn(self) -> list[Event]:
        view, since = self.view, list[Event]()
        if self._unseen or not self.up or view.gm or self.question:
            return self.fresh[::-1]
        theirs = self.characters_of_the_player()
        steps = (reversed(events) for _, events in logs_backwards(self.game.store))
        for event in islice(as_seen(chain.from_iterable(steps), gm=False), LONGEST_WAIT):
            if isinstance(event, Deed) and event.act is Act.TURN and event.who and event.who.id in theirs:
                break
            if event.in_log:
                since.append(event)
        return since

    @property
    def scene(self) -> int:
        """How many scenes of an episode have been played, with this one."""
        return len(episode.path) if (episode := self.view.world.episode) else 0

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
            self.secrets = self.console
        self.tab = self.tabs[name]
        self.look_again()

    def post_of(self, person: Person) -> str:
        """The name of the tab at which they take their turn."""
        if person.deck or not person.stations:
            return "away"
        last = self._last_tab.get(person.id, "")
        return last if last in person.stations else person.stations[0]

    def follow_the_turn(self) -> None:
        if self.tab.name == "gm" and self.secrets:
            return
        person = self.view.own_person(self.up) if self.up else None
        if self.console and not (person and person.side != PLAYERS):
            self.tab = self.tabs["gm"]
        elif self.view.world.in_talk:
            self.tab = self.tabs["talk"]
        elif self.view.winner and not self.game.question:
            self.tab = self.tabs["debrief"]
        elif person:
            self.tab = self.tabs[self.post_of(person)]
        elif self.tab.name in ("debrief", "gm", "talk") or not self.ship:
            self.tab = self.tabs["captain" if self.ship else "away"]
        self.look_again()

    def open_secrets(self, gm_tab: bool) -> None:
        """On the GM's own tab, or at the station of an enemy whom the GM plays."""
        self.refuse_if_locked()
        self.tab, self.secrets = self.tabs["gm" if gm_tab else "captain"], True
        self.look_again()
        self.follow_the_turn()

    def take_the_turn(self) -> None:
        """From the GM's tab, go to the controls of whoever is up."""
        self.tab = self.tabs[self.post_of(self.view.world.people[self.up])]
        self.look_again()

    def refuse_if_locked(self) -> None:
        if not self.console and self.window.table_locked:
            raise Refused(LOCKED)

    def close_secrets(self) -> None:
        self.secrets = self.console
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
        if not self.prompts:
            self._missed = None
        self.prompts.append(prompt)

    def rebuild_prompt(self) -> None:
        self.prompts, self._root, self._missed = [], None, None

    @property
    def typing(self) -> bool:
        prompt = self.prompt
        return isinstance(prompt, Entry) and bool(self.prompts or prompt.line.text)

    # What other windows do

    def poll(self) -> bool:
        """Whether anything that this window shows has changed."""
        version = self.version
        self.window.poll(self.secrets)
        if self.secrets and not self.console and self.window.table_locked:
            self.close_secrets()
        return self.version != version

    def _hear(self, news: News) -> None:
        old, now = self.view, self._view_of(self.view.side)
        same_state = (old.world, old.objectives, old.openings) == (now.world, now.objectives, now.openings)
        if not news.shows and (same_state or (self.prompts and not self.secrets)):
            return  # even closing a menu would tell that the GM had done something
        root, missed = self._root, self._missed if self.prompts else None
        kept = self._worth_keeping(news, same_state)
        self.heard = news.shows
        self.surprised = news.new_turn or news.rewound or len(kept) < len(self.prompts)
        if news.events and not (self.secrets or self.prompts or self.typing):
            before, earlier = self.unplayed or (self.held(), [])
            self.unplayed = Step(before, [*earlier, *news.events])
        self.hit = _hits_us(news.events)
        self.steps_taken += news.new_turn
        self.look_again()
        if news.new_turn:
            self.follow_the_turn()
        elif self.question and self.tab.name != "gm" and isinstance(root, Entry | Menu):
            self._root = root
        if (not news.new_turn or self.tab.name == "gm") and isinstance(root, Menu) and isinstance(self.prompt, Menu):
            self.prompt.point_at(root.current)
        self.prompts, self._missed = kept, missed.then(news) if missed else news

    def _worth_keeping(self, news: News, same_state: bool) -> list[Prompt]:
        """Whatever is being typed stays, and so does a ruling. A menu of odds that have changed does not."""
        if self.tab.name == "gm" and self.secrets:
            return self.prompts
        if self.typing:
            return [self.prompt] if news.new_turn else self.prompts
        menus = [each for each in self.prompts if isinstance(each, Menu)]
        priced = any(row.chance is not None for each in menus for row in each.rows)
        holds = len(menus) == len(self.prompts) and not news.new_turn and (same_state or not priced)
        return self.prompts if holds else []

    # What is done

    def submit(self, line: str) -> bool:
        """Whether the game took the line. If it did not, the reason is shown and the prompt stays."""
        who = self.up
        named = command_of(line)
        if named and named.station is Station.GM and not self.secrets:
            self.tell(f"`{named.name}` is a ruling: open the GM's screen first, with Ctrl+G or 8.", "bad")
            return False
        if named and not named.uses_a_character and self.secrets and self.game.question:
            line = held_for_later(line)
        missed, self._missed = self._missed, None
        if missed and self.prompts and missed.spoils(line):
            self.tell(OVERTAKEN, "bad")
            return False
        before, earlier = self.unplayed or (self.held(), [])
        try:
            events = self.window.submit(line, self.secrets)
        except Refused as refusal:
            self._refused(refusal)
            return False
        self.lines_taken += 1
        before, earlier = self.unplayed or (before, earlier)  # another window's step may have come first
        self.unplayed = Step(before, [*earlier, *(self.game.latest() if self.secrets and events else events)])
        self._last_tab[who] = self.tab.name
        self.hit = _hits_us(events)
        self._moved()
        return True

    def undo(self, redo: bool = False) -> None:
        try:
            crossed = self.window.undo(self.secrets, redo)
        except Refused as refusal:
            self._refused(refusal)
            return
        self._moved()
        told = f"{'Redone' if redo else 'Undone'}{f': {crossed}' * self.secrets}."
        self.tell(told if redo else f"{told} + redoes it.")

    def _refused(self, refusal: Refused) -> None:
        if isinstance(refusal, MovedOn):
            typed = [self.prompt] if self.typing else []
            self._moved()
            self.prompts = typed
        self.tell(str(refusal), "bad")

    def _moved(self) -> None:
        self.steps_taken += 1
        self.look_again()
        if (own := self.ship) and (target := self.target) and not hostile(own.side, target.side):
            self._targets.pop(own.id, None)  # or the next player's Enter could fire on a friend
        self.follow_the_turn()
