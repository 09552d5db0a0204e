"""The rulings whose first argument needs more than a list of words."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice

from bridge.tui.game import orders
from bridge.tui.game.session import Session
from bridge.tui.kit.prompts import Entry, Menu, Prompt, Row
from bridge.tui.kit.text import sentence
from rules.public.game import Action, total_of
from rules.public.sheets import Person
from rules.public.words import PLAYERS, Rolled, listed

LOOK_BACK = 300  # lines of the log, for rolls to override


def own_prompt(session: Session, action: Action, words: Sequence[str]) -> Prompt | None:
    own = PROMPTS.get((action.name, len(words)))
    return own(session, action, words) if own else None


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
    ("override", 0): _last_rolls,
    ("take", 0): _hand_over,
    ("release", 0): _hand_over,
}
