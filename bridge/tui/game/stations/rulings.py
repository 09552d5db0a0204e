"""The GM's menu of rulings, and the prompts of those that need more than a list of words."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice

from bridge.tui.game import orders
from bridge.tui.game.session import Session
from bridge.tui.kit.prompts import Entry, Menu, Prompt, Row, give_keys
from bridge.tui.kit.text import sentence
from rules.actions import help as rulebook
from rules.actions import menu
from rules.actions.catalogue import ACTIONS
from rules.base.events import PLAYERS, Rolled
from rules.base.words import Refused, counted, listed
from rules.mechanics.rolls import total_of
from rules.play.action import Action
from rules.state.decks import Deck
from rules.state.library import Library
from rules.state.people import Person
from rules.state.ships import ACTIVE, BANDS, Ship
from rules.story import paths

COLUMN = 19
# An action's title leads into its argument, and may not fit a column.
SHORT_TITLES = {
    "modify": "Modify next DC", "override": "Override a roll", "skip": "Skip to someone", "now": "Give the turn",
    "order": "Reorder turns", "countdown": "Countdowns", "add": "Add, reinforce", "surrender": "Surrender",
    "reveal": "Reveal a fact", "objective": "Objectives", "trigger": "Events", "station": "Change stations",
    "rolls": "Real dice", "propose": "Proposals",
}  # fmt: skip
LOOK_BACK = 300  # lines of the log, for rolls to override


def ruling_rows(session: Session) -> list[Row]:
    return [
        Row(
            SHORT_TITLES.get(each.name, each.heading),
            partial(orders.gather, session, each),
            each.key,
            detail=rulebook.rule_of(each, session.view.tables).split(". ")[0].removesuffix("."),
            rule=each.name,
        )
        for each in ACTIONS.values()
        if not each.uses_a_character and each.name != "accept"
    ]


def ruling_prompt(session: Session, action: Action, words: Sequence[str]) -> Prompt | None:
    own = PROMPTS.get((action.name, len(words)))
    return own(session, action, words) if own else None


# Changing a value


def _edit(session: Session, slot: paths.Slot) -> None:
    now = paths.shown(slot.value)

    def assign(value: str) -> None:
        session.submit(f"set {slot.path} {value}")

    if choices := slot.choices:
        rows = [Row(each, partial(assign, each), note="now" * (each == now)) for each in choices]
        long = len(rows) > orders.LONG_MENU
        session.ask(Menu(slot.path, rows if long else give_keys(rows), long))
    else:
        session.ask(Entry(slot.path, assign, preview=lambda text: f"It is now {now}."))


def ask_which_value(session: Session, owner: paths.Owner, title: str, *_: int) -> None:
    slots = paths.settable(session.view.world, owner)
    rows = [Row(slot.tail, partial(_edit, session, slot), note=paths.shown(slot.value), rule="set") for slot in slots]
    session.ask(Menu(title, rows, search=True, column_width=37))


def _owners(session: Session, *_: object) -> Menu:
    world = session.view.world
    owners: list[Ship | Person | Deck] = [*world.ships.values(), *world.people.values(), *world.decks.values()]
    rows = [Row(each.name, partial(ask_which_value, session, each, each.name), dice=each.id) for each in owners]
    rows.append(Row("The game", partial(ask_which_value, session, world, "The game")))
    by_path = Entry(
        "Which path, and what value?",
        lambda text: session.submit(f"set {text}"),
        preview=lambda text: "Such as: hall.square.3,1 wall",
    )
    rows.append(Row("A path that I type", partial(session.ask, by_path)))
    return Menu("Change a value of", rows, search=True, column_width=37)


# Overriding a roll


def _new_total(session: Session, roll: Rolled) -> None:
    def override(total: str) -> None:
        if total:
            session.submit(f"override {total} {roll.who}")

    session.ask(Entry("What is its total instead?", override, preview=lambda text: roll.text(True)))


def _last_rolls(session: Session, *_: object) -> Menu:
    latest: dict[str, Rolled] = {}
    for event in islice(session.game.log_backwards(True), LOOK_BACK):
        if isinstance(event, Rolled):
            latest.setdefault(event.who, event)
    rows = []
    for roll in latest.values():
        against = f" against {total_of(roll.against)}" * bool(roll.against)
        row = Row(roll.name, partial(_new_total, session, roll), dice=f"{roll.total}{against}", rule="override")
        row.note, row.detail = f"{roll.deed}. {roll.outcome}".rstrip(), roll.text(True)
        rows.append(row)
    return Menu("Override which roll?", rows, search=True, note="each one's last, newest first")


# Adding from the library


def _entry_row(session: Session, action: Action, library: Library, name: str) -> Row:
    row = Row(name, partial(orders.gather, session, action, [name]), rule=action.name)
    try:
        recruit = library.recruit(name)
    except Refused as refusal:
        row.enabled, row.note = False, str(refusal)
        return row
    if ship := recruit.ship:
        row.dice = "ship"
        row.note = f"hull {ship.max_hull}, shields {ship.max_shields}, {counted(len(recruit.people), 'officer')}"
    else:
        row.dice, row.note = "person", ", ".join(weapon.name for weapon in recruit.weapons)
    return row


def _library(session: Session, action: Action, words: Sequence[str]) -> Menu | None:
    if (library := session.game.library) is None:
        return None
    names = [*library.ship_names(), *library.person_names()]
    return Menu("Add what?", [_entry_row(session, action, library, name) for name in names], search=True)


def _how_many(session: Session, action: Action, words: Sequence[str]) -> Entry:
    return Entry(
        "How many?",
        lambda text: orders.gather(session, action, [*words, text or "1"]),
        preview=lambda text: "Enter alone adds one.",
        note=words[0],
    )


def _choice(session: Session, action: Action, words: Sequence[str], title: str, options: dict[str, str]) -> Menu:
    rows = [Row(label, partial(orders.gather, session, action, [*words, word])) for word, label in options.items()]
    long = len(rows) > orders.LONG_MENU
    return Menu(title, rows if long else give_keys(rows), long, note=f"{words[0]} ×{words[1]}")


def _which_side(session: Session, action: Action, words: Sequence[str]) -> Menu:
    sides = action.params[len(words)].options
    assert sides is not None
    return _choice(session, action, words, "On which side?", {side: side for side in sides(menu.preview(session.view))})


def _where(session: Session, action: Action, words: Sequence[str]) -> Menu | None:
    """Only the places that can take this recruit, with the usual one under the cursor."""
    world, library = session.view.world, session.game.library
    if library and words[0] in library.ship_names():
        menu = _choice(session, action, words, "At what range?", {band: band for band in BANDS})
        menu.cursor = world.opening_range
        return menu
    ships = [ship for ship in world.ships.values() if ship.side == words[2] and ship.status == ACTIVE]
    posts = {deck.id: deck.name for deck in world.decks.values()} | {ship.id: ship.name for ship in ships}
    return _choice(session, action, words, "Where?", posts) if posts else None


# Taking over and handing back


def _groups(session: Session) -> Iterator[tuple[str, str, str, list[Person]]]:
    """The word, name, description and members of each side, crew and person."""
    world = session.view.world
    people = [each for each in world.people.values() if not each.gone]
    for side in world.sides:
        yield side, sentence(side), "the whole side", [each for each in people if each.side == side]
    for ship in world.ships.values():
        yield ship.id, ship.name, "its officers", [each for each in people if each.ship == ship.id]
    for person in people:
        yield person.id, person.name, orders.post_of(session, person.id), [person]


def _hand_over(session: Session, action: Action, words: Sequence[str]) -> Menu:
    """Only those whom it would change. The players' own come last and singly, or one key could play out the fight."""
    taking, rows = action.name == "take", []
    for word, name, what, people in _groups(session):
        changed = [each for each in people if each.autopilot == taking]
        ours = any(each.side == PLAYERS for each in people)
        if changed and not (ours and not taking and word != people[0].id):
            row = Row(name, partial(orders.gather, session, action, [word]), dice=what, alias=word, rule=action.name)
            row.note = listed([each.name for each in changed[:8]]) if word != people[0].id else "one of ours" * ours
            rows.append((ours, row))
    title = "Take over whom?" if taking else "Hand whom to the autopilot?"
    return Menu(title, [row for _, row in sorted(rows, key=lambda each: each[0])], search=True)


# By the ruling, and by how many arguments it has so far.
PROMPTS: dict[tuple[str, int], Callable[[Session, Action, Sequence[str]], Prompt | None]] = {
    ("set", 0): _owners,
    ("override", 0): _last_rolls,
    ("add", 0): _library,
    ("add", 1): _how_many,
    ("add", 2): _which_side,
    ("add", 3): _where,
    ("take", 0): _hand_over,
    ("release", 0): _hand_over,
}
