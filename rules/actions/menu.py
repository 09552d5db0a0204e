"""What a character can do now, and what each choice is worth, as far as their side knows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from rules.actions.catalogue import ACTIONS
from rules.actions.commands import forbidden, needs_the_chair
from rules.actions.stunts import action_of, find_action
from rules.base.orders import Order
from rules.base.words import Refused
from rules.knowledge.gambit_words import bearing_on_the_gambit
from rules.knowledge.prices import price_of
from rules.knowledge.view import View
from rules.mechanics.rolls import Price
from rules.play.action import Action, Param
from rules.play.turn import Turn
from rules.state.library import Library
from rules.state.ships import Countdown, Effect

NO_PRICE = Price("", "")


@dataclass(slots=True)
class Offer:
    """One form of an action. If it still `wants` an argument, the order holds those chosen so far."""

    action: Action
    order: Order
    label: str
    obstacle: str = ""
    price: Price = NO_PRICE
    outlook: str = ""
    wants: Param | None = None
    pointless: bool = False

    @property
    def ready(self) -> bool:
        return not self.obstacle and self.wants is None


def preview(view: View, person: str = "", library: Library | None = None) -> Turn:
    """What an action's definition needs to list and price its forms for one of ours. It cannot roll or ask."""
    turn = Turn(view.world, library=library)
    if not person:
        return turn
    assert view.own_person(person), "only the sheets of a view's own side can be priced"
    return turn.take(turn.world.people[person])


def actions_for(view: View, person: str, chair: bool = True) -> list[Action]:
    """Every action that this character may take at all, possible now or not."""
    turn = preview(view, person)
    open_to = [each for each in ACTIONS.values() if each.uses_a_character and not each.stands_for]
    open_to += [action_of(each, turn.actor) for each in view.openings.get(person, ())]
    return [each for each in open_to if forbidden(turn.world, turn.actor, each, chair) is None]


def _forms(turn: Turn, action: Action, words: tuple[str, ...], target: str, every: bool) -> Iterator[tuple[str, ...]]:
    if len(words) == len(action.params):
        yield words
        return
    param = action.params[len(words)]
    # Forms are not worth listing before a number that decides their odds has been typed.
    typed = any(each.kind in ("number", "dice") and not each.optional for each in action.params)
    listed = param.options is not None and not param.many and not typed
    if param.optional or not listed:
        yield words
    if listed and param.options and (every or not param.rare):
        options = param.options(turn)
        if target and param.kind in ("ship", "person") and target in options:
            options = [each for each in options if each in (target, "off")]
        for option in options:
            yield from _forms(turn, action, (*words, option), target, every)


def _names(action: Action, values: Sequence[Any], words: Sequence[str]) -> str:
    """Each argument by its name, or else as it was typed."""
    spread = [
        each for param, value in zip(action.params, values, strict=True) for each in (value if param.many else [value])
    ]
    return " ".join(str(getattr(value, "name", word)) for value, word in zip(spread, words, strict=False))


def option_name(turn: Turn, action: Action, index: int, word: str) -> str:
    """What a menu calls one option of an action's argument."""
    try:
        value = action.params[index].read(turn, word)
    except Refused:
        return word
    if action.label and isinstance(value, Countdown | Effect):
        return action.label(turn, value)
    return str(getattr(value, "name", word.replace("_", " ")))


def price(view: View, turn: Turn, action: Action, words: tuple[str, ...]) -> Offer:
    """One form of an action, complete or not. Nothing changes, and nothing is rolled."""
    order = Order(action.name, words, chair=action.uses_a_character and needs_the_chair(turn.actor, action))
    offer = Offer(action, order, action.heading)
    missing = action.params[len(words) :]
    offer.wants = missing[0] if missing and not missing[0].optional else None
    turn.topic = action.name
    offer.obstacle = action.hindrance(turn) or ""
    try:
        values = action.read(turn, words)
    except Refused as refusal:
        offer.obstacle = offer.obstacle or str(refusal).removesuffix(".")
        return offer
    if action.label and not offer.wants:
        offer.label = action.label(turn, *values)
    else:
        offer.label = f"{action.title} {_names(action, values, words)}" if words else action.heading
    if offer.ready:
        offer.obstacle = action.obstacle(turn, values) or ""
    if offer.ready:
        check = action.check and action.check(turn, *values)
        offer.price = price_of(view, check, action.name) if check else NO_PRICE
        offer.outlook = action.outlook(view, turn, *values) if action.outlook else ""
        if action.uses_a_character and (bearing := bearing_on_the_gambit(view, turn.actor.ship, action.name, words)):
            offer.outlook = "; ".join(filter(None, (bearing, offer.outlook)))
        offer.pointless = offer.price.chance == 0 or bool(action.pointless and action.pointless(view, turn, *values))
    return offer


def price_order(view: View, person: str, order: Order) -> Offer:
    """The same, for a whole order of one of ours."""
    turn, action = preview(view, person), ACTIONS[order.name]
    if action.stands_for:
        return price(view, turn, find_action(view.openings.get(person, []), turn.actor, order.args[0]), order.args[1:])
    return price(view, turn, action, order.args)


def offers(view: View, person: str, action: Action, target: str = "", every: bool = False) -> list[Offer]:
    """Each form of an action, for one target if that is given. There is always at least one, if only to say why not."""
    turn = preview(view, person)
    if obstacle := action.hindrance(turn):
        return [Offer(action, Order(action.name), action.heading, obstacle)]
    found = [price(view, turn, action, words) for words in _forms(turn, action, (), target, every)]
    return found or [Offer(action, Order(action.name), action.heading, "there is nobody to choose")]
