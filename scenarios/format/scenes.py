"""The tables of an episode: a scenario whose top holds the party, and whose scenes are scenarios too."""

from typing import Annotated, Any

from rules.state.episodes import LOST, MOST_SCENES, WON
from rules.state.fields import Word
from rules.state.stunts import MOST_STUNTS
from scenarios.format import fields as f
from scenarios.format import sights
from scenarios.format.fields import about, key_of
from scenarios.format.models import ActionModel, ScenarioModel

ENDING = Word("ending", (WON, LOST))


class SceneModel(ScenarioModel):
    """One scene of an episode. With no like, ships or decks it is a scene of talk."""

    title: f.Name = about("Title", "What the table sees. That of its Like by default.", "")
    briefing: f.Prose = about("Text", "What is read out. {ship} and {captain} are names. See the manual for [if].", "")
    actions: dict[f.Id, ActionModel] = about(
        "Choices", "What the players can do, each by its id.", dict, max_length=MOST_STUNTS
    )
    like: f.Name = about("Like", "A scenario to play, with the party in the players' place.", "")
    speaker: f.Name = about("Speaker", "The name under the picture.", "")
    picture: Annotated[str, f.text_read_by(sights.read)] = about(
        "Picture", "A portrait, a place or a ship's picture, by name, or a drawing.", ""
    )
    won: f.Name = about("Won", "The scene that a win leads to. With none, the episode ends.", "")
    lost: f.Name = about("Lost", "The scene that a loss or a draw leads to. With none, the episode ends.", "")
    next: f.Name = about("Next", "The scene that follows, however this one goes.", "")
    ending: Annotated[str, f.one_of(ENDING), f.choice_of(ENDING)] | None = about(
        "Ending", "Its text is read, and the episode ends so."
    )
    ashore: bool = about("Ashore", "The ship is left out, and the whole party is on the deck.", False)


class EpisodeModel(ScenarioModel):
    """A Bridgewatch scenario, or an episode of several scenes."""

    scenes: dict[f.Id, SceneModel] = about(
        "Scenes", "Each by its id. The first opens the episode.", dict, max_length=MOST_SCENES
    )


def is_episode(data: dict[str, Any]) -> bool:
    return any(key_of(key) == "scenes" and value != {} for key, value in data.items())
