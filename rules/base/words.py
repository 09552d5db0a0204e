"""Reading what people type, and writing sums and lists for them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

type Parts = Sequence[tuple[int, str]]

LONGEST_LINE = 2000
# Controls could drive the terminal, and bidirectional overrides could reorder the text around them.
CONTROL = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# The rules' own words for what the commands call otherwise.
SYNONYMS = {
    "far-away": "far",
    "pointblank": "point-blank",
    "forward": "fore",
    "front": "fore",
    "bow": "fore",
    "rear": "aft",
    "stern": "aft",
    "further": "farther",
    "y": "yes",
    "n": "no",
}


class Refused(Exception):
    """A line that cannot be carried out. The message is the reason, and nothing has changed."""


def fold(word: str) -> str:
    """The form in which ids and keywords are compared."""
    return unicodedata.normalize("NFKC", word).casefold()


def printable(text: str) -> str:
    return CONTROL.sub(" ", text).replace("\t", " ")


def keyword(word: str) -> str:
    """A keyword as the commands spell it: `Far Away` is `far`, and `Point Blank` is `point-blank`."""
    plain = re.sub(r"[\s_]+", "-", fold(word).strip())
    return SYNONYMS.get(plain, plain)


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str:
    """The known word for which this one may be a slip, if any."""
    from difflib import get_close_matches  # only mistakes need it, and launch time counts

    spellings = {fold(each): each for each in known}
    return next((spellings[each] for each in get_close_matches(fold(word[:60]), spellings, 1, likeness)), "")


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or else lists them."""
    shown = list(dict.fromkeys(known))
    if near := nearest(word, shown):
        return f"Did you mean {near}?"
    if not shown:
        return "There are none."
    return f"Choose from: {', '.join(shown[:12])}{', …' if len(shown) > 12 else '.'}"


def match(word: str, known: Iterable[str], what: str) -> str:
    """The known word that was meant, in any letter case."""
    known = list(known)
    for meant in (fold(word), keyword(word)):
        for each in known:
            if meant in (fold(each), fold(each).replace("_", "-")):
                return each
    raise Refused(f"there is no {what} '{word[:60]}'. {suggestion(word, known)}")


def find[T](word: str, table: Mapping[str, T], what: str) -> T:
    return table[word if word in table else match(word, table, what)]


def whole_number(word: str, low: int, high: int, what: str) -> int:
    digits = fold(word).replace("−", "-")
    if re.fullmatch(r"[+-]?\d{1,12}", digits) and low <= int(digits) <= high:
        return int(digits)
    raise Refused(f"{what} must be a whole number from {low} to {high}, not '{word[:60]}'.")


class Amount(NamedTuple):
    """A number as the GM typed it. Where the value cannot be negative, a sign makes it a change."""

    number: int
    is_change: bool = False

    def applied_to(self, now: int, low: int, high: int) -> int:
        return max(low, min(high, now + self.number)) if self.is_change else self.number


def read_amount(word: str, low: int, high: int, what: str) -> Amount:
    if found := re.fullmatch(r"([-−+]) *(\d{1,12})", fold(word).strip()):
        number = int(found[2]) if found[1] == "+" else -int(found[2])
        if low >= 0:
            return Amount(number, is_change=True)
        word = str(number)
    return Amount(whole_number(word, low, high, what))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def percent(chance: float) -> str:
    """Only a certainty rounds to 0% or 100%."""
    return "<1%" if 0 < chance < 0.005 else ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def terms(parts: Parts) -> str:
    """Modifiers as they follow a die: ` + 4 science − 2 damage`."""
    return "".join(f" {'+' if n > 0 else '−'} {abs(n)} {label}".rstrip() for n, label in parts if n)


def itemised(parts: Parts) -> str:
    """A total, with its parts where there are several: `17 (13 range + 4 handling)`."""
    total = sum(n for n, _ in parts)
    rest = terms(parts[1:])
    return f"{total} ({parts[0][0]} {parts[0][1]}{rest})" if rest else str(total)


def added_up(faces: Sequence[int], bonus: int = 0) -> str:
    """`3 + 4 + 5 = 12`, or the number alone where there is nothing to add."""
    numbers = terms([(number, "") for number in (*faces, bonus)]).removeprefix(" + ").strip() or "0"
    return numbers if numbers.isdigit() else f"{numbers} = {sum(faces) + bonus}"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def numbered(stem: str) -> Iterator[str]:
    """Names to try until one is free: `stem`, `stem-2`, `stem-3` and so on."""
    return (f"{stem}-{number}" if number > 1 else stem for number in count(1))


def listed(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def read_pair(word: str, what: str = "a square") -> tuple[int, int]:
    halves = fold(word).split(",")
    if len(halves) != 2:
        raise Refused(f"{what} is written like 3,1, not '{word[:60]}'.")
    x, y = (whole_number(half.strip(), -999, 999, f"each half of {what}") for half in halves)
    return x, y
