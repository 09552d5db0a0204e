"""Who plays whom. The same menu serves before a game and in the middle of one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from bridge.tui.kit.prompts import Checklist, Entry, Menu, Prompt, Row, give_keys
from rules.public.sheets import Person
from rules.public.words import STATIONS_AND_POST


@dataclass(slots=True)
class Seats:
    crew: Callable[[], Sequence[Person]]
    submit: Callable[[str], object]  # takes a command of the table's
    ask: Callable[[Prompt], None]

    def people(self) -> list[Person]:
        return [person for person in self.crew() if not person.relieves and person.gone != "removed"]

    def rows(self) -> list[Row]:
        people = self.people()
        real = all(person.table_dice for person in people)
        rows = [self._row(person) for person in people]
        dice = partial(self.submit, f"rolls all {'auto' if real else 'table'}")
        return [*rows, Row("Dice for everyone", dice, "d", "real dice" if real else "automatic", note="D switches")]

    def _row(self, person: Person) -> Row:
        seat = "the autopilot" if person.autopilot else person.player or "a player"
        dice = ", with real dice" * (person.table_dice and not person.autopilot)
        post = ", ".join(person.stations) or "away team"
        return Row(person.name, partial(self._choices, person), dice=post, note=seat + dice)

    def _choices(self, person: Person) -> None:
        def seat(player: str) -> None:
            self.submit(f"seat {person.id} {player or 'a player'}")

        def stations(ticked: list[str]) -> None:
            self.submit(f"station {person.id} {' '.join(ticked)}")

        posts = give_keys([Row(each.capitalize()) for each in STATIONS_AND_POST])
        name = Entry(f"Who plays {person.name}?", seat, person.player, lambda text: "The player's name, if you like.")
        move = Checklist("Which stations?", posts, words=STATIONS_AND_POST, done=stations, ticked=[*person.stations])
        dice = "auto" if person.table_dice else "table"
        rows = [
            Row("A player takes the seat…", partial(self.ask, name), "p"),
            Row("The autopilot takes the seat", partial(seat, "autopilot"), "a"),
            Row(
                "Roll automatically" if person.table_dice else "Roll real dice",
                partial(self.submit, f"rolls {person.id} {dice}"),
                "r",
            ),
            Row("Change stations…", partial(self.ask, move), "s"),
        ]
        self.ask(Menu(person.name, rows if person.ship else rows[:-1]))
