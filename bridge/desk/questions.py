"""The prompts that stand in for a station's actions: a rule's question, the autopilot's advice, and the curtain."""

from functools import partial

from bridge.desk.desk import Desk
from bridge.desk.orders import offer_row
from bridge.widgets.prompts import Checklist, Entry, Menu, Prompt, Row, give_keys
from bridge.widgets.text import sentence
from rules.actions import menu
from rules.actions.catalogue import ACTIONS
from rules.base import odds
from rules.base.questions import AUTO, Question
from rules.base.words import signed

RULES = {"resist": "range", "pursue": "flee", "replace": "checks"}


def _answer(desk: Desk, *words: str) -> None:
    desk.submit(" ".join(("answer", *words)))


def _dice_prompt(desk: Desk, question: Question) -> Entry:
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
            entry.rewrite(" ".join(typed) + " ")
        elif not desk.submit(" ".join(("answer", *typed))):
            entry.rewrite("")

    shortcuts = [Row("Roll automatically", partial(_answer, desk, AUTO), "a")]
    entry = Entry(question.prompt, done, preview=progress, only="0123456789 ,", shortcuts=shortcuts)
    return entry


def _price_resisting(desk: Desk, question: Question, row: Row) -> None:
    view = desk.view
    (ours, advantage), (theirs, their_advantage) = map(
        view.piloting_of, (view.character(question.who).ship, question.subject)
    )
    if ours is not None:
        rival = "?" if theirs is None else signed(theirs)
        row.dice = f"{'2d20 best' if advantage else 'd20'} {signed(ours)} against d20 {rival}"
        row.chance = float(1 - odds.opposed_chance(0 if theirs is None else theirs - ours, their_advantage, advantage))
        row.note = "to hold" + ", if evenly matched" * (theirs is None)


def _banked_totals(question: Question, rows: dict[str, Row]) -> Menu:
    """Enter must not spend one on a roll that would fail anyway."""
    for owner in question.futile:
        rows[owner].note = "it would still fall short"
    first = next(index for index, word in enumerate(rows) if word not in question.futile)
    shown = list(rows.values())
    shown[first if first < len(shown) - 1 else 0].key = "y"
    return Menu(question.prompt, give_keys(shown), verb="answer", cursor=first)


def question_prompt(desk: Desk, question: Question) -> Prompt:
    if question.kind == "dice":
        return _dice_prompt(desk, question)
    if question.judge:
        return Entry(question.prompt, partial(_answer, desk), preview=lambda text: sentence(question.how))
    rule = RULES.get(question.kind, question.topic)
    rows = [
        Row(meaning, partial(_answer, desk, word), word[0] * (word in ("yes", "no")), rule=rule)
        for word, meaning in question.options.items()
    ]
    if question.kind == "replace":
        return _banked_totals(question, dict(zip(question.options, rows, strict=True)))
    if question.kind == "resist":
        _price_resisting(desk, question, rows[0])
    if question.kind != "picks":
        return Menu(question.prompt, give_keys(rows), verb="answer")
    return Checklist(
        question.prompt, give_keys(rows, "un"), column_width=36, words=list(question.options), count=question.count,
        done=lambda ticked: _answer(desk, *ticked),
    )  # fmt: skip


def advice_row(desk: Desk) -> Row | None:
    """What the autopilot would do in the place of whoever is up."""
    order = desk.game.suggestion() if desk.up else None
    if order is None:
        return None
    if desk.game.question:
        meanings = [desk.game.question.options.get(word, word) for word in order.args]
        return Row(", ".join(meanings), partial(desk.submit, str(order)))
    row = offer_row(desk, menu.price(desk.view, menu.preview(desk.view, desk.up), ACTIONS[order.name], order.args))
    row.detail = sentence(order.why)
    return row


def advise(desk: Desk) -> None:
    if row := advice_row(desk):
        desk.ask(Menu("The autopilot suggests", [row], verb="do it"))
    else:
        desk.tell("there is nothing to suggest now.")


def curtain(desk: Desk) -> Menu:
    """Another side is up, and a person plays it. Its controls would give its secrets away."""
    actor = desk.view.actor
    rows = [
        Row(
            "Show their controls",
            partial(desk.open_secrets, False),
            "g",
            note="secrets go on screen: players, look away",
        )
    ]
    rows.append(Row("Let the autopilot move", partial(desk.submit, "accept"), "a", note="nothing secret is shown"))
    whose = "Another side must answer" if desk.game.question else f"{actor.name if actor else 'Another side'} is up"
    return Menu(f"{whose}: over to the GM", rows)
