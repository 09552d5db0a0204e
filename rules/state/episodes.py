"""Where a game stands in its episode. The scene being played is the world itself."""

from dataclasses import dataclass, field

from rules.base.events import PLAYERS
from rules.state.story import Conditions

MOST_SCENES = 100
WON, LOST, NEXT = "won", "lost", "next"
DETOUR = "(detour)"  # the id of a fight that the GM dropped in
SOMEWHERE = "(somewhere)"  # where a decided scene leads, as the players know it


@dataclass(slots=True)
class Paragraph:
    text: str
    when: Conditions = field(default_factory=list)


@dataclass(slots=True)
class Scene:
    id: str
    title: str = ""
    talk: bool = False
    speaker: str = ""
    picture: str = ""
    choices: list[str] = field(default_factory=list)  # the ids of its own actions
    won: str = ""
    lost: str = ""
    next: str = ""
    ending: str = ""
    note: str = ""
    paragraphs: list[Paragraph] = field(default_factory=list)
    leads: list[tuple[str, str]] = field(default_factory=list)  # each way out in words, and the scene that it leads to

    def onward(self, winner: str) -> str:
        """The scene that `continue` would go to now, if any."""
        if not winner:
            return self.next if self.talk else ""
        return (self.won if winner == PLAYERS else self.lost) or self.next


@dataclass(slots=True)
class Episode:
    title: str
    now: Scene
    ids: list[str] = field(default_factory=list)  # of all its scenes
    path: list[str] = field(default_factory=list)  # of those that have been played, up to this one
    volunteer: str = ""  # whom `as` has named to take this scene's choices
    unattended: int = 0  # choices that the autopilot has made, with nobody at the table
    without_extras: bool = False  # the table plays the rules as written, in every scene
    waiting: str = ""  # during a detour, the world to come back to, packed
    # Only a game's origin holds these two, so that no later step repeats them.
    scenes: dict[str, Scene] = field(default_factory=dict)
    worlds: dict[str, str] = field(default_factory=dict)  # packed, each before it has begun

    @property
    def scene(self) -> str:
        return self.now.id

    def as_the_players_know_it(self, winner: str) -> Episode:
        now, onward = self.now, SOMEWHERE if self.now.onward(winner) else ""
        seen = Scene(now.id, now.title, now.talk, now.speaker, now.picture, next=onward, ending=now.ending)
        return Episode(self.title, seen, path=self.path, volunteer=self.volunteer)
