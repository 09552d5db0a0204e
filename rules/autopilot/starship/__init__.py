"""The autopilot on a bridge.

Each station's module weighs what that station could do, in points of damage dealt or prevented. An officer takes the
best of the options of all the stations that they can work. Everything is judged from a `Picture` of their side's view.
"""

from collections.abc import Callable, Iterator
from operator import itemgetter

from rules.autopilot.starship import captain, engineering, gambits, helm, post, sensors, shields, tactical, transporter
from rules.autopilot.starship.aims import URGENT
from rules.autopilot.starship.answers import answer
from rules.autopilot.starship.picture import Option, Picture
from rules.base.orders import Order
from rules.knowledge.view import View
from rules.state.people import Person

__all__ = ["WORTH_A_TURN", "answer", "wishes"]

WORTH_A_TURN = 1.0  # a turn whose best option is worth fewer points than this is idle
WORTH_A_ROLL = 0.2
CHAIR_SHARE = 0.7  # in a close call, a captain leaves a station's work to its officer

ADVISERS: dict[str, Callable[[Picture], Iterator[Option]]] = {
    "captain": captain.options,
    "sensors": sensors.options,
    "shields": shields.options,
    "helm": helm.options,
    "tactical": tactical.options,
    "engineering": engineering.options,
}


def _from_the_chair(picture: Picture) -> Iterator[Option]:
    """What no officer who has yet to act will see to."""
    for station, adviser in ADVISERS.items():
        if station not in picture.officer.stations and (station == "tactical" or not picture.yet_to_act(station)):
            share = CHAIR_SHARE if station != "tactical" and station in picture.bridge else 1
            for worth, name, args, why in adviser(picture):
                yield worth * share, name, args, why


def wishes(view: View, officer: Person) -> Iterator[Order]:
    ship = view.own_ship(officer.ship)
    if ship is None:
        return  # the GM has changed their side, and not their ship's
    picture = Picture(view, officer, ship)
    options: list[Option] = []
    for station in officer.stations:
        options += ADVISERS.get(station, post.options)(picture)
    if "captain" in officer.stations:
        options += _from_the_chair(picture)
    options += transporter.defence(picture)
    options = gambits.reckoned_with(picture, options)
    for station, order in picture.aims.as_written:
        if station == "anyone" or picture.bridge.get(station, officer) is officer:
            options.append((URGENT, order.name, order.args, "our mission calls for it"))
    options.sort(key=itemgetter(0), reverse=True)
    for worth, name, args, why in options:
        if worth < WORTH_A_ROLL:
            return
        yield Order(name, args, why, False, worth < WORTH_A_TURN)
