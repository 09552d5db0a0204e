"""The tables of a scenario file. A library file is one such table, on its own.

Nearly every key is optional here, since `like` may supply it. What is still missing once the library has had its
say, and whatever concerns two tables, is found as the world is built.
"""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, WithJsonSchema, field_validator, model_validator

from rules.base.words import fold
from rules.state.world import MOST_PEOPLE, MOST_SHIPS
from scenarios import fields as f
from scenarios.fields import about
from scenarios.house_rules import TablesModel
from scenarios.table import Table, respelled


class Template(Table):
    """What the library can hold, and a scenario can build on."""

    like: f.Name = about("Like", "A library entry to start from. Keys given here replace its own.", "")
    name: f.Name = about("Name", "What the table sees. The id by default.", "")
    summary: f.Line = about("Summary", "One line about it, for lists.", "")


class BankModel(Table):
    """A phaser bank."""

    arc: f.Arc = about("Arc", "The way that it points.", ...)
    wr: f.Rating | None = about("WR", "Its own Weapon Rating. The ship's by default.")
    far: bool = about("Far Away", "It reaches Far Away.", False)

    @model_validator(mode="before")
    @classmethod
    def _arc_alone(cls, data: Any) -> Any:
        return {"arc": data} if isinstance(data, str) else data


class ShipModel(Template):
    """A ship, a station, or any other object in space."""

    type: f.Name = about("Type", "What a scan calls it.", "")
    side: f.Side | None = about("Side", "players, neutral, or any other word for a hostile side.")
    count: Annotated[int, Field(ge=1, le=MOST_SHIPS), f.WHOLE] = about("Count", "How many: ID-1, ID-2 and so on.", 1)
    reserve: bool = about("In reserve", "It is not there until an event adds it.", False)
    officers: f.Name = about("Officers", "A crew from the library, or none.", "")
    hull: f.Positive | None = about("Hull", "Hull points.")
    shields: f.Points = about("Shields", "Shield strength.", 0)
    sr: f.Rating = about("SR", "Shield Rating.", 0)
    wr: f.Rating = about("WR", "Weapon Rating.", 0)
    impulse: f.Rating = about("Impulse", "Impulse speed. At 0 it cannot pilot.", 0)
    warp: f.Rating = about("Warp", "Warp speed. At 0 it cannot warp out.", 0)
    maneuver: f.Modifier = about("Maneuver", "Added to the DC to hit it. Negative for a very large ship.", 0)
    ruggedness: f.Modifier = about("Ruggedness", "Added to the damage that causes a section roll.", 0)
    phasers: Annotated[list[BankModel], Field(max_length=20), f.ONE_OR_MORE] = about("Phasers", "Its banks.", list)
    launchers: Annotated[list[f.Arc], Field(max_length=20), f.ONE_OR_MORE, f.COMMAS] = about(
        "Launchers", "The arc of each torpedo launcher.", list
    )
    torpedoes: f.Points = about("Torpedoes", "Torpedoes in stock.", 0)
    torpedo_wr: f.Rating | None = about("Torpedo WR", "The ship's WR + 5 by default.")
    crew: Annotated[int, Field(ge=0, le=10**10), f.WHOLE] = about("Complement", "How many a scan finds aboard.", 0)
    ewar: bool = about("EWAR", "It has Electronic Warfare modules.", False)
    raised: bool = about("Shields raised", "Its shields are up as the fight begins.", False)
    armed: bool = about("Armed", "Its weapons are powered as the fight begins.", False)
    catalogued: bool = about("Catalogued", "A scan finds its type in the data banks.", True)
    fearless: bool = about("Fearless", "It never surrenders to a hail.", False)
    temperament: f.Temperament = about("Temperament", "How the autopilot fights it.", "balanced")
    plan: f.Lines = about("Plan", "Actions that its autopilot puts first, such as phasers freighter.", list)
    dc: f.Rating = about("DC", "To maneuver round it or ram it, when it cannot pilot.", 15)
    note: f.Prose = about("Note", "A secret that a scan's misc pick reveals.", "")


class BridgeModel(Table):
    """The sheet for starship combat."""

    strength: f.Bonus = about("Strength", "The bonus, not the score.", 0)
    dexterity: f.Bonus = about("Dexterity", "The bonus. Piloting, attacks, shields and jamming.", 0)
    intelligence: f.Bonus = about("Intelligence", "The bonus. Scans, repairs and re-routing.", 0)
    charisma: f.Bonus = about("Charisma", "The bonus. Tactical Brilliance and hails.", 0)
    physical: f.Rank = about("Physical", "Piloting, attacks and initiative.", 0)
    science: f.Rank | None = about("Science", "By default the higher of engineering and knowledge.")
    knowledge: f.Rank = about("Knowledge", "Tactical Brilliance and hails.", 0)
    communication: f.Rank = about("Communication", "For improvised attempts.", 0)
    engineering: f.Rank = about("Engineering", "For improvised attempts, and the default for science.", 0)
    medicine: f.Rank = about("Medicine", "For improvised attempts.", 0)
    subterfuge: f.Rank = about("Subterfuge", "For improvised attempts.", 0)


class GroundModel(Table):
    """The sheet for away teams."""

    fitness: f.Attribute = about("Fitness", "Dice for athletics.", 2)
    coordination: f.Attribute = about("Coordination", "Dice for attacks, dodging and initiative.", 2)
    intellect: f.Attribute = about("Intellect", "Dice for first aid, sabotage and tactics.", 2)
    presence: f.Attribute = about("Presence", "Dice for command.", 2)
    strength: f.Might | None = about("Strength", "Added to melee damage. Fitness by default.")
    resistance: f.Might | None = about("Resistance", "Comes off each hit, and sizes wound levels. Fitness by default.")
    armor: f.Rating = about("Armor", "Comes off each hit.", 0)
    speed: f.Rating = about("Speed", "Metres in one move.", 5)
    skills: Annotated[dict[f.Skill, f.SkillLevel], Field(max_length=50), BeforeValidator(respelled)] = about(
        "Skills", "The level of each skill, from 0 to 6.", dict
    )
    weapon: f.Name = about("Weapon", "The one in hand, from this file or the library.", "")
    carries: Annotated[list[f.Name], Field(max_length=20), f.ONE_OR_MORE] = about("Carries", "Other weapons.", list)
    boots: bool = about("Boots", "They have magnetic boots.", False)
    anchored: bool = about("Anchored", "They are fixed in place in zero-G.", False)
    zero_g_training: bool = about("Zero-G training", "They ignore the free-fall penalty.", False)
    initiative: f.Modifier | None = about("Initiative", "A fixed total, not rolled.")


class PersonModel(Template):
    """An officer, or anyone on a deck."""

    player: f.Name = about("Player", "Who plays them.", "")
    side: f.Side | None = about("Side", "Their ship's by default.")
    ship: f.Name = about("Ship", "The ship that they belong to.", "")
    stations: Annotated[list[f.Station], Field(max_length=20), f.ONE_OR_MORE, f.COMMAS, f.DISTINCT] = about(
        "Stations", "Those that they hold.", list
    )
    deck: f.Name = about("Deck", "The deck that they start on.", "")
    at: f.Place | None = about("Square", "Where they stand on it, as X,Y.")
    count: Annotated[int, Field(ge=1, le=MOST_PEOPLE), f.WHOLE] = about("Count", "How many: ID-1, ID-2 and so on.", 1)
    reserve: bool = about("In reserve", "They are not there until an event adds them.", False)
    initiative: f.Modifier | None = about("Initiative", "A fixed total on the bridge, not rolled.")
    autopilot: bool = about("Autopilot", "The game plays them, even on the players' side.", False)
    bridge: BridgeModel = about("Bridge sheet", "For starship combat.", BridgeModel.model_construct)
    ground: GroundModel = about("Ground sheet", "For away teams.", GroundModel.model_construct)


class CrewModel(Template):
    """The people of one ship."""

    people: dict[f.Id, PersonModel] = about("People", "Each by their id.", dict, max_length=MOST_PEOPLE)


class WeaponModel(Template):
    """A hand weapon."""

    skill: f.Skill | None = about("Skill", "The ground skill that uses it, such as energy_weapon.")
    damage: f.DiceRoll | None = about("Damage", "Dice, such as 2d6+4.")
    stun_damage: f.DiceRoll | None = about("Stun damage", "Dice, if it has a stun setting.")
    ranges: list[f.Positive] = about("Ranges", "Four rising distances in metres. None for melee.", list, max_length=20)
    autofire: bool = about("Autofire", "It can fire bursts.", False)
    kinetic: bool = about("Kinetic", "Its recoil sets a floating shooter drifting.", False)
    impact: bool = about("Impact", "Its hits throw people in zero-G.", False)

    @field_validator("ranges")
    @classmethod
    def _four_rising(cls, ranges: list[int]) -> list[int]:
        if ranges and (len(ranges) != 4 or ranges != sorted(ranges)):
            raise ValueError("must be four distances, nearest first, such as [2, 10, 25, 50], or none for melee.")
        return ranges


class DeckModel(Template):
    """A map of 1 m squares, on a ship or a site."""

    ship: f.Name = about("Ship", "The ship or object that it is on.", "")
    map: f.Map | None = about("Map", "Rows of . floor, # wall, o cover, ~ gap and * transporter pad.")
    gravity: bool = about("Gravity", "It has gravity as the fight begins.", True)
    generator: f.Place | None = about("Generator", "The square of its gravity generator, as X,Y.")
    vital: bool = about("Vital", "Its ship surrenders when boarders hold it.", False)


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
    plan: f.Lines = about("Plan", "Commands that further it, for the players' autopilot, such as scan relic.", list)


class EventModel(Table):
    """Something that happens by itself."""

    when: f.Lines = about("When", "Conditions that together fire it. With none, it waits for a trigger.", list)
    do: f.Lines = about("Do", "GM commands, in order.", list)
    repeat: bool = about("Repeat", "It is tried as each round begins, in place of firing once.", False)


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


class ScenarioModel(Table):
    """A Bridgewatch scenario."""

    title: f.Name = about("Title", "The file's name by default.", "")
    summary: f.Line = about("Summary", "One line for the list of scenarios.", "")
    briefing: f.Prose = about("Briefing", "What the players read as the game begins.", "")
    note: f.Prose = about("GM's note", "What only the GM reads.", "")
    range: f.Band = about("Range", "Between hostile ships. Others start at short range.", "medium")
    at_warp: bool = about("At warp", "Only torpedoes work, and a chase compares warp speeds.", False)
    extras: Annotated[list[f.Extra], Field(max_length=20), f.ONE_OR_MORE, f.COMMAS, f.DISTINCT] = about(
        "Extras", "Added actions that are on.", list
    )
    ships: dict[f.Id, ShipModel] = about("Ships", "Each by its id.", dict, max_length=MOST_SHIPS)
    positions: list[PositionModel] = about("Positions", "Pairs of ships that lie otherwise.", list, max_length=5000)
    people: dict[f.Id, PersonModel] = about("People", "Each by their id.", dict, max_length=MOST_PEOPLE)
    weapons: dict[f.Id, WeaponModel] = about("Weapons", "Each by its id.", dict, max_length=500)
    decks: dict[f.Id, DeckModel] = about("Decks", "Each by its id.", dict, max_length=100)
    start: Annotated[dict[f.Line, Setting], Field(max_length=2000), BeforeValidator(_paths)] = about(
        "Start", "Paths, and the values that they are set to as the game begins.", dict
    )
    objectives: dict[f.Id, ObjectiveModel] = about("Objectives", "Each by its id.", dict, max_length=50)
    events: dict[f.Id, EventModel] = about("Events", "Each by its id.", dict, max_length=200)
    tables: TablesModel | None = about("Tables", "House rules for this scenario alone.")
