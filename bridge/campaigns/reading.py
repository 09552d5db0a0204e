"""What a game adds to its campaign. All that the table will read is made from what the players saw."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from bridge.campaigns.record import Chapter, Outcome, Service
from bridge.export.decision import what_decided_it
from bridge.export.moments import QUIET_WATCH, best_moments
from bridge.export.story import Scenes, story_of
from rules.public.game import Game, after_the_scene
from rules.public.sheets import DRAW, SURRENDERED, Member, Party, World, hostile
from rules.public.words import PLAYERS, Damaged, Mended, Rolled, Station, Wounded


def read_into(chapter: Chapter, game: Game) -> Party:
    """The result is the party as the game now stands."""
    seen, world = game.chapters(), game.view(gm=True).world
    truth = [view.world if view else world for _, view in game.chapters(gm=True)]
    chapter.outcome, chapter.story = _outcome(world), story_of(seen)
    chapter.service = _service(seen, truth, game)
    party = after_the_scene(world)
    names = {each.person.name for each in party.members.values() if each.person}
    met = {each.person.name: each for each in _met(seen, truth) if each.person and each.person.name not in names}
    chapter.met = list(met.values())
    if world.episode:
        chapter.previously = " ".join(game.view().briefing.split())
    else:
        chapter.previously = what_decided_it(game.record()) if world.winner else ""
    return party


def _outcome(world: World) -> Outcome:
    if not world.is_over:
        return ""
    return "won" if world.winner == PLAYERS else "drawn" if world.winner == DRAW else "lost"


def _service(seen: Scenes, truth: list[World], game: Game) -> dict[str, Service]:
    records = {
        id: Service() for id, each in game.view(gm=True).world.party.members.items() if each.id and not each.person
    }
    moments = dict(best_moments([event for events, _ in seen for event in events], game.view()))
    for (events, _), world in zip(seen, truth, strict=True):
        here = defaultdict(Service)  # by the scene's ids. What others do is counted, and dropped
        for id, member in world.party.members.items():
            if person := world.people.get(member.id):
                here[member.id] = record = records.setdefault(id, Service())
                record.moment = moments.get(person.name, "").removeprefix(QUIET_WATCH)
        for event in events:
            match event:
                case Rolled(success=bool(success)):
                    here[event.who].checks += 1
                    here[event.who].passed += success
                case Damaged() if hostile(event.side, PLAYERS):
                    here[event.by].dealt += event.rolled
                case Mended():
                    here[event.by].mended += event.points
                case Wounded():
                    here[event.by].dealt += event.points if hostile(event.side, PLAYERS) else 0
                    here[event.person].wounds += 0 if event.stun else event.points
    return records


def _met(seen: Scenes, truth: list[World]) -> Iterator[Member]:
    """Friends, bystanders and prisoners whom the players saw on a deck, and who lived."""
    for (_, view), world in zip(seen, truth, strict=True):
        for id in view.world.people if view else ():
            person = world.people.get(id)
            if not person or not person.deck or person.relieves or id in world.party.ids:
                continue
            if person.gone == SURRENDERED or not hostile(person.side, PLAYERS):
                friend = replace(person, side=PLAYERS, gone="", stations=[Station.POST.value])
                alone = replace(world, people={id: friend}, ships={}, party=Party({id: Member(id)}))
                if not (member := after_the_scene(alone).members[id]).fate:
                    yield member
