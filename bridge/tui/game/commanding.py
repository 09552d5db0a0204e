"""The captain's order to an officer whom the autopilot plays: one of that officer's own actions, with its odds."""

from functools import partial

from bridge.tui.game.session import Session
from bridge.tui.kit.prompts import Entry, Menu, Prompt, Row, first_useful, give_keys
from rules.public.game import menu
from rules.public.sheets import Person


def order_prompt(session: Session, officer: Person) -> Prompt:
    def give(words: str) -> None:
        if words:
            session.submit(f"command {officer.id} {words}")

    view, target = session.view, session.target.id if session.target else ""
    actions = (each for each in menu.actions_for(view, officer.id, chair=False) if each.name != "attempt")
    rows = []
    for offer in (offer for action in actions for offer in menu.offers(view, officer.id, action, target)):
        if offer.ready:
            price, act = offer.price, partial(give, str(offer.order))
            row = Row(offer.label, act, dice=price.dice, chance=price.chance, note=offer.outlook)
            row.detail, row.pointless, row.rule = price.working, offer.pointless, offer.action.name
            rows.append(row)
    typed = Entry("What is the order?", give, preview=lambda text: "They obey a command, such as: scan raider")
    rows.append(Row("Type it…", partial(session.ask, typed)))
    return Menu(f"Orders for {officer.name}", give_keys(rows), note="for their next turn", cursor=first_useful(rows))
