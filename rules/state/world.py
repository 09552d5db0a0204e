"""The whole state of a game. Its parts refer to each other by id, so it saves as plain data."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from rules.base.events import NEUTRAL, PLAYERS
from rules.base.words import fold
from rules.state import fields as f
from rules.state.decks import Deck
from rules.state.difficulty import Difficulty
from rules.state.effects import NamedEffect
from rules.state.episodes import Episode
from rules.state.fields import sheet
from rules.state.gambits import READ, Commitment
from rules.state.memory import Memory
from rules.state.order import TurnOrder
from rules.state.party import Party
from rules.state.people import Person, Weapon
from rules.state.ships import Countdown, Effect, Reading, Ship
from rules.state.story import Story
from rules.state.stunts import Stunt
from rules.state.tables import Tables

type Voice = Literal["players", "gm", "story"]  # whose word is being read

DRAW = "draw"
MOST_SHIPS = 100
MOST_PEOPLE = 500
MOST_DECKS = 100
# Words that commands and `get` give a meaning, and that therefore cannot be ids.
RESERVED = ("off", "no", "none", "unknown")
EXTRAS = ("restore", "target", "hail", READ, "brace", "aim", "pin")
EXTRA = f.Word("extra action", EXTRAS)


@dataclass(slots=True)
class World:
    title: Annotated[str, sheet("Title", "The file's name by default.", f.NAME)] = ""
    briefing: Annotated[str, sheet("Briefing", "What the players read as the game begins.", f.PROSE, path=None)] = ""
    seed: int = 0
    at_warp: Annotated[bool, sheet("At warp", "Only torpedoes work, and a chase compares warp speeds.")] = False
    calm: Annotated[bool, sheet("Calm", "It starts outside initiative, and goes on when a fight is won.")] = False
    extras: Annotated[list[str], sheet("Extras", "Added actions that are on.", f.Many(EXTRA, distinct=True))] = field(
        default_factory=list
    )
    opening_range: int = 2
    tables: Tables = field(default_factory=Tables)
    ships: dict[str, Ship] = field(default_factory=dict)
    people: dict[str, Person] = field(default_factory=dict)
    decks: dict[str, Deck] = field(default_factory=dict)
    weapons: dict[str, Weapon] = field(default_factory=dict)
    start: dict[str, str] = field(default_factory=dict)  # paths to set as the game begins
    story: Story = field(default_factory=Story)
    actions: dict[str, Stunt] = field(default_factory=dict)  # the scenario's own
    party: Party = field(default_factory=Party)
    episode: Episode | None = None
    roles: dict[str, str] = field(default_factory=dict)  # a file's id, folded, and the id of whoever fills it
    call_signs: bool = True  # they are given to added ships

    round: int = 0
    segment: int = 0
    segment_spent: bool = True
    bridge_order: TurnOrder = field(default_factory=TurnOrder)
    ground_order: TurnOrder = field(default_factory=TurnOrder)
    on_ground: bool = False  # the ships have had their round, and the decks are having theirs
    interlude: bool = False  # the GM has given a turn in the other part of the round, and this one then goes on
    actor: str = ""
    turns: int = 0
    countdowns: list[Countdown] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    named_effects: list[NamedEffect] = field(default_factory=list)
    tries: dict[str, int] = field(default_factory=dict)  # made so far, of each action that has only so many
    commitment: Commitment | None = None
    intel: dict[str, dict[str, dict[str, Reading]]] = field(default_factory=dict)  # side, ship, item
    memory: dict[str, Memory] = field(default_factory=dict)  # by side

    started_calm: bool = False  # so calm returns after a fight, and holding the field does not end the game
    chosen: str = ""  # who acts in calm
    fight_until: int = 0  # the last round of a fight that was called with no enemy to face
    calm_moves: int = 0  # that the autopilot has made in calm since this round began

    between_ships: bool = False
    unattended_rounds: int = 0
    winner: str = ""
    called: bool = False  # the end was declared, so it does not depend on who holds the field

    place: int = 0  # with the seed and `drawn`, this fixes the next automatic die
    drawn: int = 0
    checks: int = 0
    queued: list[int] = field(default_factory=list)
    modifier: int = 0
    overrides: dict[int, int] = field(default_factory=dict)  # the GM's total for a check, by its serial

    table_dice: bool = False  # for those who join later
    autopilot_sides: str = "enemies"
    difficulty: Difficulty | None = None  # what the table asked to have the enemy fitted to
    proposals: bool = False
    notes: list[str] = field(default_factory=list)

    def meant(self, word: str, voice: Voice) -> str:
        """The id for a word. A story knows every role, the GM those that are call signs, and the players none."""
        id = self.roles.get(fold(word), word)
        return id if voice == "story" or (voice == "gm" and id not in self.party.brought) else word

    def memory_of(self, side: str) -> Memory:
        return self.memory.get(side) or self.memory.setdefault(side, Memory())

    def take_segment(self) -> None:
        """The present one, if nobody has used it."""
        if self.segment_spent:
            self.segment += 1
            self.segment_spent = False

    def billing(self, person: Person) -> str:
        """A name for the log. Another side's officer is known by their ship as well."""
        if person.side == PLAYERS or not person.ship or person.deck:
            return person.name
        return f"{person.name} ({self.ships[person.ship].name})"

    @property
    def is_over(self) -> bool:
        """The whole game, where a decided scene may lead on."""
        return bool(self.winner) and not (self.episode and self.episode.now.onward(self.winner))

    @property
    def in_talk(self) -> bool:
        return self.calm and self.episode is not None and self.episode.now.talk

    @property
    def sides(self) -> list[str]:
        sides = [ship.side for ship in self.ships.values()] + [each.side for each in self.people.values()]
        return list(dict.fromkeys(sides))


def hostile(side: str, other: str) -> bool:
    return side != other and side != NEUTRAL and other != NEUTRAL
