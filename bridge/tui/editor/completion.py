"""A cell while it is typed in: a line, and the suggestions that match it."""

from textual.widgets.input import Selection

from bridge.tui.editor.suggestions import Suggestion, Suggestions
from bridge.tui.kit.keys import Key
from bridge.tui.kit.line import TextLine
from rules.public.words import fold, keyword


class Completion(TextLine):
    """In a cell that holds `several` values with commas between, the options complete the last."""

    def __init__(self, text: str, offer: Suggestions, several: bool, fresh: bool) -> None:
        self.offer, self.several = offer, several and bool(offer.options)
        super().__init__(f"{text}, " if self.several and text else text)
        self.options = offer.options
        # An option that is already chosen shows among the others, and the first key replaces it.
        replacing = not fresh and bool(offer.options) and not (self.several or offer.examples)
        self.selection = Selection(0, len(text)) if replacing else self.selection
        values = [keyword(option.value) for option in self.options]
        self.chosen = values.index(keyword(text)) if replacing and keyword(text) in values else None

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

    def take(self) -> None:
        """Put the chosen option in the text, to go on from there."""
        text = self.result + ", " * self.several
        if self.offer.once and self.chosen is not None and (value := self.options[self.chosen].value) in self.taken:
            text = "".join(f"{word}, " for word in self.taken if word != value)
        self.rewrite(text)
        if self.offer.examples:
            self.options = []

    def press(self, key: Key) -> bool:
        if key.name in ("up", "down") and self.options:
            step = 1 if key.name == "down" else -1
            self.chosen = (min(step, 0) if self.chosen is None else self.chosen + step) % len(self.options)
        elif self.several and key.text == "," and self.chosen is not None:
            self.take()
        elif self.several and key.name == "backspace" and self.text[min(self.selection) - 2 :] == ", ":
            self.rewrite("".join(f"{word}, " for word in self.taken[:-1]))
        else:
            return super().press(key)
        return True

    def rewrite(self, text: str, selection: Selection | None = None) -> None:
        only_moved = selection is not None and text == self.text
        super().rewrite(text, selection)
        if not only_moved:
            self._match()

    def _match(self) -> None:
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
