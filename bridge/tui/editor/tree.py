"""Reading and changing a file's data by place. A change makes a copy, so that undo and other threads keep the old."""

from typing import Any

from scenarios.format.fields import key_of
from scenarios.format.problems import Where

type Data = dict[str, Any]


def spelling(table: Data, key: str) -> str:
    """The key as this table has it: a file may say `At Warp` for `at_warp`."""
    if key in table:
        return key
    return next((each for each in table if not (each.islower() and each.isidentifier()) and key_of(each) == key), key)


def get(data: Any, where: Where) -> Any:
    """None where there is nothing, since TOML has no null."""
    for step in where:
        if isinstance(step, str):
            data = data.get(spelling(data, step)) if isinstance(data, dict) else None
        else:
            data = data[step] if isinstance(data, list) and step < len(data) else None
    return data


def put(data: Any, where: Where, value: Any) -> Any:
    """With this value at the place, or with nothing there if it is None. One past a list's end adds to it."""
    if not where:
        return value
    step, inner = where[0], put(get(data, where[:1]), where[1:], value)
    if isinstance(step, int):
        items = data if isinstance(data, list) else []
        return [*items[:step], *([] if inner is None else [inner]), *items[step + 1 :]]
    table = data if isinstance(data, dict) else {}
    key = spelling(table, step)
    return {k: v for k, v in table.items() if k != key} if inner is None else table | {key: inner}


def laid_over(new: Any, old: Any) -> Any:
    if isinstance(new, dict) and isinstance(old, dict):
        return old | {key: laid_over(value, old.get(key)) for key, value in new.items()}
    return old if new is None else new


class Clash(Exception):
    """Two people changed one value in different ways."""


def merged(base: Any, mine: Any, theirs: Any) -> Any:
    """Both sets of changes to `base`."""
    if mine in (base, theirs):
        return theirs
    if theirs == base:
        return mine
    if not (isinstance(mine, dict) and isinstance(theirs, dict)):
        raise Clash
    base = base if isinstance(base, dict) else {}
    values = {key: merged(base.get(key), mine.get(key), theirs.get(key)) for key in mine | theirs}
    return {key: value for key, value in values.items() if value is not None}
