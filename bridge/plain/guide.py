"""`help` and `actions`."""

from collections.abc import Iterator
from dataclasses import replace

from bridge.plain.deck import offers_on_deck
from rules.public.game import ACTIONS, Offer, Price, View, actions_at, menu
from rules.public.game import help as rulebook
from rules.public.sheets import Tables
from rules.public.words import Station, listed, match

OWN_COMMANDS = {
    "status": "How things stand: ships, decks, countdowns and objectives.",
    "actions": "What can be done now, with odds. `actions SHIP` or `actions PERSON` keeps to one target.",
    "suggest": "What the autopilot would do now, and why. `accept` plays it.",
    "answer": "Replies to a question, which is a line that starts with `?`.",
    "get": "`get PATH` prints one value, such as `get round` or `get SHIP.hull`.",
    "log": "The last lines of the log. `log 50` shows that many.",
    "scenes": "The GM's outline of an episode: each scene, its note and where it leads.",
    "voices": "`voices off` silences officers and commanders, and `voices on` brings them back. It is remembered.",
    "undo": "Takes back the last line that changed anything, with all that followed from it.",
    "redo": "Plays an undone line again.",
    "lock-table": "The GM's `lock-table on` keeps windows without --gm from secrets and from undo, until `off`.",
    "help": "`help COMMAND` or `help TOPIC` gives a rule, with its origin.",
    "quit": "Leaves. The game is already saved.",
}


def help_lines(subject: str, tables: Tables, gm: bool) -> Iterator[str]:
    if not subject:
        yield f"Always: {', '.join(OWN_COMMANDS)}."
        for station in Station:
            if gm or station is not Station.GM:
                title = "GM" if station is Station.GM else station.capitalize()
                yield f"{title}: {'; '.join(each.usage for each in actions_at(station))}."
        yield "A captain takes any other station's action with `chair COMMAND`."
        if gm:
            yield "While a question waits, `later COMMAND` holds a ruling until the move is over."
            yield "`secret` before a roll, a check or `affect` keeps it from the players."
        yield f"Topics: {', '.join(rulebook.TOPICS)}. {OWN_COMMANDS['help']}"
        return
    name = match(subject, [*rulebook.subjects(), *OWN_COMMANDS], "command or topic")
    if name in OWN_COMMANDS:
        yield f"{name}: {OWN_COMMANDS[name]}"
        return
    if action := ACTIONS.get(name):
        yield f"{action.usage} ({action.station}) [{action.origin}]"
        yield f"  {rulebook.rule_of(action, tables)}"
    else:
        yield f"{rulebook.TOPICS[name][0]}"
        yield f"  {rulebook.topic_text(name, tables)}"
    yield f"  {rulebook.MARKS}"


def _offer_line(offer: Offer) -> str:
    rest = offer.action.usage.split()[len(offer.action.name.split()) + len(offer.order.args) :] if offer.wants else []
    command = " ".join([str(offer.order), *rest])
    if offer.obstacle:
        return f"  not now: {command}: {offer.obstacle}"
    price = offer.price
    return f"  {command}: {'; '.join(filter(None, (offer.label, price.working, price.odds, offer.outlook)))}"


def _with_people(view: View, person: str, offer: Offer) -> list[Offer]:
    """A form that still wants its people has no odds yet, so it is priced for each, and says who could be named."""
    turn, wanted = menu.preview(view, person), offer.wants
    if offer.obstacle or not (wanted and wanted.many and wanted.options):
        return [offer]
    forms = {each: menu.price(view, turn, offer.action, (*offer.order.args, each)) for each in wanted.options(turn)}
    able: dict[Price, list[str]] = {}
    for each, form in forms.items():
        if form.ready:
            able.setdefault(form.price, []).append(each)
    priced = [replace(offer, price=price, outlook=f"any of {listed(ids)}") for price, ids in able.items()]
    return priced or list(forms.values())[:1] or [offer]


def action_lines(view: View, person: str, target: str = "") -> Iterator[str]:
    """What is possible comes first. An action with no possible form gives one reason."""
    blocked = []
    sheet = view.own_person(person)
    for action in menu.actions_for(view, person):
        if sheet and sheet.deck:
            offers = offers_on_deck(view, sheet, action, target)
        else:
            forms = menu.offers(view, person, action, target)
            offers = [offer for form in forms for offer in _with_people(view, person, form)]
        possible = [offer for offer in offers if not offer.obstacle]
        yield from map(_offer_line, possible)
        blocked += [] if possible else offers[:1]
    yield from map(_offer_line, blocked)
