"""A cell while it is typed in: its text, the caret, and the options that match."""

from bridge.tui.editor.suggestions import Suggestion, Suggestions
from rules.base.words import LONGEST_LINE, fold, keyword, printable


class Completion:
    """In a cell that holds `several` values with commas between, the options complete the last."""

    def __init__(self, text: str, offer: Suggestions, several: bool, fresh: bool) -> None:
        self.offer, self.several = offer, several and bool(offer.options)
        self.text = f"{text}, " if self.several and text else text
        self.caret = len(self.text)
        self.options = offer.options
        # An option that is already chosen shows among the others, and the first key replaces it.
        self.replacing = not fresh and bool(offer.options) and not (self.several or offer.examples)
        values = [keyword(option.value) for option in self.options]
        self.chosen = values.index(keyword(text)) if self.replacing and keyword(text) in values else None

    def _split(self) -> tuple[str, str]:
        before, comma, word = self.text.rpartition(",") if self.several else ("", "", self.text)
        return before + comma + " " * bool(comma), word.strip()

    @property
    def taken(self) -> list[str]:
        """The values before the one being typed."""
        return [word.strip() for word in self._split()[0].split(",")[:-1]]

    @property
    def result(self) -> str:
        return self.text if self.chosen is None else self._split()[0] + self.options[self.chosen].value

    def insert(self, text: str) -> None:
        if self.replacing:
            self._set("", 0)
        if self.several and text == "," and self.chosen is not None:
            return self.take()
        text = printable(text)[: LONGEST_LINE - len(self.text)]
        return self._set(self.text[: self.caret] + text + self.text[self.caret :], self.caret + len(text))

    def take(self) -> None:
        """Put the chosen option in the text, to go on from there."""
        text = self.result + ", " * self.several
        if self.offer.once and self.chosen is not None and (value := self.options[self.chosen].value) in self.taken:
            text = "".join(f"{word}, " for word in self.taken if word != value)
        self._set(text, len(text))
        if self.offer.examples:
            self.options = []

    def press(self, key: str) -> bool:
        """Whether it was a key for the text or the options."""
        text, caret = self.text, self.caret
        if key in ("up", "down") and self.options:
            step = 1 if key == "down" else -1
            self.chosen = (min(step, 0) if self.chosen is None else self.chosen + step) % len(self.options)
        elif key in ("left", "right", "home", "end"):
            self.caret = {"left": max(caret - 1, 0), "right": min(caret + 1, len(text)), "home": 0}.get(key, len(text))
            self.replacing = False
        elif key == "ctrl+u" or (key in ("backspace", "delete") and self.replacing):
            self._set("", 0)
        elif key == "backspace" and self.several and caret == len(text) and text.endswith(", "):
            self.text = text[:-2]
            before = self._split()[0]
            self._set(before, len(before))
        elif key == "backspace":
            self._set(text[: max(caret - 1, 0)] + text[caret:], max(caret - 1, 0))
        elif key == "delete":
            self._set(text[:caret] + text[caret + 1 :], caret)
        else:
            return False
        return True

    def _set(self, text: str, caret: int) -> None:
        self.text, self.caret, self.replacing = text, caret, False
        word = self._split()[1]
        wanted = {fold(word), keyword(word)}

        def rank(option: Suggestion) -> int:
            value = fold(option.value)
            return min(
                0 if value == each else 1 if value.startswith(each) else 2 + (each not in value) for each in wanted
            )

        self.options = sorted((each for each in self.offer.options if rank(each) < 3), key=rank)
        best = rank(self.options[0]) if word and self.options else 3
        self.chosen = 0 if best < (2 if self.offer.other else 3) and not self.offer.examples else None
        if word and best and self.offer.other:
            self.options.append(Suggestion(word, f"({self.offer.other})"))
