"""Making whatever names an entry follow it to a new id."""

from collections.abc import Callable
from typing import Any

from bridge.tui.editor import tree
from bridge.tui.editor.scenes import LINKS, SCENES
from bridge.tui.editor.suggestions import REFERENCES
from bridge.tui.editor.tree import Data
from rules.public.words import fold, keyword
from scenarios.format.fields import key_of
from scenarios.format.renaming import CAST, Renaming


def followed(data: Data, section: str, old: str, new: str, reserve: bool) -> Data:
    """`data` has the entry under its old id, which is left for the caller to change."""
    shared = [id for each in CAST for id in _table(data, each) if each != "people" or _stands_alone(data, id)]
    ids = sorted({fold(id) for id in (*shared, old)}, key=len, reverse=True)

    def renamed(word: str) -> str:
        if section not in CAST:
            return new if keyword(word) == keyword(old) else word
        # Copies, officers and reliefs have ids that begin with their owner's.
        owner = next((id for id in ids if f"{fold(word)}-".startswith(f"{id}-")), None)
        return "-".join([new, *word.split("-")[old.count("-") + 1 :]]) if owner == fold(old) else word

    renaming = Renaming(renamed, section, reserve)
    changes: dict[str, Callable[[str], str]] = {
        **{key: renamed for key, kind in REFERENCES.items() if kind == section},
        **dict.fromkeys(("when", "met", "failed"), renaming.condition),
        **dict.fromkeys(("do", "success", "failure"), renaming.command),
        **({"who": renamed} if section in CAST else {}),
        **dict.fromkeys(LINKS if section == SCENES else (), renamed),
        "plan": renaming.plan,
    }

    def follow(value: Any, change: Callable[[str], str] | None = None) -> Any:
        if isinstance(value, dict):
            return {key: follow(each, changes.get(key_of(key))) for key, each in value.items()}
        if isinstance(value, list):
            return [follow(each, change) for each in value]
        if change and isinstance(value, str | int) and (text := change(str(value))) != str(value):
            return text
        return value

    start = _table(data, "start")
    data = dict(follow(data))
    if start:
        data = tree.put(data, ("start",), _settings(start, renaming))
    if section == "ships" and (people := _table(data, "people")):
        data = tree.put(data, ("people",), {renamed(id): each for id, each in people.items()})
    return dict(data)


def _table(data: Data, key: str) -> Data:
    table = tree.get(data, (key,))
    return table if isinstance(table, dict) else {}


def _stands_alone(data: Data, id: str) -> bool:
    """A table that puts its person nowhere only changes one of a ship's officers."""
    return any(tree.get(data, ("people", id, key)) for key in ("ship", "deck", "reserve"))


def _settings(table: Data, renaming: Renaming, above: str = "") -> Data:
    """A path may be one key, or spread over tables."""
    settings = {}
    for key, value in table.items():
        path = above + key
        if isinstance(value, dict):
            value = _settings(value, renaming, f"{path}.")
        elif isinstance(value, str):
            value = renaming.value(path, value)
        # The dot keeps a ship's id from being read as a path of the game's own, such as `round`.
        steps = renaming.path(f"{path}." if isinstance(value, dict) else path).removesuffix(".").split(".")
        settings[".".join(steps[above.count(".") :])] = value
    return settings
