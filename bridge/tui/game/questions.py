"""The prompts that stand in for a station's actions: a rule's question, the autopilot's advice, and the curtain."""

from functools import partial

from bridge.tui.game.orders import offer_row
from bridge.tui.game.session import Session
from bridge.tui.kit.keys import Shortcut
from bridge.tui.kit.prompts import Checklist, Entry, Menu, Prompt, Row, give_keys
from bridge.tui.kit.text import sentence
from rules.public.game import menu
from rules.public.words import AUTO, Question, odds, signed

RULES = {"resist": "range", "pursue": "flee", "replace": "checks"}


def _answer(session: Session, *words: str) -> None:
    session.submit(" ".join(("answer", *words)))


def _dice_prompt(session: Session, question: Question) -> Entry:
    def faces(text: str) -> list[str]:
        """Faces of one digit need no spaces between them."""
        return [each for each in text if each.isdigit()] if question.sides < 10 else text.replace(",", " ").split()

    def progress(text: str) -> str:
        if question.count == 1:
            return "Type what it shows, with nothing added."
        return f"Type what each shows, with nothing added: {len(faces(text))} of {question.count}."

    def done(text: str) -> None:
        """Enter may follow each die. Refused faces are wiped, or the next ones typed would join them."""
        typed = faces(text)
        if 0 < len(typed) < question.count:
            entry.line.rewrite(" ".join(typed) + " ")
        elif not session.submit(" ".join(("answer", *typed))):
            entry.line.rewrite("")

    automatic = Shortcut("a", partial(_answer, session, AUTO), "roll automatically")
    entry = Entry(question.prompt, done, preview=progress, only="0123456789 ,", others=[automatic])
    return entry


def _price_resisting(session: Session, question: Question, row: Row) -> None:
    view = session.view
    ours, advantage = view.piloting_of(view.character(question.who).ship, "range")
    theirs, their_advantage = view.piloting_of(question.subject, "range")
    if ours is not None:
        rival = "?" if theirs is None else signed(theirs)
        row.dice = f"{'2d20 best' if advantage else 'd20'} {signed(ours)} against d20 {rival}"
        row.chance = float(1 - odds.opposed_chance(0 if theirs is None else theirs - ours, their_advantage, advantage))
        row.note = "to hold" + ", if evenly matched" * (theirs is None)


def _banked_totals(question: Question, rows: list[Row]) -> Menu:
    rows[0].key = "y"
    return Menu(question.prompt, give_keys(rows), verb="answer")


def question_prompt(session: Session, question: Question) -> Prompt:
    if question.kind == "dice":
        return _dice_prompt(session, question)
    if question.judge:
        return Entry(question.prompt, partial(_answer, session), preview=lambda text: sentence(question.how))
    rule = RULES.get(question.kind, question.topic)
    rows = [
        Row(meaning, partial(_answer, session, word), word[0] * (word in ("yes", "no")), rule=rule)
        for word, meaning in question.options.items()
    ]
    if question.kind == "replace":
        return _banked_totals(question, rows)
    if question.kind == "resist":
        _price_resisting(session, question, rows[0])
    if question.kind != "picks":
        return Menu(question.prompt, give_keys(rows), verb="answer")
    return Checklist(
        question.prompt, give_keys(rows, "un"), column_width=36, words=list(question.options), count=question.count,
        done=lambda ticked: _answer(session, *ticked),
    )  # fmt: skip


def advice_row(session: Session) -> Row | None:
    """What the autopilot would do in the place of whoever is up."""
    order = session.game.suggestion() if session.up else None
    if order is None:
        return None
    if session.game.question:
        meanings = [session.game.question.options.get(word, word) for word in order.args]
        return Row(", ".join(meanings), partial(session.submit, str(order)))
    row = offer_row(session, menu.price_order(session.view, session.up, order))
    row.detail = sentence(order.why)
    return row


def advise(session: Session) -> None:
    if row := advice_row(session):
        session.ask(Menu("The autopilot suggests", [row], verb="do it"))
    else:
        session.tell("there is nothing to suggest now.")


def curtain(session: Session) -> Menu:
    """Another side is up, and a person plays it. Its controls would give its secrets away."""
    actor = session.view.actor
    rows = [
        Row(
            "Show their controls",
            partial(session.open_secrets, False),
            "g",
            note="secrets go on screen: players, look away",
        )
    ]
    rows.append(Row("Let the autopilot move", partial(session.submit, "accept"), "a", note="nothing secret is shown"))
    if session.window.table_locked:
        rows = [Row("The GM plays it in their own window.", enabled=False)]
    whose = "Another side must answer" if session.game.question else f"{actor.name if actor else 'Another side'} is up"
    return Menu(f"{whose}: over to the GM", rows)
