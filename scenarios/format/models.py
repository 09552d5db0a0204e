"""The tables of a scenario file. A library file is one such table, on its own.

Nearly every key is optional here, since `like` may supply it. What is still missing once the library has had its
say, and whatever concerns two tables, is found as the world is built.
"""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, WithJsonSchema, model_validator

from rules.base.words import fold
from rules.state.decks import Area, Deck
from rules.state.effects import NamedEffect
from rules.state.fields import Section, Word, declarations, section_named
from rules.state.gambits import Gambit
from rules.state.people import BRIDGE_SHEET, Ground, Person, Weapon
from rules.state.ships import Bank, Ship
from rules.state.stunts import MOST_STUNTS, Stunt
from rules.state.tables import Tables
from rules.state.world import MOST_DECKS, MOST_PEOPLE, MOST_SHIPS, World
from scenarios.format import fields as f
from scenarios.format.declaring import declaring
from scenarios.format.fields import about
from scenarios.format.table import Table

RATING = Word("difficulty", ("walkover", "easy", "fair", "hard", "grim", "hopeless"))  # as `simulate` words it


class Template(Table):
    """What the library can hold, and a scenario can build on."""

    like: f.Name = about("Like", "A library entry to start from. Keys given here replace its own.", "")
    name: f.Name = about("Name", "What the table sees. The id by default.", "")
    summary: f.Line = about("Summary", "One line about it, for lists.", "")


class ArcAlone(Table):
    @model_validator(mode="before")
    @classmethod
    def _arc_alone(cls, data: Any) -> Any:
        return {"arc": data} if isinstance(data, str) else data


@declaring(Bank)
class BankModel(ArcAlone):
    """A phaser bank."""

    arc: f.Arc = about("Arc", "The way that it points.", ...)  # needed at once, since a bank is `like` nothing


@declaring(NamedEffect)
class EffectModel(Template):
    """Something with a name that changes checks and values for a while."""


def _effects() -> Any:
    return about("Effects", "What `affect` can name, each by its id.", dict, max_length=MOST_STUNTS)


@declaring(Stunt, first="text station who deck at target when check dc success failure uses free seen")
class ActionModel(Template):
    """Something more that a character can do."""

    when: f.Lines = about("When", "Conditions under which it is offered. Always by default.", list)
    check: f.Name = about("Check", "Such as science + intelligence, from either sheet. With none it succeeds.", "")
    success: f.Lines = about("Success", "GM commands, which may name {actor}, {ship}, {deck} and {target}.", list)
    failure: f.Lines = about("Failure", "GM commands for when the check fails.", list)
    effects: dict[f.Id, EffectModel] = _effects()


def _actions(meaning: str) -> Any:
    return about("Actions", f"{meaning}, each by its id.", dict, max_length=MOST_STUNTS)


@declaring(Area, first="name")
class AreaModel(Table):
    """A rectangle of a deck, which conditions can test and which may have a text."""

    name: f.Name = about("Name", "What the players call it once they have entered it. The id by default.", "")


@declaring(Deck, first="ship")
class DeckModel(Template):
    """A map of 1 m squares, on a ship or a site."""

    actions: dict[f.Id, ActionModel] = _actions("Its consoles")
    effects: dict[f.Id, EffectModel] = _effects()
    areas: dict[f.Id, AreaModel] = about("Areas", "Each by its id.", dict, max_length=200)
    things: dict[f.Id, f.At] = about(
        "Things", "Weapons and things on the floor, each with its square.", dict, max_length=200
    )


@declaring(Gambit)
class GambitModel(Table):
    """A heavy blow that the ship commits to two rounds ahead."""


@declaring(Ship, first="type side count reserve officers")
class ShipModel(Template):
    """A ship, a station, or any other object in space."""

    count: Annotated[int, Field(ge=1, le=MOST_SHIPS), f.WHOLE] = about("Count", "How many: ID-1, ID-2 and so on.", 1)
    reserve: bool = about("In reserve", "It is not there until an event adds it.", False)
    officers: f.Name = about("Officers", "A crew from the library, or none.", "")
    decks: dict[f.Id, DeckModel] = about("Decks", "Its own, which go where it goes, as SHIP-DECK.", dict, max_length=20)
    actions: dict[f.Id, ActionModel] = _actions("Its devices")
    effects: dict[f.Id, EffectModel] = _effects()


@declaring(BRIDGE_SHEET)
class BridgeModel(Table):
    """The sheet for starship combat."""


@declaring(Ground)
class GroundModel(Table):
    """The sheet for away teams."""


@declaring(Person, first="player side ship stations deck at count reserve initiative autopilot bridge")
class PersonModel(Template):
    """An officer, or anyone on a deck."""

    count: Annotated[int, Field(ge=1, le=MOST_PEOPLE), f.WHOLE] = about("Count", "How many: ID-1, ID-2 and so on.", 1)
    reserve: bool = about("In reserve", "They are not there until an event adds them.", False)
    bridge: BridgeModel = about("Bridge sheet", "For starship combat.", BridgeModel.model_construct)
    actions: dict[f.Id, ActionModel] = _actions("Their talents")
    effects: dict[f.Id, EffectModel] = _effects()


class CrewModel(Template):
    """The people of one ship."""

    people: dict[f.Id, PersonModel] = about("People", "Each by their id.", dict, max_length=MOST_PEOPLE)


@declaring(Weapon)
class WeaponModel(Template):
    """A hand weapon."""


class PositionModel(Table):
    """How two ships lie as the fight begins."""

    between: Annotated[list[f.Name], Field(min_length=2, max_length=2)] = about("Between", "Two ships.", list)
    range: f.Band | None = about("Range", "The band between them.")
    facing: Annotated[list[f.Arc], Field(min_length=2, max_length=2)] | None = about(
        "Facing", "The arc that each shows the other, in that order."
    )


class ObjectiveModel(Table):
    """Something that the players must do, or must prevent."""

    text: f.Line = about("Text", "What the players read.", "")
    met: f.Lines = about("Met", "Conditions that together meet it, such as round > 5.", list)
    failed: f.Lines = about("Failed", "Conditions that together fail it.", list)
    when: f.Lines = about("When", "Conditions under which it is given. From the start by default.", list)
    optional: bool = about("Optional", "It does not decide the fight.", False)
    countdown: bool = about("Countdown", "The players know its deadline, such as round > 10, and see it near.", False)
    plan: f.Lines = about("Plan", "Commands that further it, for the players' autopilot, such as scan relic.", list)


class EventModel(Table):
    """Something that happens by itself."""

    when: f.Lines = about("When", "Conditions that together fire it. With none, it waits for a trigger.", list)
    do: f.Lines = about("Do", "GM commands, in order.", list)
    repeat: bool = about("Repeat", "It is tried as each round begins, in place of firing once.", False)


@declaring(Tables)
class TablesModel(Table):
    """House rules. Each key replaces one of the tables that the written rules leave to the base games."""


def _paths(data: Any) -> Any:
    """`a.hull = 40` is a table in TOML, and means the same as `"a.hull" = 40`."""
    if not isinstance(data, dict):
        return data
    paths: dict[str, Any] = {}
    for key, value in data.items():
        inner = {f"{key}.{k}": v for k, v in _paths(value).items()} if isinstance(value, dict) else {key: value}
        if twice := paths.keys() & inner.keys():
            raise ValueError(f"{min(twice)[:60]} is given twice. Keep one.")
        paths |= inner
    return paths


def _setting(value: Any) -> Any:
    """The value as the text that `set` takes."""
    if isinstance(value, list):
        return ",".join(map(str, value))
    return fold(str(value)) if isinstance(value, bool | float) else value


Setting = Annotated[f.Line, BeforeValidator(_setting), WithJsonSchema({"type": ["string", "integer", "boolean"]})]


@declaring(World, first="title summary briefing note range")
class ScenarioModel(Table):
    """A Bridgewatch scenario."""

    summary: f.Line = about("Summary", "One line for the list of scenarios.", "")
    minutes: Annotated[int, Field(ge=1, le=999), f.WHOLE] | None = about("Minutes", "How long it takes, for that list.")
    difficulty: Annotated[str, f.one_of(RATING), f.choice_of(RATING)] | None = about(
        "Difficulty", "How hard it is, for that list. It changes nothing in play."
    )
    note: f.Prose = about("GM's note", "What only the GM reads.", "")
    range: f.Band = about("Range", "Between hostile ships. Others start at short range.", "medium")
    ships: dict[f.Id, ShipModel] = about("Ships", "Each by its id.", dict, max_length=MOST_SHIPS)
    positions: list[PositionModel] = about("Positions", "Pairs of ships that lie otherwise.", list, max_length=5000)
    people: dict[f.Id, PersonModel] = about("People", "Each by their id.", dict, max_length=MOST_PEOPLE)
    weapons: dict[f.Id, WeaponModel] = about("Weapons", "Each by its id.", dict, max_length=500)
    decks: dict[f.Id, DeckModel] = about("Decks", "Each by its id.", dict, max_length=MOST_DECKS)
    start: Annotated[dict[f.Line, Setting], Field(max_length=2000), BeforeValidator(_paths)] = about(
        "Start", "Paths, and the values that they are set to as the game begins.", dict
    )
    objectives: dict[f.Id, ObjectiveModel] = about("Objectives", "Each by its id.", dict, max_length=50)
    events: dict[f.Id, EventModel] = about("Events", "Each by its id.", dict, max_length=200)
    actions: dict[f.Id, ActionModel] = _actions("More that the characters can do")
    effects: dict[f.Id, EffectModel] = _effects()
    tables: TablesModel | None = about("Tables", "House rules for this scenario alone.")


def id_keys() -> dict[str, Section]:
    """The declared keys that hold ids, and the section that each names."""
    declared = (each for record in (Ship, Person, Ground, Deck) for each in declarations(record).values())
    return {each.key: section for each in declared if each.in_files and (section := section_named(each.kind))}
