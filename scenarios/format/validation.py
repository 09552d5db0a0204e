"""From plain data to a model, with each fault put in the words of someone who typed the file."""

from difflib import get_close_matches
from typing import Any, get_args, get_origin

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rules.base.words import suggestion
from scenarios.format.fields import key_of, shown
from scenarios.format.problems import Problems, Where
from scenarios.format.table import Table

EXPECTED = {
    "int": "a whole number",
    "finite": "a whole number",
    "bool": "true or false",
    "string": "text in quotes",
    "list": "a list in [ ]",
    "dict": "a table, with each entry under its own key",
    "model": "a table of keys and values",
}


def validate[M: Table](model: type[M], data: dict[str, Any], file: str, problems: Problems) -> M:
    """The model of all that is sound in the data, so that the checks after this one can still run."""
    first = True
    while True:
        try:
            return model.model_validate(data)
        except RecursionError:
            problems.add(file, (), "holds a value that is nested too deeply.")
            return model()
        except ValidationError as error:
            errors = error.errors(include_url=False)
        places = [tuple(part for part in each["loc"] if part != "[key]") for each in errors]
        if first:
            for each, where in zip(errors, places, strict=True):
                problems.add(file, where, _message(model, each, where))
                if each["type"] == "extra_forbidden":
                    for meant in get_close_matches(str(where[-1])[:60], _keys(model, where[:-1]), n=1):
                        problems.excuse(file, (*where[:-1], meant))
            first = False
        for where in reversed(places):
            problems.excuse(file, where)
            data = _without(data, where) or {}


def _without(data: Any, where: Where) -> Any:
    """A copy that lacks the value at this place, or as near to it as the data goes. None if nothing is left."""
    if not where:
        return None
    step = where[0]
    if isinstance(data, list) and isinstance(step, int) and step < len(data):
        rest = _without(data[step], where[1:])
        return [*data[:step], *([] if rest is None else [rest]), *data[step + 1 :]]
    if isinstance(data, dict):
        for key in [step] if step in data else data:
            if key == step or key_of(str(key)) == step:
                rest = _without(data[key], where[1:])
                return {k: v for k, v in data.items() if k != key} if rest is None else data | {key: rest}
    return None


def _keys(model: type[Table], where: Where) -> list[str]:
    """The keys of the table at this place."""
    skip = False
    for step in where:
        if skip or isinstance(step, int) or step not in model.model_fields:
            skip = False
            continue
        annotation = model.model_fields[step].annotation
        skip = get_origin(annotation) in (dict, list)  # the next step is an id or a place in a list
        inner = [each for each in (annotation, *get_args(annotation)) if isinstance(each, type)]
        model = next((each for each in inner if issubclass(each, Table)), model)
    return list(model.model_fields)


def _message(model: type[Table], error: ErrorDetails, where: Where) -> str:
    context, value = error.get("ctx", {}), shown(error["input"])
    match error["type"]:
        case "value_error":
            return str(context["error"])
        case "extra_forbidden":
            return f"unknown key. {_placement(model, where)}"
        case "missing":
            return "is missing. Add it."
        case "greater_than_equal":
            return f"must be at least {context['ge']}, not {value}."
        case "less_than_equal":
            return f"must be at most {context['le']}, not {value}."
        case "string_too_long":
            return f"is too long: the limit is {context['max_length']} characters."
        case "too_long":
            return f"has too many entries: the limit is {context['max_length']}."
        case "too_short":
            return f"has too few entries: it needs {context['min_length']}."
    expected = EXPECTED.get(error["type"].partition("_")[0])
    return f"must be {expected}, not {value}." if expected else f"{error['msg']}."


def _placement(model: type[Table], where: Where) -> str:
    """Where a key belongs, if it is only in the wrong table, or else the nearest key."""
    key, known = str(where[-1]), _keys(model, where[:-1])
    if sheets := [each for each in ("bridge", "ground") if each in known and key in _keys(model, (*where[:-1], each))]:
        return f"It belongs under {' or '.join(sheets)}."
    if len(where) > 1 and key in model.model_fields:
        return "It belongs at the top of the file, above the first [table]."
    begun = [each for each in known if each.startswith(key)]  # a sheet's own short forms, such as DEX
    return f"Did you mean {begun[0]}?" if len(begun) == 1 else suggestion(key, known)
