"""An episode in lines: the choices of a scene of talk, the way on, and the GM's outline."""

from collections.abc import Iterator

from rules.public.game import Game, View, result_of
from rules.public.words import Refused


def prompt(game: Game, view: View) -> Iterator[str]:
    """In place of whose turn it is. There is none in a fight that goes on, or outside an episode."""
    if not (episode := view.world.episode):
        return
    onward = episode.now.onward(view.winner)
    if view.winner:
        result = result_of(view.winner)
        yield f"The scene is over: {result}. Type continue." if onward else f"The episode is over: {result}."
    elif view.world.in_talk:
        yield "What do you do?"
        for stunt, ((person, offer), *_) in game.choices(view):
            line = str(offer.order) if stunt.target else f"do {stunt.id}"
            odds = f"{person.name} ({person.id}) rolls {offer.price.working}, {offer.price.odds}" if stunt.skill else ""
            yield f"  {line}: {'; '.join(filter(None, (offer.label, odds, offer.obstacle or offer.outlook)))}"
        if onward:
            yield "  continue: Go on"


def outline(game: Game, gm: bool) -> Iterator[str]:
    if not gm:
        raise Refused("`scenes` is for the GM, and this game was opened without --gm.")
    if not (episode := game.view(gm).world.episode):
        raise Refused("this scenario has no scenes.")
    for id, scene in game.scenes.items():
        state = "being played" if id == episode.scene else "played" if id in episode.path else ""
        facts = ("talk" if scene.talk else "fight", scene.ending and f"ends the episode, {scene.ending}", state)
        yield f"Scene {id} ({'; '.join(filter(None, facts))}){f': {scene.title}' if scene.title else ''}"
        if scene.note:
            yield f"  note: {' '.join(scene.note.split())}"
        yield from (f"  {way} → {target}" for way, target in scene.leads)
