"""What a rule asks when it must stop for a choice, or for real dice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from rules.base.words import Refused, counted, fold, listed, match, whole_number

type Answer = tuple[str, ...]
type QuestionKind = Literal["resist", "pursue", "replace", "picks", "shots", "dice"]

AUTO = "auto"


@dataclass(slots=True)
class Question:
    """A question is never saved: running the pending command again asks it again."""

    kind: QuestionKind
    who: str
    prompt: str
    options: dict[str, str]  # each answer word, with what it means
    count: int = 1
    sides: int = 0
    subject: str = ""  # the ship or person that it is about
    topic: str = ""  # the action that asks, or the direction that is resisted
    total: int = 0  # for a banked total: what was rolled,
    needed: int | None = None  # and what would succeed
    judge: Callable[[Sequence[str]], Answer] | None = None

    @property
    def how(self) -> str:
        """What a reply must look like."""
        if self.kind == "dice":
            return f"{counted(self.count, 'face')} from 1 to {self.sides}, or {AUTO}"
        if self.kind == "shots":
            return f"up to {self.count} of {', '.join(self.options)} and X,Y squares, in order, or none"
        choices = listed(list(self.options), "or")
        return choices if self.count == 1 else f"{self.count} of {choices}"

    def read(self, words: Sequence[str]) -> Answer:
        """The answer in its plain form, or a refusal."""
        if self.judge:
            return self.judge(words)
        words = " ".join(words).replace(",", " ").split()
        if self.kind == "dice" and [fold(word) for word in words] == [AUTO]:
            return (AUTO,)
        if len(words) != self.count:
            raise Refused(f"answer with {self.how}.")
        if self.kind == "dice":
            return tuple(str(whole_number(word, 1, self.sides, f"a d{self.sides}")) for word in words)
        picked = tuple(match(word, self.options, "option") for word in words)
        if len(set(picked)) < len(picked):
            raise Refused(f"pick {self.count} different items.")
        return picked
