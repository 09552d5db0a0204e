"""The Textual app."""

from textual.app import App

from rules.game import Game


class Bridgewatch(App[None]):
    def __init__(self, game: Game | None = None, resumed: bool = False) -> None:
        super().__init__()
        self.game = game
        self.resumed = resumed
