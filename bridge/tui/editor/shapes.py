"""What each field of a model takes, read from its JSON Schema, so that a new field appears in the forms by itself."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

from pydantic import BaseModel

from scenarios.format.fields import LONGEST_NAME, key_of
from scenarios.format.problems import Where

# A `table` has named fields, and `entries` are alike, each under a key that the user chooses.
type Form = Literal["text", "number", "flag", "prose", "map", "picture", "square", "dice", "list", "entries", "table"]

FORMS: dict[str, Form] = {"integer": "number", "boolean": "flag", "array": "list", "object": "entries"}


@dataclass(slots=True, eq=False)
class Shape:
    form: Form = "text"
    title: str = ""
    help: str = ""
    default: Any = None
    choices: tuple[str, ...] = ()
    low: int | None = None
    high: int | None = None
    long: bool = False  # a sentence, not a word or a name
    model: str = ""
    fields: dict[str, Shape] = field(default_factory=dict)
    inner: Shape | None = None

    @property
    def item(self) -> Shape:
        """What a list or entries hold."""
        return self.inner or UNKNOWN

    @property
    def one_cell(self) -> bool:
        """Whether the whole value is typed in one place, as a short list is, with commas."""
        if self.form == "list":
            return self.item.one_cell and not self.item.long
        return self.form not in ("table", "entries")

    def child(self, step: str | int) -> Shape:
        return self.fields.get(key_of(str(step)), UNKNOWN) if self.form == "table" else self.item

    def at(self, where: Where) -> Shape:
        return self.child(where[0]).at(where[1:]) if where else self


UNKNOWN = Shape(help="The game does not know this key. Del removes it.")


@cache
def shape_of(model: type[BaseModel]) -> Shape:
    schema = model.model_json_schema()
    return _shape(schema, schema.get("$defs", {}))


def _shape(schema: dict[str, Any], models: dict[str, Any]) -> Shape:
    if options := schema.get("anyOf"):
        # Where a shorthand is allowed too, the form shows the long way.
        schema = max(options, key=lambda each: ("$ref" in each or "items" in each, each.get("type") != "null")) | schema
    name = schema.get("$ref", "").rpartition("/")[2]
    schema = models.get(name, {}) | schema
    fields = {key: _shape(each, models) for key, each in schema.get("properties", {}).items()}
    inner = schema.get("items") or schema.get("additionalProperties")
    return Shape(
        "table" if fields else schema.get("format") or FORMS.get(str(schema.get("type")), "text"),
        schema.get("title", ""),
        schema.get("description", ""),
        schema.get("default"),
        tuple(schema.get("enum", ())),
        schema.get("minimum"),
        schema.get("maximum"),
        schema.get("maxLength", 0) > LONGEST_NAME,
        name or (schema["title"] if fields else ""),
        fields,
        _shape(inner, models) if isinstance(inner, dict) else None,
    )
