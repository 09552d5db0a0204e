"""The text of a scene, as it reads for this party and what they have done."""

from dataclasses import replace

from rules.base.events import PLAYERS, SceneBegan
from rules.base.orders import BRIDGE_STATIONS, Station
from rules.base.words import fold
from rules.mechanics.condition import is_active
from rules.play.turn import Turn
from rules.state.episodes import Episode
from rules.state.stunts import PLACEHOLDER, SHIP
from rules.state.world import World
from rules.story import conditions

POSTS = {f"{{{station}}}": station for station in BRIDGE_STATIONS}
NAMES = (SHIP, *POSTS)


def party_names(world: World) -> dict[str, str]:
    """For each placeholder. Whoever is fit comes first, and the captain stands in where nobody holds a station."""
    party = world.party
    kept = {member.id: member.stations for member in party.members.values()}
    ours = [each for each in world.people.values() if each.side == PLAYERS and each.ship == party.ship_id]
    ours.sort(key=lambda each: (not is_active(world, each), each.id not in kept))
    holders = {station: each.name for each in reversed(ours) for station in each.stations or kept.get(each.id, [])}
    leader = holders.get(Station.CAPTAIN) or next((each.name for each in ours), "the captain")
    ship = world.ships.get(party.ship_id) or party.ship
    return {SHIP: ship.name if ship else "ship"} | {word: holders.get(post, leader) for word, post in POSTS.items()}


def filled(text: str, names: dict[str, str]) -> str:
    return PLACEHOLDER.sub(lambda found: names.get(fold(found[0]), found[0]), text)


def read_out(turn: Turn, episode: Episode) -> None:
    """As a scene opens. What the briefing already holds, such as news of the last game, comes first."""
    world, scene, names = turn.world, episode.now, party_names(turn.world)
    told = (each.text for each in scene.paragraphs if conditions.hold(world, each.when))
    paragraphs = [filled(each.strip(), names) for each in (*world.briefing.split("\n\n"), *told) if each.strip()]
    world.briefing, scene.paragraphs, scene.leads = "\n\n".join(paragraphs), [], []
    scene.title, scene.speaker = filled(scene.title, names), filled(scene.speaker, names)
    for id, stunt in world.actions.items():
        world.actions[id] = replace(stunt, name=filled(stunt.name, names), text=filled(stunt.text, names))
    for objective in world.story.objectives.values():
        objective.text = filled(objective.text, names)
    episode.path.append(scene.id)
    episode.scenes, episode.worlds = {}, {}
    turn.log(SceneBegan(len(episode.path), scene.title, scene.speaker, scene.talk), "table")
    for paragraph in paragraphs:
        turn.say("{}", " ".join(paragraph.split()), tone="story", to="table")
