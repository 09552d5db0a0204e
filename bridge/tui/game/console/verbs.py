"""What can be done to a thing, as the rows of a menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bridge.tui.game import orders
from bridge.tui.game.console import adding, checks, effects, values
from bridge.tui.game.console.asking import Interview, interview, one_of, typed
from bridge.tui.game.console.deck_map import a_square
from bridge.tui.game.console.outline import Kind, Thing, is_to_come
from bridge.tui.game.console.wording import spoken
from bridge.tui.game.rolls import roll_dice
from bridge.tui.game.session import Session
from bridge.tui.kit.prompts import Row
from rules.public.game import ACTIONS, paths, read_name
from rules.public.game import help as rulebook
from rules.public.sheets import ACTIVE, Deck, Person, Ship
from rules.public.words import PLAYERS, Refused

# An action's title leads into its argument, and may not fit a column.
SHORT_TITLES = {
    "modify": "Modify next DC", "override": "Override a roll", "skip": "Skip to someone", "now": "Give the turn",
    "order": "Reorder turns", "countdown": "Countdowns", "surrender": "Surrender", "reveal": "Reveal a fact",
    "objective": "Objectives", "trigger": "Events", "station": "Change stations", "rolls": "Real dice",
    "propose": "Proposals", "encounter": "Quick encounter", "detour": "Drop in a fight",
    "play-on": "Let it run on", "give": "Give a thing",
}  # fmt: skip
# The commands that the rows below ask for in a way of their own.
OWN_WAY = {
    "accept", "lift", "set", "place", "roll", "check", "group-check", "opposed-check", "affect", "blast", "shockwave",
    "add", "add-deck", "add-weapon", "add-effect", "add-action", "add-person",
}  # fmt: skip
DETOURS = ("encounter", "detour")
FIRST = ("narrate", "note", "modify", "override")


class Verbs:
    """Made for one state of the game."""

    def __init__(self, session: Session) -> None:
        self.session, self.view, self.world = session, session.view, session.view.world

    def _row(self, label: str, key: str, rule: str, act: Callable[[], object]) -> Row:
        detail = rulebook.rule_of(ACTIONS[rule], self.view.tables).split(". ")[0].removesuffix(".")
        return Row(label, act, key, detail=detail, rule=rule)

    def _ruling(self, name: str, *words: str, label: str = "") -> Row:
        """It asks for whatever these words leave out."""
        action = ACTIONS[name]
        label = label or SHORT_TITLES.get(name, action.heading)
        return self._row(label, action.key, name, partial(orders.gather, self.session, action, words))

    def _line(self, label: str, key: str, line: str) -> Row:
        return self._row(label, key, line.split()[0], partial(self.session.submit, line))

    def _asking(self, label: str, key: str, rule: str, begin: Callable[..., Interview], *args: object) -> Row:
        return self._row(label, key, rule, partial(interview, self.session, partial(begin, *args)))

    def _change(self, id: str = "") -> Row:
        return self._asking("Change a value", "s", "set", values.change_a_value, self.world, id)

    def _check(self, who: str = "") -> Row:
        label = "Call a check" if who in ("", *self.world.people) else "Group check"
        return self._asking(label, "%", "check", checks.call_for_a_check, self.session, self.view, who)

    def _effect(self, target: str = "") -> Row:
        library = self.session.game.library
        return self._asking("Put an effect", "&", "affect", effects.put_an_effect, self.view, library, target)

    def _area(self, label: str, centre: str = "", square: str = "") -> Row:
        rule = "shockwave" if centre in self.world.ships else "blast"
        return self._asking(label, "!", rule, effects.damage_an_area, self.view, centre, square)

    def _hide(self, thing: Ship | Person | Deck | None = None) -> Row:
        label = "Hide or reveal" if thing is None else "Reveal" if thing.hidden else "Hide"
        return self._asking(label, "-", "set", effects.hide_or_reveal, self.view, thing.id if thing else "")

    def _add(self, label: str, kinds: tuple[str, ...], to: str = "", square: str = "") -> Row:
        def begin() -> None:
            if (library := self.session.game.library) is None:
                raise Refused("this game has no library.")
            choices = adding.catalogue(self.view, library, kinds)
            interview(self.session, partial(adding.add, self.view, library, choices, to, square))

        return self._row(label, "a", "add", begin)

    def _hand_over(self, id: str, people: list[Person]) -> list[Row]:
        take, release = self._ruling("take", id), self._ruling("release", id, label="To the autopilot")
        return [row for row, flown in ((take, True), (release, False)) if any(p.autopilot == flown for p in people)]

    def for_the_game(self) -> list[Row]:
        """Every ruling, with those that a GM wants most often first."""
        elsewhere = (*OWN_WAY, *FIRST, *(() if self.world.episode else ("scene", "continue", *DETOURS)))
        rest = (name for name, each in ACTIONS.items() if not each.uses_a_character and name not in elsewhere)
        return [
            self._row("Roll dice", "*", "roll", partial(roll_dice, self.session)),
            self._row("Secret roll", "#", "roll", partial(roll_dice, self.session, secret=True)),
            self._check(),
            *map(self._ruling, FIRST),
            self._add("Add anything", adding.EVERY_KIND),
            self._effect(),
            self._change(),
            self._area("Area damage"),
            self._hide(),
            self._asking("Set a flag", "=", "set", self._new_flag),
            self._asking("End an effect", "l", "lift", effects.end_an_effect, self.view),
            *map(self._ruling, rest),
        ]

    def _new_flag(self) -> Interview:
        name = read_name((yield typed("Which flag?", "Any name. Only you and the scenario can read it.")), "a flag")
        return f"set flags.{name} {(yield typed(spoken(name), 'A count. Enter alone adds 1.', default='+1'))}"

    def _ship(self, ship: Ship) -> list[Row]:
        # Handing over all the players' officers would play out the fight at one key.
        id, officers = ship.id, [self.world.people[each] for each in ship.officers if ship.side != PLAYERS]
        if ship.status != ACTIVE:
            return [self._line("Bring it back", "b", f"set {id}.status {ACTIVE}"), self._change(id)]
        return [
            self._ruling("damage", id, label="Damage"),
            self._ruling("section", id),
            self._change(id),
            self._effect(id),
            self._hide(ship),
            self._ruling("reveal", id),
            *self._hand_over(id, officers),
            self._add("Add to it", (adding.NEW_PERSON, "people", "decks", "actions"), id),
            self._check(id),
            self._area("Shockwave", id),
            self._ruling("surrender", id),
            self._ruling("remove", id),
        ]

    def _person(self, person: Person) -> list[Row]:
        id = person.id
        if person.gone == "removed":
            return [self._line("Bring them back", "b", f"set {id}.present true"), self._change(id)]
        place = self._asking("Place on a map", ".", "place", self._place, person)
        return [
            self._check(id),
            self._ruling("hurt", id, label="Hurt"),
            *([place] if self.world.decks else []),
            self._change(id),
            self._effect(id),
            self._add("Give something", ("weapons", "actions"), id),
            self._hide(person),
            self._ruling("now", id),
            *self._hand_over(id, [person]),
            self._ruling("skip", id, label="Skip to them"),
            self._ruling("order", id),
            *([self._area("Blast round them", id)] if person.deck else []),
            self._ruling("seat", id),
            *([self._ruling("station", id)] if person.ship else []),
            self._ruling("rolls", id),
            self._ruling("surrender", id),
            self._ruling("remove", id),
        ]

    def _place(self, person: Person) -> Interview:
        decks = list(values.owner_choices(self.world, Deck))
        deck = decks[0].word if len(decks) == 1 else (yield one_of("On which deck?", decks, start=person.deck))
        start = person.at if deck == person.deck else None
        square = yield a_square(self.view, deck, f"Where is {person.name}?", start)
        return f"place {person.id} {deck} {square}"

    def _deck(self, deck: Deck) -> list[Row]:
        gravity = "off" if deck.gravity else "on"
        return [
            self._add("Add to it", (adding.NEW_PERSON, "people", "actions"), deck.id),
            self._effect(deck.id),
            self._area("Area damage", deck.id),
            self._check(deck.id),
            self._asking("Change a square", ".", "set", self._reshape, deck, ""),
            self._line(f"Gravity {gravity}", ",", f"set {deck.id}.gravity {gravity}"),
            self._hide(deck),
            self._change(deck.id),
        ]

    def _reshape(self, deck: Deck, square: str) -> Interview:
        square = square or (yield a_square(self.view, deck.id, "Change which square?"))
        return (yield from values.new_value(paths.look_up(self.world, f"{deck.id}.square.{square}")))

    def for_a_square(self, deck: Deck, square: str) -> list[Row]:
        return [
            self._add("Add people here", ("people",), deck.id, square),
            self._area("Area damage", deck.id, square),
            self._asking("Change it", "s", "set", self._reshape, deck, square),
        ]

    def _event(self, id: str) -> list[Row]:
        def later() -> Interview:
            return f"trigger {id} {(yield typed('In how many rounds?', 'Enter alone is next round.', default='1'))}"

        off = [self._line("Call it off", "-", f"trigger {id} off")] if is_to_come(self.world.story.events[id]) else []
        return [
            self._line("Trigger it now", "!", f"trigger {id}"),
            self._asking("Trigger it later", ".", "trigger", later),
            *off,
        ]

    def _objective(self, id: str) -> list[Row]:
        given = self.world.story.objectives[id].given
        states = {
            "met": "It is met",
            "failed": "It has failed",
            "open": "Reopen it" if given else "Give it now",
            "dropped": "Drop it",
        }
        return [
            self._line(label, key, f"objective {id} {state}")
            for key, (state, label) in zip("!,.-", states.items(), strict=True)
        ]

    def of(self, thing: Thing) -> list[Row]:
        world, id = self.world, thing.id
        match thing.kind:
            case Kind.GAME:
                return self.for_the_game()
            case Kind.SHIP:
                return self._ship(world.ships[id])
            case Kind.PERSON:
                return self._person(world.people[id])
            case Kind.DECK:
                return self._deck(world.decks[id])
            case Kind.EVENT:
                return self._event(id)
            case Kind.OBJECTIVE:
                return self._objective(id)
            case Kind.COUNTDOWN:
                return [
                    self._ruling("countdown", id, label="Move it"),
                    self._line("Cancel it", "-", f"countdown {id} off"),
                ]
            case Kind.STATION_EFFECT:
                return [self._ruling("lift", id, label="End it")]
            case Kind.EFFECT:
                effect = world.named_effects[int(id) - 1]
                return [self._line("End it", "l", effects.ending(effect))]
            case Kind.FLAG:
                slot = paths.look_up(world, f"flags.{id}")
                return [
                    self._line("One more", "=", f"set {slot.path} +1"),
                    self._line("One less", "-", f"set {slot.path} -1"),
                    self._asking("Set it", "s", "set", values.new_value, slot),
                ]
            case Kind.SCENE:
                detours = (replace(self._ruling(name), key=key) for name, key in zip(DETOURS, ",.", strict=True))
                return [self._line("Go to this scene", "!", f"scene {id}"), *detours]
            case Kind.NOTE:
                return [self._ruling("note", label="Another note"), self._ruling("narrate")]
