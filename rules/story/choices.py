"""The choices of a scene of talk, and who would take each."""

from rules.base.orders import Station
from rules.base.words import find
from rules.knowledge.prices import price_of
from rules.knowledge.view import View
from rules.mechanics.calm import able_players
from rules.mechanics.sheet_checks import sheet_check
from rules.state.people import Person
from rules.state.stunts import DO, Opening, Stunt
from rules.state.world import World
from rules.story.offers import openings

type Takers = list[tuple[Person, Opening]]


def _chance(view: View, person: Person, stunt: Stunt) -> float:
    if not stunt.skill:
        return Station.CAPTAIN in person.stations
    name = f"{DO} {stunt.id}"
    check = sheet_check(view.world, person, "", stunt.skill, stunt.attribute, stunt.dc, name)
    return price_of(view, check, name).chance or 0


def choices(world: World) -> dict[str, Takers]:
    """By id, all who could take it. First is whoever `as` has named, or else the best of those at its station."""
    if not (episode := world.episode) or not world.in_talk or world.winner:
        return {}
    view, found = View(world), {id: list[tuple[Person, Opening]]() for id in episode.now.choices}
    for person in able_players(world):
        for opening in openings(world, person):
            found.get(opening.stunt.id, []).append((person, opening))

    def fitness(taker: tuple[Person, Opening]) -> tuple[bool, bool, float]:
        person, stunt = taker[0], taker[1].stunt
        posted = any(each in person.stations for each in stunt.stations)
        return person.id == episode.volunteer, posted, _chance(view, person, stunt)

    return {id: sorted(takers, key=fitness, reverse=True) for id, takers in found.items() if takers}


def assign(world: World, words: tuple[str, ...]) -> tuple[Person, tuple[str, ...]] | None:
    """Who takes `do ID [PERSON]`, and its words without their name. None if it is no choice of a scene of talk."""
    offered = choices(world)
    own: dict[str, Takers]
    own = {each.stunt.id: [] for each in openings(world, world.people[world.actor])} if offered else {}
    if not offered or not (takers := find(words[0], own | offered, "action to do called")):
        return None
    if len(words) == 1 or takers[0][1].stunt.target:
        return takers[0][0], words
    return find(words[1], {person.id: person for person, _ in takers}, "one who can do that called"), words[:1]
