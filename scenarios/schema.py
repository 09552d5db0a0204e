"""The JSON Schema of scenario files, for text editors. `python -m scenarios.schema` prints it."""

import json
from copy import deepcopy
from typing import Any

from scenarios import models
from scenarios.fields import ONE_OR_MORE
from scenarios.models import CrewModel, ScenarioModel


def _allow_shorthands(schema: dict[str, Any]) -> None:
    """A list of one needs no brackets, a bank may be its arc alone, and `start` takes dotted keys."""
    tables = schema["$defs"] | {ScenarioModel.__name__: schema}
    bank = tables["BankModel"]
    bank |= {"anyOf": [{"type": "object"}, bank["properties"]["arc"]], "type": ["object", "string"]}
    schema["properties"]["start"]["additionalProperties"]["type"] += ["object", "array"]
    for name, table in tables.items():
        for key, field in getattr(models, name).model_fields.items():
            if ONE_OR_MORE in field.metadata:
                listed = table["properties"][key]
                listed |= {"anyOf": [{"type": "array"}, listed["items"]], "type": ["array", "string"]}


def schema_text() -> str:
    schema = deepcopy(ScenarioModel.model_json_schema())
    crew = CrewModel.model_json_schema()
    del crew["$defs"]
    schema["$defs"]["CrewModel"] = crew
    _allow_shorthands(schema)
    schema |= {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Bridgewatch scenario"}
    return json.dumps(schema, indent=2, ensure_ascii=False, sort_keys=True) + "\n"


if __name__ == "__main__":
    print(schema_text(), end="")
