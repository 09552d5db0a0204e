"""What a campaign's file holds. A new field needs a default, and any other change a new format and its upgrade."""

from dataclasses import dataclass, field
from typing import Literal

from bridge.campaigns.folder import FORMAT, Card
from bridge.export.story import Passage
from rules.public.sheets import Member, Party

type Outcome = Literal["", "won", "lost", "drawn"]

SHIP = "(ship)"  # who took an advance, where it is no member's id


@dataclass(slots=True)
class Service:
    """What one character did in one episode."""

    checks: int = 0
    passed: int = 0
    dealt: int = 0
    mended: int = 0
    wounds: int = 0
    moment: str = ""


@dataclass(slots=True)
class Advance:
    who: str
    id: str
    name: str


@dataclass(slots=True)
class Chapter:
    """One game. Until it is `closed` its save is the truth, and all from `outcome` on is read from that."""

    scenario: str
    title: str
    save: str
    game: str  # the stamp of the save's first revision, by which it is known under any name
    before: Party
    closed: bool = False
    advances: list[Advance] = field(default_factory=list)  # taken after it
    outcome: Outcome = ""
    previously: str = ""
    story: list[Passage] = field(default_factory=list)
    service: dict[str, Service] = field(default_factory=dict)
    met: list[Member] = field(default_factory=list)  # those who might join

    @property
    def under_way(self) -> bool:
        return not (self.closed or self.outcome)

    @property
    def result(self) -> str:
        return self.outcome or ("left unfinished" if self.closed else "under way")


@dataclass(slots=True, kw_only=True)
class Campaign:
    format: int = FORMAT
    name: str
    card: Card = field(default_factory=Card)
    party: Party = field(default_factory=Party)
    chapters: list[Chapter] = field(default_factory=list)

    @property
    def last(self) -> Chapter | None:
        return self.chapters[-1] if self.chapters else None

    @property
    def under_way(self) -> Chapter | None:
        return self.last if self.last and self.last.under_way else None

    def place_of(self, scenario: str) -> int | None:
        """Where it was last played."""
        return max((place for place, each in enumerate(self.chapters) if each.scenario == scenario), default=None)
