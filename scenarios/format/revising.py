"""Changing keys, values and the items of lists where they stand in a file, so that the text round them stays."""

import re
from collections.abc import Callable, Iterable, Iterator
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Any, NamedTuple

from scenarios.format.outline import BARE_KEY, STRING, Outline, Span
from scenarios.format.problems import Where

type Edit = tuple[Span, str]

# One line of TOML, which a string of several lines does not end, and its comment.
LINE = re.compile(rf"((?:{STRING}|[^#\n])*+)(#[^\n]*)?\n", re.DOTALL)


class Item(NamedTuple):
    """A value in brackets, with the comments and space above it and beside it."""

    above: str
    value: str
    beside: str


class Reviser:
    """Keys that come or go are left to the caller. `typed` writes a value."""

    def __init__(self, text: str, typed: Callable[[Any], str]) -> None:
        self.text, self.outline, self.typed = text, Outline(text), typed

    def towards(self, data: dict[str, Any]) -> str:
        return self._edited(Span(0, len(self.text)), self._edits((), self.outline.data, data))

    def _edited(self, span: Span, edits: Iterable[Edit]) -> str:
        parts, at = [], span.start
        for (start, end), text in sorted(edits):
            parts += [self.text[at:start], text]
            at = end
        return "".join([*parts, self.text[at : span.end]])

    def _edits(self, where: Where, old: Any, new: Any) -> Iterator[Edit]:
        if repr(old) == repr(new):
            return
        span = self.outline.values.get(where)
        if isinstance(old, dict) and isinstance(new, dict):
            for was, key in _successors(old, new).items():
                if was != key:
                    yield from ((each, self._key(each, key)) for each in self.outline.keys[*where, was])
                yield from self._edits((*where, was), old[was], new[key])
        elif isinstance(old, list) and isinstance(new, list) and old and new:
            sources = _sources(old, new)
            if span and sources != list(range(len(old))):
                yield span, self._list(where, old, new, sources)
            else:
                yield from self._items_in_place(where, old, new, sources)
        elif span:
            yield span, self._like(span, new)

    def _key(self, span: Span, key: str) -> str:
        was_bare = BARE_KEY.match(self.text, span.start)
        return key if was_bare and BARE_KEY.fullmatch(key) else self._like(span, key)

    def _like(self, span: Span, value: Any) -> str:
        """In the quotes that were there, if they can hold it."""
        literal = self.text[span.start] == "'" and isinstance(value, str) and value.isprintable() and "'" not in value
        return f"'{value}'" if literal else self.typed(value)

    def _items_in_place(
        self, where: Where, old: list[Any], new: list[Any], sources: list[int | None]
    ) -> Iterator[Edit]:
        for index, value in enumerate(old):
            if index in sources:
                yield from self._edits((*where, index), value, new[sources.index(index)])
            elif table := self.outline.tables.get((*where, index)):
                end = self.text.index("\n", table.end) + 1
                lines = LINE.findall(self.text[table.start : end])
                kept = (_struck_out(code + comment) + "\n" for code, comment in lines if comment)
                yield Span(table.start, end), "".join(kept)

    def _list(self, where: Where, old: list[Any], new: list[Any], sources: list[int | None]) -> str:
        whole, spans = self.outline.values[where], [self.outline.values[*where, n] for n in range(len(old))]
        edges = [Span(0, whole.start + 1), *spans, Span(whole.end - 1, 0)]
        gaps = [self.text[one.end : other.start] for one, other in pairwise(edges)]
        beside, above = zip(*map(_halves, gaps), strict=True)
        own_line = "\n" + above[-2].rpartition("\n")[2] if "\n" in above[-2] else " "
        items = []
        for value, n in zip(new, sources, strict=True):
            if n is None:
                items.append(Item(own_line, self.typed(value), ""))
            else:
                revised = self._edited(spans[n], self._edits((*where, n), old[n], value))
                items.append(Item(above[n], revised, beside[n + 1]))
        last_comma = "," in re.sub(r"#.*", "", gaps[-1])
        pieces = []
        for place, item in enumerate(items):
            lead = item.above if "\n" in item.above else " " if place else above[0].partition("#")[0]
            comma = "," if last_comma or place < len(items) - 1 else ""
            pieces.append((lead + item.value + comma, item.beside))
        # A removed item stays as a comment if it had one, which would otherwise seem to be its neighbour's.
        for n, span in enumerate(spans):
            value = self.text[span.start : span.end]
            if n not in sources and "#" in above[n] + beside[n + 1] + re.sub(STRING, "", value, flags=re.DOTALL):
                pieces.insert(n, (above[n], _struck_out(f"{value},{beside[n + 1]}")))
        text, commented = f"[{beside[0]}", "#" in beside[0]
        for code, comment in [*pieces, (above[-1] + "]", "")]:
            text += ("\n" if commented and not code.startswith("\n") else "") + code + comment
            commented = "#" in comment
        return text


def _halves(gap: str) -> tuple[str, str]:
    """What lies between two items, less the comma: the rest of the one's line, and what leads to the other."""
    rest, newline, lead = re.sub(r"(#.*)|,", r"\1", gap).partition("\n")
    return (rest, newline + lead) if newline else ("", rest)


def _struck_out(text: str) -> str:
    return "\n".join(line if line.lstrip().startswith("#") else f"# {line}" for line in text.split("\n"))


def _successors(old: dict[str, Any], new: dict[str, Any]) -> dict[str, str]:
    """What each key that remains is now called. A new id or path stands where the old did, and holds much the same."""
    keys = {key: key for key in old if key in new}
    were, are = list(old), list(new)
    for _, start, stop, new_start, new_stop in SequenceMatcher(None, were, are, autojunk=False).get_opcodes():
        arrivals = [key for key in are[new_start:new_stop] if key not in old]
        for was in (key for key in were[start:stop] if key not in new):
            for index, key in enumerate(arrivals):
                if _resembles(old[was], new[key]) or ("." in was and "." in key and old[was] == new[key]):
                    keys[was], arrivals = key, arrivals[index + 1 :]
                    break
    return keys


def _resembles(one: Any, other: Any) -> bool:
    if not (isinstance(one, dict) and isinstance(other, dict)):
        return False
    return one.keys() == other.keys() or any(other.get(key) == value for key, value in one.items())


def _sources(old: list[Any], new: list[Any]) -> list[int | None]:
    """For each item, the place that it had before it was moved or changed. None if it is new."""
    were, are = list(map(repr, old)), list(map(repr, new))
    sources: list[int | None] = [None] * len(new)
    changes = []
    for change, start, stop, new_start, new_stop in SequenceMatcher(None, were, are, autojunk=False).get_opcodes():
        if change == "equal":
            sources[new_start:new_stop] = range(start, stop)
        else:
            changes.append((range(start, stop), range(new_start, new_stop)))
    for place in (place for _, places in changes for place in places):
        sources[place] = next((n for n, each in enumerate(were) if each == are[place] and n not in sources), None)
    for earlier, places in changes:
        left, unmatched = [n for n in earlier if n not in sources], [n for n in places if sources[n] is None]
        pairs = list(zip(left, unmatched, strict=False))
        if len(left) != len(unmatched):
            pairs = [(n, place) for n in left for place in unmatched]
            pairs.sort(key=lambda pair: -SequenceMatcher(None, were[pair[0]], are[pair[1]]).quick_ratio())
        for n, place in pairs:
            if sources[place] is None and n not in sources:
                sources[place] = n
    return sources
