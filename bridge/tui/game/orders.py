"""Menus of actions, and the prompts that gather their arguments. All of it comes from the actions' definitions."""

from collections.abc import Sequence
from functools import partial

from bridge.tui.game.rolls import dc_prompt
from bridge.tui.game.session import Session
from bridge.tui.kit.prompts import Checklist, Entry, Menu, Prompt, Row, first_useful, give_keys, steady_keys
from bridge.tui.kit.text import sentence
from rules.public.game import DC, Action, Offer, Param, Turn, menu
from rules.public.sheets import ATTRIBUTES, Person, hostile
from rules.public.words import percent, signed

LONG_MENU = 12  # rows, past which typing finds one
FOR_A_FRIEND = {"cover"}  # aimed like the guns, these would help the enemy


def _preview(session: Session, action: Action) -> Turn:
    return menu.preview(session.view, session.up if action.uses_a_character else "", session.game.library)


def _priced(session: Session, action: Action, words: Sequence[str]) -> Offer:
    return menu.price(session.view, _preview(session, action), action, tuple(words))


def odds_line(offer: Offer) -> str:
    """The whole arithmetic of an offer, or why it cannot be taken."""
    price = offer.price
    return offer.obstacle or " · ".join(filter(None, (price.odds, price.working, offer.outlook)))


def take(session: Session, offer: Offer) -> None:
    if offer.obstacle:
        session.tell(f"{offer.label}: {offer.obstacle}.", "bad")
    elif offer.wants:
        gather(session, offer.action, offer.order.args)
    else:
        session.submit(str(offer.order))


def offer_row(session: Session, offer: Offer, key: str = "") -> Row:
    row = Row(offer.label + "…" * bool(offer.wants), partial(take, session, offer), key, rule=offer.action.name)
    row.enabled, row.note = not offer.obstacle, offer.obstacle or offer.outlook
    row.dice, row.chance, row.pointless = offer.price.dice, offer.price.chance, offer.pointless
    row.detail = offer.obstacle or " · ".join(filter(None, (offer.price.working, offer.price.caveat, offer.outlook)))
    return row


def _keyed(session: Session, action: Action, rows: Sequence[Row], forms: Sequence[Sequence[str]]) -> list[Row]:
    """Each form keeps its key as ships and people come and go. A side's keys tell nothing of another's lists."""
    view = session.view
    first_words = {form[0] for form in forms if form} - {"off"}
    # One target's forms take their keys from their own names, whatever they had in the list for every target.
    slots = [(view.side, view.gm, action.name, len(first_words) > 1, *form) for form in forms]
    for row, slot in zip(rows, slots, strict=True):
        row.key = session.keys_given.get(slot, "")
    keyed = steady_keys(rows, [row.label for row in rows])
    session.keys_given.update(zip(slots, (row.key for row in keyed), strict=True))
    return keyed


def _forms_menu(session: Session, action: Action, offers: Sequence[Offer], only_possible: bool = False) -> None:
    ships = {offer.order.args[0] for offer in offers if offer.order.args and action.params[0].kind == "ship"} - {"off"}
    rows = []
    for offer in offers:
        rows.append(row := offer_row(session, offer))
        if offer.wants and len(offer.order.args) == 1 and action.params[0].kind == "person":
            who = offer.order.args[0]
            row.label, row.dice = f"{session.view.character(who).name}…", row.dice or post_of(session, who)
        elif offer.order.args and action.params[0].kind == "person" and action.title != action.heading:
            row.label = row.label.removeprefix(f"{action.title} ")  # the menu's own title says it
        if len(ships) > 1 and offer.order.args[0] in ships:
            name = session.view.contact(offer.order.args[0]).name
            row.label += "" if name in row.label else f": {name}"
    long = len(rows) > 2 * LONG_MENU
    rows = rows if long else _keyed(session, action, rows, [offer.order.args for offer in offers])
    rows = sorted((row for row in rows if row.enabled or not only_possible), key=lambda row: not row.enabled)
    session.ask(Menu(action.heading, rows, long, cursor=first_useful(rows)))


def _friend(session: Session, target: str) -> str:
    """The target if it is no enemy, or else the ship that we would sooner help, if there is one."""
    side = session.view.side
    friends = [each for each in session.others if not hostile(side, each.side)]
    best = min(friends, key=lambda each: (each.id != target, each.side != side), default=None)
    return best.id if best else target


def action_row(session: Session, person: str, action: Action, target: str) -> Row:
    """One row for an action. Its key acts at once if only one form is possible, and otherwise lists the forms."""
    target = _friend(session, target) if action.name in FOR_A_FRIEND else target
    offers = menu.offers(session.view, person, action, target)
    possible = [offer for offer in offers if not offer.obstacle]
    row = offer_row(session, (possible or offers)[0], action.key)
    if len(possible) > 1:
        row.label, row.choose = f"{action.heading}…", partial(_forms_menu, session, action, offers, only_possible=True)
        row.pointless = all(offer.pointless for offer in possible)
        forms = [" ".join(word for word in offer.order.args if word != target) or target for offer in possible]
        if action.params[0].kind == "person" or possible[0].wants:
            turn = menu.preview(session.view, person)
            forms = [menu.option_name(turn, action, 0, offer.order.args[0]) for offer in possible]
        by_worth = action.label and action.params[0].kind != "person" and all(offer.outlook for offer in possible)
        if len({offer.price.dice for offer in possible}) > 1:
            row.dice, row.chance = "", None
            chances = [offer.price.chance for offer in possible]
            forms = [f"{form} {percent(c)}" if c is not None else form for form, c in zip(forms, chances, strict=True)]
        elif by_worth:
            forms = list(dict.fromkeys(offer.outlook for offer in sorted(possible, key=lambda each: each.pointless)))
        row.note = action.purpose or " · ".join(forms)
        row.detail = row.note if by_worth else " · ".join(offer.label for offer in possible)
    elif not possible and len(offers) > 1:
        row.label = action.heading
    if action.params and person == session.up:
        row.expand = lambda: _forms_menu(session, action, menu.offers(session.view, person, action, every=True))
    return row


def action_rows(session: Session, person: str, actions: Sequence[Action], target: str = "") -> list[Row]:
    """What is possible comes first."""
    rows = [action_row(session, person, action, target) for action in actions]
    return sorted(rows, key=lambda row: not row.enabled)


def gather(session: Session, action: Action, words: Sequence[str] = ()) -> None:
    """Ask for the next argument, or give the order if there is none left."""
    offer = _priced(session, action, words)
    if offer.obstacle:
        session.tell(f"{offer.obstacle}.", "bad")
    elif len(words) >= len(action.params) or not action.params[len(words)].applies(_preview(session, action), words):
        session.submit(str(offer.order))
    else:
        param = action.params[len(words)]
        session.ask(
            session.tab.argument_prompt(session, action, words, param) or _argument_prompt(session, offer, param)
        )


def post_of(session: Session, who: str) -> str:
    """What tells one person from another of the same name: their deck, or their ship and stations."""
    view = session.view
    person = view.own_person(who)
    if person is None:
        return ""
    if person.deck:
        return view.world.decks[person.deck].name
    other_ship = person.ship and not (session.ship and person.ship == session.ship.id)
    stations = ", ".join(person.stations) or "aboard"
    return f"{view.contact(person.ship).name}: {stations}" if other_ship else stations


def _names_someone(param: Param) -> bool:
    return param.kind in ("ship", "person") or "PERSON" in param.name


def rating_of(person: Person, word: str) -> str:
    """What a skill or an attribute brings to this person's roll, or nothing for any other word."""
    if word in ATTRIBUTES:
        return f"{getattr(person.ground, word)}d"
    skills = person.bridge | person.ground.skills if person.deck else person.ground.skills | person.bridge
    return signed(skills[word]) if word in skills else ""


def _option_row(session: Session, offer: Offer, param: Param, word: str) -> Row:
    action, words = offer.action, (*offer.order.args, word)
    priced = _priced(session, action, words) if action.uses_a_character and not param.many else None
    row = offer_row(session, priced) if priced else Row(word, rule=action.name)
    row.label = menu.option_name(_preview(session, action), action, len(offer.order.args), word)
    row.choose, row.alias = partial(gather, session, action, words), word
    if _names_someone(param):
        row.dice = row.dice or post_of(session, word)
    elif priced and (actor := session.view.own_person(session.up)):
        row.dice = row.dice or rating_of(actor, word)
    return row


def _argument_prompt(session: Session, offer: Offer, param: Param) -> Prompt:
    action, words = offer.action, offer.order.args
    title, finish = param.ask or sentence(param.name.lower()), partial(session.submit, str(offer.order))

    def with_more(more: Sequence[str]) -> Offer:
        rest = action.params[len(words) + 1 :]
        return _priced(session, action, [*words, *more, *["…" for each in rest if each.kind == "text"]])

    def preview(more: Sequence[str]) -> str:
        return odds_line(with_more(more))

    if param is DC:
        return dc_prompt(
            session, words[-1], lambda dc: gather(session, action, [*words, dc]), lambda dc: with_more([dc]).price
        )
    if param.options is None:

        def typed(text: str) -> None:
            if text:
                gather(session, action, [*words, *(text.split() if param.many else [text])])
            elif param.optional:
                finish()

        def hint(text: str) -> str:
            if not text:
                return "Enter alone takes the default." * param.optional
            return preview(text.split() if param.many else [text])

        return Entry(title, typed, preview=hint, note=offer.label)
    turn = _preview(session, action)
    options = [word for word in param.options(turn) if param.fits(turn, words, word)]
    if param.many and action.uses_a_character:
        options = [word for word in options if not _priced(session, action, [*words, word]).obstacle] or options
    rows = [_option_row(session, offer, param, word) for word in options]
    if param.many:
        return Checklist(
            title, give_keys(rows), note=offer.label, words=options, preview=preview,
            done=lambda ticked: gather(session, action, [*words, *ticked]),
            ticked=[*param.current(turn, words)],
        )  # fmt: skip
    rows = [Row("As usual", finish)] * param.optional + rows
    # The GM finds a name by typing it however short the list is, or its other letters would answer the next prompt.
    long = len(rows) > 2 * LONG_MENU if action.uses_a_character else len(rows) > LONG_MENU or _names_someone(param)
    forms = [words] if param.optional else []
    rows = rows if long else _keyed(session, action, rows, forms + [(*words, word) for word in options])
    return Menu(title, rows, long, note=offer.label, cursor=first_useful(rows))
