"""The prompts of a roll that no rule sets up: which dice, and against what DC."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from bridge.tui.game.session import Session
from bridge.tui.kit.keys import Key
from bridge.tui.kit.prompts import Entry, Menu, Row, give_keys
from rules.public.game import Price
from rules.public.sheets import BONUSES

D20_LADDER = {"Easy": 10, "Moderate": 15, "Hard": 20, "Very hard": 25}
USUAL_DICE = "1d20"


def roll_dice(session: Session, secret: bool = False) -> None:
    command = "secret roll" if secret else "roll"
    session.ask(
        Entry(
            "Roll which dice, in secret?" if secret else "Roll which dice?",
            lambda text: session.submit(f"{command} {text or USUAL_DICE}"),
            preview=lambda text: "Such as 2d6+1. Enter alone rolls a d20. It uses no turn.",
        )
    )


@dataclass
class Ladder(Menu):
    """The usual DCs, each on a key. A digit starts any other."""

    other: Callable[[str], object] = field(kw_only=True)

    def press(self, key: Key) -> bool:
        if key.text.isdecimal() or key.text == "-":
            self.other(key.text)
            return True
        return super().press(key)


def dc_prompt(
    session: Session, attribute: str, reply: Callable[[str], object], price: Callable[[str], Price]
) -> Ladder:
    """`price` takes a DC as it is typed."""
    tables = session.view.tables
    ladder = D20_LADDER
    if attribute not in BONUSES:
        ladder = {
            "Routine": tables.routine,
            "Moderate": tables.moderate,
            "Challenging": tables.challenging,
            "Difficult": tables.difficult,
            "Nearly Impossible": tables.nearly_impossible,
        }
    title = f"What {'DC' if attribute in BONUSES else 'Difficulty'} does the GM set?"

    def odds(text: str) -> str:
        found = price(text)
        return " · ".join(filter(None, (found.odds, found.working)))

    def other(opening: str) -> None:
        session.ask(Entry(title, lambda text: text and reply(text), opening, odds))

    rows = [
        Row(name, partial(reply, dc), dice=dc, chance=price(dc).chance, detail=price(dc).working)
        for name, dc in zip(ladder, map(str, ladder.values()), strict=True)
    ]
    rows.append(Row("Other…", partial(other, ""), note="or just type the number"))
    return Ladder(title, give_keys(rows), cursor=1, other=other)
