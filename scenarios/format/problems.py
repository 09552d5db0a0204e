"""What is wrong with a file, gathered so that it can all be reported at once."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.base.words import CONTROL, fold

# Keys from the top of a file, and places in a list counted from 0.
type Where = tuple[str | int, ...]

MOST_PROBLEMS = 100


class Problem(NamedTuple):
    file: str
    where: Where
    message: str

    def __str__(self) -> str:
        key = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part[:60]}" for part in self.where)
        line = ": ".join(filter(None, (self.file, key.removeprefix("."), self.message)))
        return CONTROL.sub(lambda found: ascii(found[0])[1:-1], line)


class ScenarioError(Exception):
    """A file that cannot be used. `problems` has one line for each of `found`."""

    def __init__(self, found: list[Problem]) -> None:
        super().__init__(found)
        self.found = found
        self.problems = [str(problem) for problem in found]

    def __str__(self) -> str:
        return "\n".join(self.problems)


def fault(file: str, message: str) -> ScenarioError:
    """An error about a file as a whole."""
    return ScenarioError([Problem(file, (), message)])


class Problems:
    """Keeps the first problem at each key, so that one mistake is not reported again by what follows from it."""

    def __init__(self) -> None:
        self.found: list[Problem] = []
        self.advice: list[Problem] = []  # what `check` reports, though the file can be played and saved
        self._explained: set[tuple[str, Where]] = set()

    def add(self, file: str, where: Where, message: str) -> None:
        if self.explained(file, where):
            return
        self.found.append(Problem(file, where, message))
        self.excuse(file, where)
        if len(self.found) == MOST_PROBLEMS:
            self.found.append(Problem(file, (), f"checking stopped after {MOST_PROBLEMS} problems."))
            self.refuse()

    def advise(self, spot: Spot, message: str) -> None:
        self.advice.append(Problem(spot.file, spot.where, message))

    def excuse(self, file: str, where: Where) -> None:
        """Report nothing more at this key or under it."""
        self._explained.add((file, where))

    def explained(self, file: str, where: Where) -> bool:
        return any((file, where[:depth]) in self._explained for depth in range(len(where) + 1))

    def refuse(self) -> None:
        if self.found:
            raise ScenarioError(self.found)


@dataclass(slots=True, frozen=True)
class Spot:
    """A place in a file, at which to report a problem."""

    problems: Problems
    file: str
    where: Where = ()

    def __truediv__(self, step: str | int) -> Spot:
        return Spot(self.problems, self.file, (*self.where, step))

    def fault(self, message: str) -> None:
        self.problems.add(self.file, self.where, message)

    def excuse(self) -> None:
        self.problems.excuse(self.file, self.where)

    def unreadable(self, section: str, id: str) -> bool:
        """Whether the file has a table with this id that was faulty as a whole, so that naming it is no mistake."""
        faulty = (each.where for each in self.problems.found if each.file == self.file)
        return any(tuple(fold(str(step)) for step in where) in ((section,), (section, fold(id))) for where in faulty)

    @property
    def explained(self) -> bool:
        return self.problems.explained(self.file, self.where)
