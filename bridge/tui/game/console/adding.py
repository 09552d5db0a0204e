"""Bringing anything from the library into a game under way."""

from collections.abc import Callable, Generator, Iterable, Iterator
from functools import partial

from bridge.tui.game.console.asking import Ask, Choice, Interview, one_of, typed
from bridge.tui.game.console.deck_map import a_square
from bridge.tui.game.console.effects import defined_effects, openly_or_not, put_an_effect
from bridge.tui.game.console.values import owner_choices
from bridge.tui.game.console.wording import spoken
from rules.public.game import SIDE, View, menu
from rules.public.sheets import ACTIVE, BANDS, Deck, Library, Person, Recruit, Ship, Supply
from rules.public.words import PLAYERS, Refused, counted

NEW_PERSON = "new"
SUPPLIES: dict[Supply, str] = {"people": "person", "decks": "deck", "weapons": "weapon", "actions": "action"}
EVERY_KIND = (NEW_PERSON, "ships", *SUPPLIES, "effects")


def _described(recruit: Recruit) -> str:
    if ship := recruit.ship:
        return f"hull {ship.max_hull}, shields {ship.max_shields}, {counted(len(recruit.people), 'officer')}"
    if deck := recruit.deck:
        return f"{len(deck.rows[0])} by {len(deck.rows)} m"
    if recruit.action:
        return recruit.action.text
    return ", ".join(f"{weapon.name} {weapon.damage}" for weapon in recruit.weapons)


def _entries(names: list[str], noun: str, read: Callable[[str], Recruit]) -> Iterator[Choice]:
    for name in names:
        try:
            note = _described(read(name))
        except Refused as fault:
            note = str(fault)
        yield Choice(name, spoken(name), noun, note)


def _supplies(library: Library, kind: Supply) -> Iterator[Choice]:
    return _entries(library.names(kind), SUPPLIES[kind], partial(library.supply, kind))


def catalogue(view: View, library: Library, kinds: tuple[str, ...]) -> list[Choice]:
    """Each word is a kind and a name."""
    found: dict[str, Iterable[Choice]] = {
        NEW_PERSON: [Choice("", "A new person…", "person", "from a name and a role")],
        "ships": _entries(library.ship_names(), "ship", library.recruit),
        **{kind: _supplies(library, kind) for kind in SUPPLIES},
        "effects": defined_effects(view, library),
    }
    return [each._replace(word=f"{kind} {each.word}") for kind in kinds for each in found[kind]]


def _side(view: View, note: str) -> Ask:
    sides = SIDE.options(menu.preview(view)) if SIDE.options else ()
    return one_of("On which side?", [Choice(side, spoken(side)) for side in sides], note)


def _post(view: View, side: str, note: str) -> Generator[Ask, str, str]:
    """Only the places that can take someone of this side."""
    world = view.world
    own = [ship.id for ship in world.ships.values() if ship.side == side and ship.status == ACTIVE]
    posts = [*owner_choices(world, Deck), *(each for each in owner_choices(world, Ship) if each.word in own)]
    if not posts:
        raise Refused(f"there is no deck, and no ship of the side {side}, for a person to arrive on. Add one first.")
    return (yield one_of("Where?", posts, note))


def _arrival(line: str, side: str) -> Interview:
    return line if side == PLAYERS else (yield from openly_or_not(line, "No, they arrive hidden"))


def add(view: View, library: Library, choices: list[Choice], to: str = "", square: str = "") -> Interview:
    """`to` is the ship, the person or the deck that was picked, if any was."""
    world = view.world
    kind, _, name = (yield one_of("Add what?", choices, by_name=True)).partition(" ")
    note = spoken(name)
    match kind:
        case "effects":
            return (yield from put_an_effect(view, library, to, name))
        case "weapons":
            to = to or (yield one_of("Who gets it?", owner_choices(world, Person), note, by_name=True))
            return f"add-weapon {name} {to}"
        case "actions":
            holders = [Choice("", "Any of the players' people"), *owner_choices(world, Ship, Deck, Person)]
            return f"add-action {name} {to or (yield one_of('Whose is it?', holders, note, by_name=True))}"
        case "decks":
            hosts = [Choice("", "A site of its own"), *owner_choices(world, Ship)]
            return f"add-deck {name} {to or (yield one_of('Where is it?', hosts, note, by_name=True))}"
        case "new":
            called = yield typed("What is their name?")
            role = yield one_of("What is their role?", _supplies(library, "people"), called, by_name=True)
            side = world.ships[to].side if to in world.ships else (yield _side(view, called))
            place = to or (yield from _post(view, side, called))
            return (yield from _arrival(f"add-person {role} {side} {place} {called}", side))
    count = yield typed("How many?", "Enter alone adds one.", note, default="1")
    side = world.ships[to].side if to in world.ships else (yield _side(view, note))
    if kind == "ships":
        place = yield one_of("At what range?", [Choice(band, band) for band in BANDS], note, BANDS[world.opening_range])
    else:
        place = to or (yield from _post(view, side, note))
    if place in world.decks:
        square = square or (yield a_square(view, place, "Where do they arrive?", usual="on the pads, or the far end"))
    return (yield from _arrival(f"add {name} {count} {side} {place} {square}", side))
