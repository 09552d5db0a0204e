"""Where each key and value stands in the text of a file, which the parser does not tell."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

from rules.base.words import fold
from scenarios.format.problems import Where
from scenarios.format.text import parse_toml

STRING = r""""{3}(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+'"""
BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")
KEY = re.compile(rf"{STRING}|{BARE_KEY.pattern}")
SCALAR = re.compile(rf"{STRING}|[^,\]}}#\n]*[^,\]}}#\s]", re.DOTALL)
GAP = re.compile(r"(?:[\s,]|#[^\n]*)*+")


class Span(NamedTuple):
    start: int
    end: int


class Outline:
    """Raises `ScenarioError` if the text is not TOML. Places are those of `data`."""

    def __init__(self, text: str) -> None:
        self.text, self.data = text, parse_toml(text, "")
        self.keys: dict[Where, list[Span]] = defaultdict(list)
        self.values: dict[Where, Span] = {}
        self.tables: dict[Where, Span] = {}  # from each header to its last value
        self._lengths: Counter[Where] = Counter()
        self._at = 0
        table: Where = ()
        start = 0
        while self._next():
            if self._next() == "[":
                start, table = self._at, self._header()
            else:
                self._pair(table)
            self.tables[table] = Span(start, self._at)

    def _take(self, pattern: re.Pattern[str]) -> Span:
        found = pattern.match(self.text, self._at)
        assert found, "the parser has taken this text"
        self._at = found.end()
        return Span(*found.span())

    def _next(self) -> str:
        self._take(GAP)
        return self.text[self._at : self._at + 1]

    def _header(self) -> Where:
        listed = self.text.startswith("[[", self._at)
        brackets = 2 if listed else 1
        self._at += brackets
        where = self._key(())
        self._at += brackets
        if not listed:
            return where
        self._lengths[where] += 1
        return (*where, self._lengths[where] - 1)

    def _key(self, where: Where) -> Where:
        while True:
            self._next()
            span = self._take(KEY)
            key = self.text[span.start : span.end]
            if not BARE_KEY.fullmatch(key):
                (key,) = parse_toml(f"{key} = 0", "")
            if not where and key not in self.data:  # `[Ships.a]` and `[ships.b]` were joined
                key = next(each for each in self.data if fold(each) == fold(key))
            where = (*where, key)
            self.keys[where].append(span)
            if self._next() != ".":
                return where
            self._at += 1
            if where in self._lengths:
                where = (*where, self._lengths[where] - 1)

    def _pair(self, table: Where) -> None:
        where = self._key(table)
        self._at += 1
        self._value(where)

    def _value(self, where: Where) -> None:
        opening, start = self._next(), self._at
        if opening in "[{":
            self._at += 1
            index = 0
            while self._next() not in "]}":
                if opening == "[":
                    self._value((*where, index))
                else:
                    self._pair(where)
                index += 1
            self._at += 1
        else:
            self._take(SCALAR)
        self.values[where] = Span(start, self._at)
