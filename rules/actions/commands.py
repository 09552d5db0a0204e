"""From a typed line to a rule that has run: parsing, who may do what, and who sees it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rules.actions.catalogue import ACTIONS
from rules.base.acts import Act
from rules.base.dice import DICE_TEXT
from rules.base.events import Told
from rules.base.orders import Order, Station
from rules.base.words import CONTROL, LONGEST_LINE, Refused, fold, listed, match
from rules.knowledge.sight import Sight, audience_of
from rules.play import staffing
from rules.play.action import Action, Param, Sequel
from rules.play.deeds import did
from rules.play.hiding import give_away
from rules.play.noticing import notice
from rules.play.turn import Turn, UnfitFace
from rules.state.decks import Deck
from rules.state.people import Person
from rules.state.ships import Ship
from rules.state.stunts import DO
from rules.state.world import World
from rules.story import choices, narration
from rules.story.offers import in_roles
from rules.story.reserves import Reserves

CHAIR, LATER, SECRET = "chair", "later", "secret"
WALKS = ("move", "run")  # these look about for themselves, as they go
AIMED = ("ship", "person", "square")  # the kinds of argument that are an action's target


class Move(NamedTuple):
    """An order that has been read and found possible."""

    order: Order
    action: Action
    values: Sequence[Any]


def words_of(line: str) -> list[str]:
    """`3, 1` is one word, as `3,1` is."""
    return re.sub(r"(?<=\d)\s*,\s*(?=[-−\d])", ",", line).split()


def _close_up_dice(text: str, params: Sequence[Param]) -> str:
    """`2d6 + 4` is one word where an argument takes dice."""
    for index, param in enumerate(params):
        words = text.split(None, index) if param.kind == "dice" else []
        if len(words) > index and (found := DICE_TEXT.match(words[-1])):
            return " ".join([*words[:-1], "".join(found[0].split()) + words[-1][found.end() :]])
    return text


def check_line(line: str) -> None:
    if len(line) > LONGEST_LINE:
        raise Refused(f"a line may have at most {LONGEST_LINE} characters.")
    if found := CONTROL.search(line):
        raise Refused(f"the line holds a control or undecodable character (U+{ord(found[0]):04X}).")


def _first_word(text: str) -> tuple[str, str]:
    word, rest = [*text.split(None, 1), "", ""][:2]
    return word, rest


def parse(line: str, also: Sequence[str] = ()) -> Order:
    """`also` holds the caller's own commands, so that a slip in one of them gets the right suggestion."""
    check_line(line)
    word, rest = _first_word(line)
    chair, later = fold(word) == CHAIR, fold(word) == LATER
    if chair or later:
        word, rest = _first_word(rest)
    if secret := fold(word) == SECRET:
        word, rest = _first_word(rest)
    second, third = _first_word(rest)
    # `add deck X` is `add-deck X`, and `add deck 2` is two of an entry called deck.
    if (joined := fold(f"{word}-{second}")) in ACTIONS and (fold(word) not in ACTIONS or third[:1].isalpha()):
        word, rest = joined, third
    if not word:
        raise Refused("say what to do. `actions` lists what can be done now.")
    name = word if word in ACTIONS else match(word, [*ACTIONS, CHAIR, LATER, SECRET, *also], "command")
    if name not in ACTIONS:
        raise Refused(f"`{name}` does not belong there.")
    action = ACTIONS[name]
    if later and action.uses_a_character:
        raise Refused(f"only a ruling can be left for later, and `{name}` is an action.")
    if secret and not action.may_be_secret:
        able = [each.name for each in ACTIONS.values() if each.may_be_secret]
        raise Refused(f"`{SECRET}` goes only before {listed(able, 'or')}.")
    params = action.params
    ends_in_text = params and params[-1].kind == "text"
    rest = _close_up_dice(rest, params)
    args = rest.strip().split(None, len(params) - 1) if ends_in_text else words_of(rest)
    too_many = len(args) > len(params) and not (params and params[-1].many)
    if too_many or len(args) < sum(not param.optional for param in params):
        raise Refused(f"write it as `{action.usage}`.")
    return Order(name, tuple(args), chair=chair, later=later, secret=secret)


def needs_the_chair(person: Person, action: Action) -> bool:
    """Chair Console lets a captain take any other station's action."""
    station = action.station
    return station not in person.stations and station is not Station.ANYONE and station is not Station.AWAY


def forbidden(world: World, person: Person, action: Action, chair: bool) -> str | None:
    """Why this character may not take this action at all."""
    station = action.station
    if action.extra and action.name not in world.extras:
        return f"{action.name} is an extra action, and this scenario does not list it"
    if action.calm is not None and action.calm != world.calm:
        return f"`{action.name}` is for {'calm, and this is a fight' if action.calm else 'a fight, and all is calm'}"
    if station is Station.ANYONE:
        return None
    if person.deck or station is Station.AWAY:
        return (
            None
            if person.deck and station is Station.AWAY
            else f"{person.name} is on {'a deck' if person.deck else 'a bridge'}"
        )
    if station in person.stations:
        return None
    if Station.CAPTAIN not in person.stations or station is Station.POST:
        return f"it is {person.name}'s turn, and that is for the {station} station"
    return None if chair else f"that is for the {station} station, but {person.name} can use `chair {action.name}`"


def resolve(turn: Turn, order: Order) -> tuple[Action, tuple[str, ...]]:
    """The action that an order is for, and its arguments. `do` stands for one of the turn's actor's."""
    action = ACTIONS[order.name]
    if not action.stands_for:
        return action, order.args
    action, words = action.stands_for(turn, order.args[0]), order.args[1:]
    if len(words) != len(action.params):
        raise Refused(f"write it as `{action.usage}`.")
    return action, words


def prepare(turn: Turn, order: Order) -> Move:
    """Read an order for whoever's turn it is. Nothing changes, and nothing is rolled."""
    world, action, words = turn.world, ACTIONS[order.name], order.args
    if action.uses_a_character:
        if world.winner:
            raise Refused("the fight is over.")
        choice = choices.assign(world, words) if order.name == DO else None
        person, words = choice or (world.people[world.actor], words)
        action, words = resolve(turn.take(person), order._replace(args=words) if choice else order)
        if obstacle := forbidden(world, person, action, order.chair or bool(choice)):
            raise Refused(f"{obstacle}.")
    if obstacle := action.hindrance(turn):
        raise Refused(f"{obstacle}.")
    values = action.read(turn, words)
    if obstacle := (action.blocked and action.blocked(turn, *values)) or (
        action.thwarted and action.thwarted(turn, *values)
    ):
        raise Refused(f"{obstacle}.")
    if action.costly and action.costly(turn, *values):
        action = replace(action, free=False)
    return Move(order, action, values)


def _announce(turn: Turn, move: Move) -> None:
    action, actor = move.action, turn.actor
    aims = (
        value
        for param, value in zip(action.params, move.values, strict=False)
        if param.kind in AIMED and not param.many
    )
    did(turn, Act.TURN, actor, next(aims, None), station=action.station, detail=action.name)
    if turn.audience == "gm" and not action.free and Sight(turn.world).sees(actor):
        did(turn, Act.BIDES, actor, to="players")


def perform(turn: Turn, move: Move) -> None:
    """Run the rule. Of another side's turn the players see only what shows from outside."""
    action = move.action
    turn.topic, turn.declared = action.name, lambda: action.check and action.check(turn, *move.values)
    if action.seen:
        give_away(turn, turn.actor)
    turn.audience = audience_of(turn.world, turn.actor, action.seen) if action.uses_a_character else "table"
    turn.secret = move.order.secret
    if turn.secret:
        turn.audience = "gm"
    if turn.logging and action.uses_a_character:
        _announce(turn, move)
    sequel = action.perform(turn, *move.values)
    turn.secret = False
    if action.name not in WALKS:
        notice(turn)
    if sequel:
        carry_out(turn, sequel)


def interject(turn: Turn, order: Order) -> None:
    """A GM's command in the midst of something else, which then goes on as it was."""
    under_way = turn.topic, turn.declared, turn.audience, turn.secret
    try:
        perform(turn, prepare(turn, order))
    finally:
        turn.topic, turn.declared, turn.audience, turn.secret = under_way


def _with_names(world: World, order: Order, roles: dict[str, str]) -> Order:
    """In words for people to read, a placeholder is a name."""
    if order.name == "set" or ACTIONS[order.name].params[-1].kind != "text":
        return order
    named: dict[str, Ship | Person | Deck] = {**world.ships, **world.people, **world.decks}
    names = {role: named[id].name for role, id in roles.items() if id in named}
    text = narration.filled(order.args[-1], narration.party_names(world) | names)
    return order._replace(args=(*order.args[:-1], text))


def carry_out(turn: Turn, sequel: Sequel) -> None:
    """The commands of an event or an action. One that no longer fits is skipped, with a note for the GM."""
    library, logged = turn.library, len(turn.events)
    orders = [_with_names(turn.world, parse(line), sequel.roles) for line in sequel.lines]
    turn.library = Reserves(sequel.reserves)
    try:
        for order in orders:
            try:
                with turn.spoken_by("story"), in_roles(turn.world, sequel.roles):
                    interject(turn, order)
            except UnfitFace:
                raise  # the fault is the queue's, and not the file's
            except Refused as refusal:
                turn.say("{} skips `{}`: {}", sequel.source, str(order), str(refusal), tone="ruling", to="gm")
            staffing.reconcile(turn)
    finally:
        turn.library = library
        if any(order.name == "narrate" for order in orders):
            # The story has told the table what happened, so the rulings behind it are for the GM.
            for each in turn.events[logged:]:
                if isinstance(each, Told) and each.tone == "ruling":
                    each.audience = "gm"
