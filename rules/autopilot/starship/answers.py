"""Answers to what the rules ask of an officer."""

from rules.autopilot.starship import helm
from rules.autopilot.starship.aims import URGENT
from rules.autopilot.starship.banking import BANKS
from rules.autopilot.starship.duel import band_gain
from rules.autopilot.starship.picture import Picture
from rules.autopilot.starship.sensors import READINGS, is_read
from rules.base.orders import Order
from rules.base.questions import Question
from rules.knowledge.view import View
from rules.mechanics.bridge_checks import STEP
from rules.state.people import Person
from rules.state.ships import OFFLINE

# What a success is worth, and each step beyond it. A roll made outside the officer's turn has no topic.
STAKES: dict[str, tuple[float, float]] = {
    "phasers": (10, 0), "torpedoes": (13, 13), "hail": (8, 0), "ram": (20, 0), "beam": (30, 0), "cover": (30, 0),
    "maneuver": (9, 0), "range": (6, 0), "": (8, 0), "reroute": (6, 0), "repair": (5, 3), "restore": (4, 3),
    "scan": (2, 1), "ewar": (0, 3), "target": (3, 0),
}  # fmt: skip
# What each point is worth, where only the total matters.
POINT_STAKES = {"evade": 0.6, "shields": 1.0, "emergency-warp": 8.0}
KEPT_FOR_TACTICAL = 7.0
KEPT_FOR_THE_MISSION = 12.0


def _reply(*words: str, why: str) -> Order:
    return Order("answer", words, why)


def answer(view: View, officer: Person, question: Question) -> Order:
    ship = view.own_ship(officer.ship)
    if ship is None:
        return _reply(*list(question.options)[-question.count :], why="this is no longer our ship")
    picture = Picture(view, officer, ship)
    match question.kind:
        case "resist":
            return _resist(picture, question)
        case "pursue" if helm.wants_to_pursue(picture, question.subject):
            return _reply("yes", why="otherwise it gains a band every round")
        case "pursue":
            return _reply("no", why="we have more to lose than to gain by a chase")
        case "replace":
            return _replace(picture, question)
    return _picks(picture, question)


def _resist(picture: Picture, question: Question) -> Order:
    other, closing = question.subject, question.topic == "closer"
    if picture.ship.fleeing or picture.aims.flee or picture.aims.warp:
        welcome = not closing
    elif wanted := helm.wanted_bands(picture).get(other):
        welcome = closing or picture.ship.ranges[other] < wanted[0]
    else:
        foe = next((each for each in picture.foes if each.id == other), None) or picture.foe(
            picture.view.contact(other)
        )
        welcome = band_gain(foe.duel, -1 if closing else 1, foe.weight, picture.guard) > 0
    return _reply("no", why="that range suits us") if welcome else _reply("yes", why="this range suits us better")


def _gain(picture: Picture, question: Question, total: int) -> float:
    """Of having this total in place of the one rolled."""
    topic, needed = question.topic, question.needed
    if needed is None:
        return POINT_STAKES.get(topic, 0.5) * (total - question.total)
    success, step = STAKES.get(topic, (URGENT, 0))
    if topic == "ewar" and picture.planned("ewar"):
        success, step, needed = URGENT, 3, needed + STEP
    elif topic in ("scan", "hail") and picture.planned(topic):
        success, step = URGENT / 2, URGENT / 2 * (topic == "scan")
    elif not topic and (picture.ship.fleeing or picture.ship.pursuing):
        success = URGENT

    def worth(total: int) -> float:
        return success + step * ((total - needed) // STEP) if total >= needed else 0

    return worth(total) - worth(question.total)


def _kept(picture: Picture, owner: str, lapses_with_the_round: bool) -> float:
    """What a banked total may yet be worth if it is not spent now."""
    view, ship = picture.view, picture.ship
    coming = list(view.still_to_act) if lapses_with_the_round else [*view.still_to_act, *view.next_round, owner]
    before_it_lapses = coming if lapses_with_the_round else coming[: coming.index(owner)]

    def will_roll(station: str) -> bool:
        return station in picture.bridge and picture.bridge[station].id in before_it_lapses

    chase_to_come = picture.aims.on_a_mission and (ship.fleeing or ship.pursuing) and view.actor is not None
    if chase_to_come or (picture.planned("ewar") and will_roll("sensors")):
        return KEPT_FOR_THE_MISSION
    if picture.aims.warp and will_roll("engineering"):
        return KEPT_FOR_THE_MISSION
    return KEPT_FOR_TACTICAL if will_roll("tactical") and ship.damage["weapons"] < OFFLINE else 0.0


def _replace(picture: Picture, question: Question) -> Order:
    banks = [each for each in picture.effects if each.kind in BANKS and each.owner in question.options]
    choices = [
        (gain - _kept(picture, each.owner, each.kind == "brilliance"), -each.amount, each.owner)
        for each in banks
        if (gain := _gain(picture, question, each.amount)) > 0
    ]
    if not choices:
        return _reply("no", why="it would change nothing")
    margin, _, owner = max(choices)
    if margin <= 0:
        return _reply("no", why="a roll that matters more is still to come")
    return _reply(owner, why="it makes the difference here")


def _picks(picture: Picture, question: Question) -> Order:
    other = question.subject
    if question.topic == "ewar":
        if other in picture.planned("ewar"):
            return _reply("jam", why="it must not get a message out")
        return _reply("scramble", why="it makes us harder to hit")
    wanted = ["misc"] * (other in picture.planned("scan")) + [*READINGS, "shields", "impulse", "warp", "crew"]
    wanted.sort(key=lambda pick: is_read(picture, other, pick))
    picks = [pick for pick in dict.fromkeys(wanted) if pick in question.options]
    return _reply(*picks[: question.count], why="it is the most useful of what we do not know")
