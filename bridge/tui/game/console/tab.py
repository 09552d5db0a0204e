"""The GM's tab: a curtain, and behind it the console. It shows nothing until it is opened on purpose."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from bridge.tui.game.layout import Layout
from bridge.tui.game.session import Session, Tab
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.keys import Shortcut
from bridge.tui.kit.prompts import Menu, Prompt, Row
from rules.public.game import Action, Param

if TYPE_CHECKING:
    from bridge.tui.game.console.overview import Overview

SIDE_BY_SIDE = (120, 30)  # the least room for the prompt to have the log beside it
FOOT_ROWS, PROMPT_COLUMNS = 12, 80


class GmTab(Tab):
    name, label, key = "gm", "GM", "8"

    def __init__(self) -> None:
        self._overview: Overview | None = None

    def _console(self, session: Session) -> Overview:
        from bridge.tui.game.console.overview import Overview  # the table's launch does without it

        self._overview = self._overview or Overview(session)
        return self._overview

    def arrange(self, canvas: Canvas, prompt_rows: int) -> Layout:
        """A long prompt takes the log's room, and then some of the lists'. A map being pointed at takes it all."""
        width, height = canvas.width, canvas.height
        if width >= SIDE_BY_SIDE[0] and height >= SIDE_BY_SIDE[1]:
            top, foot = canvas.split_down(height - FOOT_ROWS)
            return Layout(top, *foot.split_across(PROMPT_COLUMNS, gap=1))
        prompt = min(max(prompt_rows, 1) + 2, 13, height)
        top, foot = canvas.split_down(height - max(prompt, min(height * 2 // 5, 12) if prompt_rows else 0))
        return Layout(top, *foot.split_down(prompt if foot.height - prompt > 1 else foot.height))

    def draw(self, canvas: Canvas, session: Session, flash: bool) -> None:
        if session.secrets:
            self._console(session).draw(canvas)
            return
        inside = canvas.frame("The GM's screen", self.ink)
        inside.centre(inside.height // 2 - 1, ("Behind this screen are all the secrets of the fight.", "bold"))
        inside.centre(inside.height // 2, ("Players, look away. Ctrl+G opens and closes it from anywhere.", "dim"))
        inside.centre(inside.height // 2 + 1, ("For a window of your own: bridgewatch resume --gm", "dim"))

    def root_prompt(self, session: Session) -> Prompt:
        if session.secrets:
            return self._console(session).bar()
        back = Row("Back to the game", session.follow_the_turn, "b")
        return Menu("GM only", [back, Row("Open the GM's screen", partial(session.open_secrets, True), "g")])

    def argument_prompt(self, session: Session, action: Action, words: Sequence[str], param: Param) -> Prompt | None:
        from bridge.tui.game.console.arguments import own_prompt

        return own_prompt(session, action, words) if session.secrets else None

    def shortcuts(self, session: Session) -> list[Shortcut]:
        return self._console(session).shortcuts() if session.secrets else []
