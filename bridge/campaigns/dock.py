"""Between episodes: the party mends, advances, changes its sheets and takes on someone new."""

from copy import deepcopy

from bridge import preparation
from bridge.campaigns.record import SHIP, Advance, Campaign
from rules.public.game import LOST, after_the_scene, from_library, paths
from rules.public.sheets import Ground, Member, Party, Person, Recruit, Ship, World, declarations
from rules.public.words import PLAYERS, Refused, Station, find, fold, numbered
from scenarios.advancement import AdvanceModel, action_of, advancement
from scenarios.building.reinforcements import FileLibrary
from scenarios.campaign import refit_lines


def in_dock(party: Party) -> World:
    """A copy of the party in a world with nothing else, where the GM's commands can reach it."""
    world = World(calm=True, party=deepcopy(party))
    party = world.party
    if (ship := party.ship) and ship.status not in LOST:
        ship.side = PLAYERS
        world.ships[ship.id], party.ship_id, party.ship = ship, ship.id, None
    for id, member in party.members.items():
        if (person := member.person) and member.fate != "killed":
            person.id = member.id = next(each for each in numbered(id) if each not in world.ships | world.people)
            person.ship = person.aboard = party.ship_id
            person.gone = "removed" if member.fate else ""
            world.people[person.id], member.person = person, None
            world.weapons |= {each.id: each for each in member.weapons}
    return world


def rule(campaign: Campaign, *lines: str) -> None:
    """The GM's `set` commands."""
    world = in_dock(campaign.party)
    preparation.prepare(world, *lines)
    campaign.party = after_the_scene(world)


def refit(campaign: Campaign) -> None:
    rule(campaign, *(line for _, lines in refit_lines(in_dock(campaign.party)) for line in lines))


def owed(campaign: Campaign) -> dict[str, str]:
    """The name of each who may take an advance. One that is not taken can be taken after a later episode."""
    terms, party = advancement(), campaign.party
    played = [each for each in campaign.chapters if not each.under_way]
    taken = [each.who for chapter in played for each in chapter.advances]
    names = {
        id: member.person.name
        for id, member in party.members.items()
        if member.person
        and not member.fate
        and taken.count(id) < terms.each_officer * sum(id in each.service for each in played)
    }
    if party.ship and party.ship.status not in LOST and taken.count(SHIP) < terms.the_ship * len(played):
        names[SHIP] = party.ship.name
    return names


def advances_for(campaign: Campaign, who: str) -> dict[str, AdvanceModel]:
    terms = advancement()
    taken = [each.id for chapter in campaign.chapters for each in chapter.advances if each.who == who]
    offered = terms.ship if who == SHIP else terms.officers
    owner = campaign.party.ship if who == SHIP else campaign.party.members[who].person
    return {
        id: each
        for id, each in offered.items()
        if taken.count(id) < each.most and not (each.action and owner and id in owner.actions)
    }


def advance(campaign: Campaign, who: str, what: str) -> None:
    if who not in owed(campaign):
        raise Refused("they have no advance to take. Each episode earns more.")
    offered = advances_for(campaign, who)
    id = find(what, {each: each for each in offered}, "advance that they can take called")
    world = in_dock(campaign.party)
    owner = world.ships[world.party.ship_id] if who == SHIP else world.people[world.party.members[who].id]
    for path, gain in offered[id].raises.items():
        slot = paths.look_up(world, f"{owner.id}.{path}")
        if not isinstance(slot.value, int):
            raise Refused(f"the advance {id} raises {path}, which is not a number.")
        preparation.prepare(world, f"set {slot.path} {slot.value + gain}")
    if action := action_of("ship" if who == SHIP else "officers", id, offered[id]):
        owner.actions[id] = action
    campaign.party = after_the_scene(world)
    campaign.chapters[-1].advances.append(Advance(who, id, offered[id].name or id))


def candidates(campaign: Campaign) -> dict[str, Member]:
    """Those whom the party met in its last episode, by name."""
    aboard = {each.person.name for each in campaign.party.members.values() if each.person}
    met = campaign.last.met if campaign.last else []
    return {each.person.name: each for each in met if each.person and each.person.name not in aboard}


def sign_on(campaign: Campaign, name: str) -> None:
    """One of the `candidates`, or else a person from the library. They have a post until they are given a station."""
    if not campaign.party.members:
        raise Refused("the campaign has no crew to join until it has played an episode.")
    known = {fold(word): each for called, each in candidates(campaign).items() for word in (called, each.id)}
    member = deepcopy(known.get(fold(name)))
    if member is None:
        [member] = from_library(Recruit(), FileLibrary().supply("people", name)).members.values()
    assert member.person
    taken = set(map(fold, campaign.party.members))
    member.id = member.person.id = next(each for each in numbered(member.id) if fold(each) not in taken)
    member.person.stations = [Station.POST.value]
    campaign.party.members[member.id] = member


def sheet_of(party: Party, id: str) -> tuple[str, list[paths.Slot]]:
    """The name of a ship or a person `in_dock`, and those of its values that outlast a scene."""
    world = in_dock(party)
    owner = paths.find_owner(world, id)
    passing = {
        (each.path or name).replace("_", "-")
        for record in (Ship, Person, Ground)
        for name, each in declarations(record).items()
        if not each.kept
    }
    return owner.name, [slot for slot in paths.settable(world, owner) if slot.name not in passing - {"name"}]
