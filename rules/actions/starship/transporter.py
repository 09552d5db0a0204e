"""Between the bridge and a deck: Beam, and repelling boarders."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.actions.starship.params import offline, skill_check, used_this_round
from rules.base.acts import Act
from rules.base.events import PLAYERS
from rules.base.orders import ADDED, Station
from rules.base.words import counted, find, fold, listed, match
from rules.knowledge.sight import Sight, audience_on
from rules.knowledge.view import View
from rules.mechanics.bridge_checks import Check
from rules.mechanics.condition import fate, occupied
from rules.mechanics.hits import is_shielded
from rules.mechanics.ratings import coverer_of, range_dc
from rules.mechanics.routes import landing_squares
from rules.play.action import Param, action
from rules.play.deeds import did, privy
from rules.play.params import chosen_from
from rules.play.postings import relocate, set_down
from rules.play.rolling import roll_check
from rules.play.turn import Turn
from rules.state.decks import Deck
from rules.state.people import SURRENDERED, Person
from rules.state.ships import ACTIVE, ARCS, Ship
from rules.state.world import World, hostile


def _decks(turn: Turn) -> dict[str, Deck]:
    """Those that a beam can reach: on a ship, and not hidden."""
    sight = _sight(turn)
    return {id: deck for id, deck in turn.world.decks.items() if deck.ship and not sight.is_kept_from(id)}


def _first_deck(turn: Turn, ship: str) -> Deck | None:
    return next((deck for deck in _decks(turn).values() if deck.ship == ship), None)


class Destination(NamedTuple):
    ship: Ship
    deck: Deck | None  # none where the ship itself was named

    @property
    def name(self) -> str:
        return (self.deck or self.ship).name


def _sight(turn: Turn) -> Sight:
    return Sight(turn.world, turn.actor.side)


def _destination(turn: Turn, word: str) -> Destination:
    world, sight = turn.world, _sight(turn)
    decks = _decks(turn)
    known = [each for each in decks if sight.knows_deck(each) or fold(each) == fold(word)]
    place = match(word, [*sight.ships, *known], "ship or deck")
    deck = decks.get(place)
    return Destination(world.ships[deck.ship if deck else place], deck)


def _travellers(turn: Turn) -> dict[str, Person]:
    """Those whom the transporter can find: our own side, and others where we can see them."""
    sight = _sight(turn)
    return {
        each.id: each
        for each in turn.world.people.values()
        if sight.sees(each) and (sight.knows(each.side) or each.deck or each.aboard == turn.ship.id)
    }


def _is_enemy(turn: Turn, person: Person) -> bool:
    return hostile(person.side, turn.actor.side) and person.gone != SURRENDERED


def _out_of_reach(world: World, person: Person) -> str:
    return fate(world, replace(person, gone="") if person.gone == SURRENDERED else person)


def _free_to_travel(turn: Turn) -> list[str]:
    world = turn.world
    people = _travellers(turn).values()
    return [p.id for p in people if not (_is_enemy(turn, p) or p.relieves or _out_of_reach(world, p))]


def destinations(turn: Turn) -> list[str]:
    world, own = turn.world, turn.ship.id
    decks = [deck for deck in _decks(turn).values() if deck.ship != own]
    abroad = any(world.people[each].aboard != own for each in _free_to_travel(turn))
    reachable = (deck for deck in decks if world.ships[deck.ship].status == ACTIVE)
    places = [deck.id if _sight(turn).knows_deck(deck.id) else deck.ship for deck in reachable]
    return list(dict.fromkeys([own, *places] if abroad else places))


def _far_end(turn: Turn, to: Destination, people: Sequence[Person]) -> Ship:
    return turn.world.ships[people[0].aboard] if to.ship is turn.ship else to.ship


def _screened(world: World, ship: Ship) -> bool:
    return any(is_shielded(ship, arc) for arc in ARCS) or coverer_of(world, ship) is not None


def _no_transporter(turn: Turn) -> str | None:
    if turn.world.at_warp:
        return "transporters do not work at warp"
    if not _decks(turn):
        return "there is nowhere to beam to"
    if used_this_round(turn, "failed beam"):
        return "the transporter has failed this round"
    return offline(turn.ship, "transporter") or (
        "our shields are in the way" if _screened(turn.world, turn.ship) else None
    )


def _cannot_beam(turn: Turn, to: Destination, people: Sequence[Person]) -> str | None:
    world, own = turn.world, turn.ship
    if len({each.id for each in people}) < len(people):
        return "name each person once"
    for each in people:
        if _is_enemy(turn, each):
            return f"{each.name} is hostile"
        if each.relieves:
            return "a relief cannot leave the bridge"
        if gone := _out_of_reach(world, each):
            return f"{each.name} is out of reach ({gone})"
        if each.aboard != people[0].aboard:
            return "they must all come from one place"
    origin = world.ships.get(people[0].aboard)
    if origin is to.ship:
        return f"{people[0].name} is already aboard {to.ship.name}"
    if origin is None or (origin is not own and to.ship is not own):
        return f"one end of the beam must be {own.name}, and the other a ship or site"
    if to.ship.status != ACTIVE:
        return f"{to.ship.name} is out of the fight"
    return None if to.ship is own or _first_deck(turn, to.ship.id) else f"{to.ship.name} has no deck to board"


def _landing(turn: Turn, to: Destination, people: Sequence[Person]) -> tuple[Deck | None, list[Person]]:
    """The deck, and those who are set down on it. Officers who are called home go to the bridge."""
    home = to.ship is turn.ship and to.deck is None
    deck = to.deck or _first_deck(turn, to.ship.id)
    return deck, [each for each in people if deck and not (home and each.stations and each.ship == to.ship.id)]


def _cannot_arrive(turn: Turn, to: Destination, people: Sequence[Person]) -> str | None:
    far = _far_end(turn, to, people)
    if _screened(turn.world, far):
        return f"the beam meets shields around {far.name}"
    deck, landing = _landing(turn, to, people)
    if deck and not (deck.charted or _sight(turn).side != PLAYERS):
        return None  # how much room there is would tell of squares that they have not seen
    if deck:
        sight = _sight(turn)
        seen = {at: each for at, each in occupied(turn.world, deck.id).items() if sight.sees(each)}
        if len(landing_squares(deck, len(landing), seen)) < len(landing):
            return f"{to.name} has no room for so many"
    return None


def _beam_check(turn: Turn, to: Destination, people: Sequence[Person]) -> Check:
    dc = range_dc(turn.world, turn.ship, _far_end(turn, to, people))
    check = skill_check(
        turn, f"beams {counted(len(people), 'person', 'people')}", "science", "dexterity", dc, "transporter"
    )
    check.caveat = "if their shields are down"
    return check


@action(
    Station.ENGINEERING, "beam", "Beam to",
    Param("DESTINATION", "word", _destination, destinations, an_id=True, ask="Beam where?"),
    Param("PERSON", "person", lambda turn, word: find(word, _travellers(turn), "one to beam called"), _free_to_travel,
          many=True, ask="Beam whom?"),
    key="b",
    needs=_no_transporter,
    blocked=_cannot_beam,
    thwarted=_cannot_arrive,
    check=_beam_check,
)  # fmt: skip
def beam(turn: Turn, to: Destination, people: Sequence[Person]) -> None:
    """Neither end may have a shielded arc [W], or be covered [R]. Science + dexterity against the range DC; after a
    failure this ship cannot beam again this round [W]. It moves people who are not hostile or have surrendered, all
    from one place, from this ship to a deck of another ship or site, or back. An officer who beams off leaves a
    relief (every rank 2, every bonus 0) in their stations, until they return fit for duty [A]. Naming our own ship
    brings its crew back to duty, and naming one of its decks sets them down there until that deck is quiet [R]. Those
    whose room is taken by people unseen stay where they are [R]."""
    world, own = turn.world, turn.ship
    if not roll_check(turn).success:
        own.last_used["failed beam"] = world.round
        return
    deck, landing = _landing(turn, to, people)
    squares = landing_squares(deck, len(landing), occupied(world, deck.id)) if deck else []
    landing, left_behind = landing[: len(squares)], landing[len(squares) :]
    if left_behind:
        did(turn, Act.STRANDS, own, to=privy(own.side), detail=listed([each.name for each in left_behind]))
        people = [each for each in people if each not in left_behind]
        if not people:
            return
    players = Sight(world)
    seen_to_land = deck and landing and all(players.sees_square(deck.id, each) for each in squares)
    seen_to_go = all(each.deck and players.sees(each) for each in people)
    seen = own.side == PLAYERS or ((seen_to_land or seen_to_go) and not any(each.hidden for each in people))
    names = listed([each.name for each in people])
    did(turn, Act.BEAMS, turn.actor, to.deck or to.ship, "table" if seen else "gm", amount=len(people), detail=names)
    for person in people:
        if all(person is not each for each in landing):
            relocate(turn, person, own.id, None)
    if deck and landing:
        set_down(turn, landing, deck)
        for person in landing:
            person.ground.repelling = bool(person.stations) and person.ship == deck.ship


def _boarded_decks(turn: Turn) -> list[str]:
    ours = (deck.id for deck in turn.world.decks.values() if deck.ship == turn.ship.id)
    return [deck for deck in ours if _sight(turn).knows_of_enemy_on(deck) and _sight(turn).watches(deck)]


def _nobody_to_repel(turn: Turn) -> str | None:
    if turn.actor.deck or not turn.actor.stations or turn.actor.relieves:
        return "only an officer on the bridge can, and not a relief"
    return None if _boarded_decks(turn) else "none of our people is fighting boarders"


def _repel_outlook(view: View, turn: Turn, deck: str) -> str:
    return "a relief takes the station"


@action(
    Station.ANYONE, "repel", "Repel boarders on", chosen_from("DECK", _boarded_decks, ask="Which deck?"),
    key="y",
    origin=ADDED,
    needs=_nobody_to_repel,
    outlook=_repel_outlook,
)  # fmt: skip
def repel_boarders(turn: Turn, deck: str) -> None:
    """An officer leaves a relief at their station, and joins a fight on a deck of their own ship. They return to
    the bridge when a ground round ends with that fight won [A]."""
    officer = turn.actor
    did(turn, Act.REPELS, officer, turn.world.decks[deck], audience_on(turn.world, deck))
    set_down(turn, [officer], turn.world.decks[deck])
    officer.ground.repelling = True
