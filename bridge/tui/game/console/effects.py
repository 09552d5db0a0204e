"""Putting an effect on something, hiding it, and damage to more than one."""

from collections.abc import Generator

from bridge.tui.game.console.asking import Ask, Choice, Interview, one_of, typed
from bridge.tui.game.console.deck_map import a_square
from bridge.tui.game.console.values import owner_choices
from bridge.tui.game.console.wording import name_of
from bridge.tui.kit.text import sentence
from rules.public.game import (
    ACTIONS,
    EFFECT,
    ON,
    SECRET,
    View,
    effect_text,
    menu,
    named_effect_text,
    read_name,
    what_it_does,
)
from rules.public.sheets import (
    ACTIVE,
    BAND_NAMES,
    BANDS,
    EVERYTHING,
    Deck,
    Library,
    NamedEffect,
    Person,
    Ship,
    Whole,
    declarations,
)
from rules.public.words import Refused, counted, listed, whole_number

OWN, DONE, OTHER = "(own)", "(done)", "(other)"
HOW_MUCH = typed("How much damage?", "A number, or dice such as 3d6.")


def defined_effects(view: View, library: Library | None) -> list[Choice]:
    turn, choices = menu.preview(view, library=library), []
    for id in EFFECT.options(turn) if EFFECT.options else ():
        try:
            effect = EFFECT.read(turn, id)
            choices.append(Choice(id, effect.name, "effect", what_it_does(effect)))
        except Refused as fault:
            choices.append(Choice(id, id, "effect", str(fault)))
    return choices


def _own_keys(name: str) -> Generator[Ask, str, str]:
    """One at a time, under the labels that an effect declares."""
    declared, given = declarations(NamedEffect), dict[str, str]()
    actions = [Choice(each.name, each.heading, each.station) for each in ACTIONS.values() if each.uses_a_character]
    while True:
        choices = [Choice(key, each.label, given.get(key, ""), each.help) for key, each in declared.items()]
        done = Choice(DONE, "That is all", note="" if given else "With nothing set, it is a label.")
        key = yield one_of(f"What does {name} do?", [done, *choices])
        if key == DONE:
            return " ".join(f"{key}={value}" for key, value in given.items())
        about = declared[key]
        if isinstance(about.kind, Whole):
            amount = yield typed(about.label, f"{about.help} Such as 2 or -3.")
            given[key] = f"{whole_number(amount, *about.kind, about.label):+}"
        else:
            action = yield one_of(about.label, [each for each in actions if each.word != "pass"], by_name=True)
            given[key] = ",".join(filter(None, (given.get(key), action)))


def put_an_effect(view: View, library: Library | None, target: str = "", id: str = "") -> Interview:
    world, keys = view.world, ""
    own = Choice(OWN, "One of my own…", note="a name, and what it does")
    id = id or (
        yield one_of("Which effect?", [*defined_effects(view, library), own], name_of(world, target), by_name=True)
    )
    if id == OWN:
        name = yield typed("What is it called?")
        read_name(name, "an effect")
        id, keys = "-".join(name.split()), (yield from _own_keys(name))
    everything = [Choice(EVERYTHING, "Everyone and everything"), *owner_choices(world, Ship, Deck, Person)]
    target = target or (yield one_of("On what?", everything, by_name=True))
    spans = [Choice(str(n), "This round" if n == 1 else f"For {counted(n, 'round')}", key=str(n)) for n in (1, 2, 3)]
    rounds = yield one_of(
        "For how long?", [Choice(ON, "Lasting, until I end it"), *spans, Choice(OTHER, "More rounds…")]
    )
    if rounds == OTHER:
        rounds = yield typed("For how many rounds?", "This round is the first.")
    return (yield from openly_or_not(f"affect {target} {id} {rounds} {keys}", "No, it is secret"))


def openly_or_not(line: str, no: str) -> Interview:
    prefix = yield one_of("Do the players know?", [Choice("", "Yes"), Choice(SECRET, no)])
    return f"{prefix} {line}".strip()


def ending(effect: NamedEffect) -> str:
    return f"affect {effect.target or EVERYTHING} {effect.id} off"


def end_an_effect(view: View) -> Interview:
    world = view.world
    named = [Choice(ending(each), sentence(named_effect_text(world, each))) for each in world.named_effects]
    of_stations = [Choice(f"lift {n}", effect_text(view, each)) for n, each in enumerate(view.effects, 1)]
    if not named and not of_stations:
        raise Refused("no effect is lasting.")
    return (yield one_of("End which effect?", [*named, *of_stations]))


def hide_or_reveal(view: View, id: str = "") -> Interview:
    world = view.world
    owners: dict[str, Ship | Person | Deck] = {**world.ships, **world.people, **world.decks}
    choices = [
        each._replace(note="hidden" if owners[each.word].hidden else "")
        for each in owner_choices(world, Ship, Deck, Person)
    ]
    id = id or (yield one_of("Hide or reveal what?", choices, by_name=True))
    return f"set {id}.hidden {not owners[id].hidden}"


def damage_an_area(view: View, centre: str = "", square: str = "") -> Interview:
    """Round a ship or a person, or round a square of a deck."""
    world = view.world
    places = [
        each
        for each in owner_choices(world, Ship, Deck)
        if each.word in world.decks or world.ships[each.word].status == ACTIVE
    ]
    centre = centre or (yield one_of("Round which ship, or on which deck?", places, by_name=True))
    if ship := world.ships.get(centre):
        others = [each for each in world.ships.values() if each is not ship and each.status == ACTIVE]
        caught = [listed([each.name for each in others if ship.ranges[each.id] <= band]) for band in range(len(BANDS))]
        bands = [Choice(band, sentence(BAND_NAMES[n]), note=caught[n] or "nobody") for n, band in enumerate(BANDS)]
        band = yield one_of("Out to what range?", bands, f"from {ship.name}")
        reaches = [Choice("within", "Nearer ships too"), Choice("only", "Only those at that range")]
        reach = "within" if band == BANDS[0] else (yield one_of("Which ships?", reaches))
        return f"shockwave {centre} {band} {(yield HOW_MUCH)} {reach}"
    if person := world.people.get(centre):
        centre, square = person.deck, person.id
    square = square or (yield a_square(view, centre, "Where does it burst?"))
    metres = yield typed("Out to how many metres?", "Enter alone is 2.", default="2")
    return f"blast {centre} {square} {metres} {(yield HOW_MUCH)}"
