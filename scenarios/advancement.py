"""How a campaign's crew and ship may advance between episodes. A group's own file replaces the bundled one."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from rules.state.stunts import Stunt
from scenarios.building.recruits import recruit_of
from scenarios.format import fields as f
from scenarios.format.fields import about
from scenarios.format.models import ActionModel
from scenarios.format.problems import Problems, Spot
from scenarios.format.table import Table
from scenarios.format.text import parse_toml, read_text
from scenarios.format.validation import validate
from scenarios.library import catalog
from scenarios.library.entries import EntryReader

FILE = "advancement.toml"
Count = Annotated[int, Field(ge=0, le=99), f.WHOLE]


class AdvanceModel(Table):
    name: f.Name = about("Name", "What the table sees. The id by default.", "")
    text: f.Line = about("Text", "What it does, in a line.", "")
    raises: dict[f.Line, Annotated[int, f.WHOLE]] = about("Raises", "Their values, each with how much.", dict)
    action: ActionModel | None = about("Action", "A talent or a device that they gain.")
    most: Count = about("Most", "How often one of them may take it.", 1)


class AdvancementModel(Table):
    each_officer: Count = about("Each officer", "Advances for each character, after an episode.", 1)
    the_ship: Count = about("The ship", "Advances for the ship, after an episode.", 1)
    officers: dict[f.Id, AdvanceModel] = about("Officers", "Each by its id.", dict, max_length=200)
    ship: dict[f.Id, AdvanceModel] = about("Ship", "Each by its id.", dict, max_length=200)


def in_force() -> Path:
    own = catalog.data_folder() / FILE
    return own if own.exists() else catalog.BUNDLED / "advancement" / FILE


def advancement() -> AdvancementModel:
    path, problems = in_force(), Problems()
    model = validate(AdvancementModel, parse_toml(read_text(path), str(path)), str(path), problems)
    problems.refuse()
    return model


def action_of(section: str, id: str, advance: AdvanceModel) -> Stunt | None:
    if not advance.action:
        return None
    path = in_force()
    reader = EntryReader(Problems(), catalog.is_bundled(path))
    spot = Spot(reader.problems, str(path)) / section / id / "action"
    entry = reader.complete(advance.action, spot)
    if entry and not entry.name:
        entry = entry.model_copy(update={"name": advance.name})
    action = recruit_of(reader, id, entry, spot).action if entry else None
    reader.problems.refuse()
    return action
