"""The JSON Schema of scenario files, for text editors. `python -m scenarios.schema` prints it."""

import json
import re
from collections.abc import Iterable, Iterator
from copy import deepcopy
from typing import Any

from rules.base.words import SYNONYMS
from scenarios.format import models, scenes
from scenarios.format.fields import COMMAS, ONE_OR_MORE
from scenarios.format.models import CrewModel
from scenarios.library.entries import KINDS

type Schema = dict[str, Any]


def _any_spelling(words: Iterable[str]) -> str:
    """The patterns of JSON Schema have no flag for letter case."""
    spelled = (
        re.sub("[a-z]|[_-]", lambda c: f"[{c[0]}{c[0].upper()}]" if c[0].isalpha() else "[ _-]+", w) for w in words
    )
    return f"(?:{'|'.join(spelled)})"


def _keyword(choices: list[str]) -> str:
    return _any_spelling([*choices, *(word for word, meant in SYNONYMS.items() if meant in choices)])


def _parts(schema: Any) -> Iterator[Schema]:
    if isinstance(schema, dict):
        yield schema
    if isinstance(schema, dict | list):
        for each in schema.values() if isinstance(schema, dict) else schema:
            yield from _parts(each)


def _allow_shorthands(tables: dict[str, Schema]) -> None:
    """A list of one needs no brackets, a bank may be its arc alone, and `start` takes dotted keys."""
    bank = tables["BankModel"]
    bank |= {"anyOf": [{"type": "object"}, deepcopy(bank["properties"]["arc"])], "type": ["object", "string"]}
    for name in ("EpisodeModel", "SceneModel"):
        tables[name]["properties"]["start"]["additionalProperties"]["type"] += ["object", "array"]
    for name, table in tables.items():
        for key, field in (vars(models) | vars(scenes))[name].model_fields.items():
            if ONE_OR_MORE in field.metadata:
                listed = table["properties"][key]
                forms = [{"type": "array"}, deepcopy(listed["items"])]
                if COMMAS in field.metadata:
                    forms.append({"pattern": f"^[ ,]*(?:{_keyword(listed['items']['enum'])} *(?:,[ ,]*|$))*$"})
                listed |= {"anyOf": forms, "type": ["array", "string"]}


def _allow_any_spelling(tables: dict[str, Schema]) -> None:
    """The usual spellings stay, since editors offer them as completions."""
    for part in [each for each in _parts(tables) if "enum" in each]:
        choices = part.pop("enum")
        part["anyOf"] = [{"enum": choices}, {"pattern": f"^ *{_keyword(choices)} *$"}]
    for name, table in tables.items():
        table["patternProperties"] = {
            f"^{_any_spelling([key])}$": {"$ref": f"#/$defs/{name}/properties/{key}"} for key in table["properties"]
        }


def schema_text() -> str:
    tables: dict[str, Schema] = {}
    for model in (scenes.EpisodeModel, CrewModel):
        table = deepcopy(model.model_json_schema())
        tables |= table.pop("$defs") | {model.__name__: table}
    _allow_shorthands(tables)
    _allow_any_spelling(tables)
    kinds = (scenes.EpisodeModel.__name__, *(model.__name__ for model in KINDS), "TablesModel")
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Bridgewatch scenario, library entry or house rules",
        "$defs": tables,
        # A file that is plainly a scenario gets the errors of a scenario alone.
        "if": {"anyOf": [{"required": [key]} for key in ("title", "ships", "decks", "scenes")]},
        "then": {"$ref": "#/$defs/EpisodeModel"},
        "else": {"anyOf": [{"$ref": f"#/$defs/{name}"} for name in kinds]},
    }
    return json.dumps(schema, indent=2, ensure_ascii=False, sort_keys=True) + "\n"


if __name__ == "__main__":
    print(schema_text(), end="")
