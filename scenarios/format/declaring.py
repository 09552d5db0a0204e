"""The keys of a file's tables, made from the state's declarations, and the state's values made from those keys."""

from collections.abc import Callable, Mapping
from dataclasses import MISSING
from typing import Annotated, Any, cast

from pydantic import AfterValidator, BeforeValidator, Field, create_model

from rules.base.dice import Dice, parse_dice
from rules.state.fields import Declared, Form, Keyed, Kind, Many, Part, Ref, Series, Whole, Word, declarations
from rules.state.people import BONUS
from scenarios.format import fields as f
from scenarios.format.table import Table, respelled

type Source = type | Mapping[str, Declared]

# So that the tables that hold these reuse their validators.
BUILT_AT_ONCE = {"defer_build": False}

_models: dict[type, type[Table]] = {}


def _in_files(source: Source) -> dict[str, Declared]:
    declared = declarations(source) if isinstance(source, type) else source
    return {name: each for name, each in declared.items() if each.in_files}


def declaring[T: Table](source: Source, first: str = "") -> Callable[[type[T]], type[T]]:
    """Gives a table the keys that are declared on a dataclass. A key that the table has itself wins.

    A form shows the keys named in `first`, then the declared ones, then the rest of the table's own.
    """

    def extend(table: type[T]) -> type[T]:
        (base,) = table.__bases__
        inherited = cast(type[Table], base).model_fields
        own = {key: (each.annotation, each) for key, each in table.model_fields.items() if key not in inherited}
        declared = {each.key or name: _key(each, source) for name, each in _in_files(source).items()}
        keys: dict[str, Any] = dict.fromkeys(first.split()) | declared | own
        model: type[T] = create_model(
            table.__name__,
            __base__=base,
            __doc__=table.__doc__,
            __module__=table.__module__,
            __cls_kwargs__=BUILT_AT_ONCE,
            **keys,
        )
        if isinstance(source, type):
            _models[source] = model
        return model

    return extend


def _key(declared: Declared, source: Source) -> tuple[Any, Any]:
    """A key that has no default of its own is None until it is given, since `like` may supply it."""
    kind = declared.kind
    if declared.ceiling and isinstance(source, type):
        kind = declarations(source)[declared.ceiling].kind  # a file gives the full amount
    annotation = _annotation(kind)
    default = declared.default if isinstance(source, type) else 0
    if default is None or default is MISSING or declared.follows or kind is Form.SQUARE:
        return annotation | None, f.about(declared.label, declared.help)
    if isinstance(kind, Part):
        default = annotation.model_construct
    elif isinstance(default, list | dict) or default == ():
        default = dict if isinstance(kind, Keyed) else list
    return annotation, f.about(declared.label, declared.help, _written(default))


def _annotation(kind: Kind) -> Any:
    match kind:
        case Whole(low, high):
            return Annotated[int, Field(ge=low, le=high), BeforeValidator(f.read_bonus) if kind is BONUS else f.WHOLE]
        case Word():
            return Annotated[str, f.one_of(kind), f.choice_of(kind)]
        case Ref():
            return f.Name
        case Many(item, most, distinct):
            readers = [*([f.COMMAS] if isinstance(item, Word) else []), *([f.DISTINCT] if distinct else [])]
            return Annotated[_holding(list, item), Field(max_length=most), f.ONE_OR_MORE, *readers]
        case Series(item, least, most, check):
            checks = [AfterValidator(check)] if check else []
            return Annotated[_holding(list, item), Field(min_length=least or None, max_length=most), *checks]
        case Keyed(key, item):
            return Annotated[_holding(dict, key, item), Field(max_length=50), BeforeValidator(respelled)]
        case Part(record):
            return _models[record]
    return f.FORMS[kind]


def _holding(container: Any, *kinds: Kind) -> Any:
    return container[*map(_annotation, kinds)]


def _written(value: Any) -> Any:
    if isinstance(value, Dice):
        return str(value)
    return [_written(each) for each in value] if isinstance(value, tuple) else value


def values_of(source: Source, table: Table, **blanks: Any) -> dict[str, Any]:
    """What a table gives, by the names of the state's fields. An id is as it was typed, for the caller to look up."""
    values = blanks
    for name, each in _in_files(source).items():
        written = getattr(table, each.key or name)
        if written is not None:
            values[name] = _value(each.kind, written)
            if each.ceiling:
                values[each.ceiling] = values[name]
        elif each.follows:
            values[name] = max(getattr(table, key) for key in each.follows)
    return values


def _value(kind: Kind, written: Any) -> Any:
    match kind:
        case Form.DICE:
            return parse_dice(written)
        case Form.SQUARE:
            return f.square_of(written)
        case Form.MAP:
            return written.split()
        case Many(item):
            return [_value(item, each) for each in written]
        case Series(item):
            return tuple(_value(item, each) for each in written)
        case Keyed(_, item):
            return {key: _value(item, each) for key, each in written.items()}
        case Part(record):
            return record(**values_of(record, written))
    return written
