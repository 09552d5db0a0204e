"""The GM's word on dice, values and the end of the fight."""

from collections.abc import Sequence

from rules.actions.gm.params import DECK, PERSON
from rules.base.dice import LARGEST_DIE
from rules.base.events import Audience
from rules.base.orders import ADDED, Station
from rules.base.words import Refused, signed
from rules.knowledge.sight import Sight, audience_of
from rules.mechanics.geometry import written
from rules.play.action import Param, action
from rules.play.deeds import verdict
from rules.play.params import SQUARE, chosen_from, number, optional, or_word, several, text
from rules.play.postings import set_down
from rules.play.turn import Turn
from rules.state.decks import Deck, Square
from rules.state.people import Person
from rules.state.world import DRAW
from rules.story import paths

MOST_QUEUED = 1000


@action(
    Station.GM, "set", "Change a value",
    Param("PATH", "word", lambda turn, word: paths.look_up(turn.world, word, voice=turn.voice), ask="Which value?"),
    text("VALUE", ask="To what?"),
    key="s",
    origin=ADDED,
)  # fmt: skip
def set_value(turn: Turn, slot: paths.Slot, value: str) -> None:
    """Overrides any value of a ship, a person or a deck. What follows from it follows: a hull of 0 is destroyed,
    and a hull above 0 brings the ship back. A sign changes a value that cannot be negative, within its bounds: `+5`
    or `-5`. The players' log shows the change only if they can see the value."""
    label, before, logged = slot.label, slot.value_in_words, len(turn.events)
    was_open = slot.open_to(Sight(turn.world))
    slot.assign(turn, value)
    follows, turn.events[logged:] = turn.events[logged:], []
    to: Audience = "table" if was_open and slot.open_to(Sight(turn.world)) else "gm"
    turn.say("GM sets {}: {} (was {}).", label, slot.value_in_words, before, tone="ruling", to=to)
    turn.events += follows


@action(Station.GM, "place", "Place", PERSON, DECK, SQUARE, origin=ADDED)
def place(turn: Turn, person: Person, deck: Deck, square: Square) -> None:
    """Puts someone on a square of any deck, from wherever they are [A]. One who is new to the deck rolls
    initiative, and takes the nearest free square if that one is taken."""
    if person.deck == deck.id:
        set_value.perform(turn, paths.look_up(turn.world, f"{person.id}.at", voice="players"), written(square))
        return
    if person.relieves:
        raise Refused(f"a relief stands in on the bridge. Move {person.relieves} instead.")
    if not deck.terrain(square).footing:
        raise Refused(f"{written(square)} is {deck.terrain(square).phrase} on {deck.name}.")
    set_down(turn, [person], deck, square)
    turn.say("GM puts {} on {}.", person.name, deck.name, tone="ruling", to=audience_of(turn.world, person))


@action(
    Station.GM, "modify", "Modify the next check", number("N", -99, 99, ask="Add how much to its DC or Difficulty?"),
    key="m",
    origin=ADDED,
    aside=True,
)  # fmt: skip
def modify(turn: Turn, amount: int) -> None:
    """Adds to the next check's DC or Difficulty [A]. It waits for a roll that has one, and several add up."""
    turn.world.modifier += amount
    turn.say("GM: the next DC or Difficulty is {}.", signed(turn.world.modifier), tone="ruling")


@action(
    Station.GM, "override", "Override the last roll", number("TOTAL", -99, 999, ask="What is its total instead?"),
    optional(PERSON, rare=True),
    key="o",
    origin=ADDED,
    aside=True,
)  # fmt: skip
def override(turn: Turn, total: int, person: Person | None) -> None:
    """Gives the last check or test another total, or the last one that PERSON rolled. The game goes back to that
    roll, and plays on from the new result. The total is neither a natural 20 nor a natural 1."""
    raise Refused("only the GM at the table can override a roll.")  # it takes the history, so `Game` does it


@action(
    Station.GM, "dice", "Queue dice",
    several(or_word(number("FACE", 1, LARGEST_DIE), "none"), ask="Which faces, in order? (none empties the queue)"),
    key="q",
    origin=ADDED,
    aside=True,
)  # fmt: skip
def queue_dice(turn: Turn, faces: Sequence[int | None]) -> None:
    """The next dice rolled by anyone show these faces, in order. `dice none` empties the queue."""
    queued = turn.world.queued
    for face in faces:
        queued[:] = [] if face is None else [*queued, face]
    if len(queued) > MOST_QUEUED:
        raise Refused(f"at most {MOST_QUEUED} faces can wait.")
    turn.say("GM queues dice: {}.", " ".join(map(str, queued)) or "none", tone="ruling", to="gm")


@action(
    Station.GM, "end", "End the fight",
    chosen_from("SIDE", lambda turn: [*turn.world.sides, DRAW, "none"], ask="Who wins? (none lets the fight go on)"),
    key="e",
    origin=ADDED,
    aside=True,
)  # fmt: skip
def end_fight(turn: Turn, side: str) -> None:
    """Ends the fight, with a side as the winner or as a draw [A]. `end none` takes that back."""
    world = turn.world
    world.called = side != "none"
    world.winner = side if world.called else ""
    turn.say("The GM ends the fight." if world.called else "The GM takes back the end.", tone="notice")
    verdict(turn)
