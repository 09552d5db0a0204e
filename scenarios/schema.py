"""The JSON Schema of scenario files, for text editors. `python -m scenarios.schema` prints it."""

import json

from scenarios.models import CrewModel, ScenarioModel


def schema_text() -> str:
    schema = ScenarioModel.model_json_schema()
    crew = CrewModel.model_json_schema()
    del crew["$defs"]
    schema["$defs"]["CrewModel"] = crew
    schema |= {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Bridgewatch scenario"}
    return json.dumps(schema, indent=2, ensure_ascii=False, sort_keys=True) + "\n"


if __name__ == "__main__":
    print(schema_text(), end="")
