"""The Textual app. It holds the open game, and imports each screen when it is first needed."""

import gc
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from textual.binding import Binding
from textual.driver import Driver

from bridge import preparation
from bridge.pace import Pace
from bridge.saves import autosave
from bridge.tui.sitting import SittingApp
from rules.public.game import Game

if TYPE_CHECKING:
    from bridge.tui.lobby.title import TitleScreen
    from scenarios.loading import Scenario


class Bridgewatch(SittingApp):
    TITLE = "Bridgewatch"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS = (Binding("ctrl+c", "quit", show=False),)  # type: ignore[assignment]

    def __init__(
        self,
        game: Game | None = None,
        resumed: bool = False,
        refit: tuple[Scenario, Path | None] | None = None,
        pace: Pace | None = None,
        gm: bool = False,
    ) -> None:
        """It opens on a game, on the refit before one (with where to save it), or else on the title screen."""
        super().__init__()
        if pace:
            self.keep_pace(pace)
        self.game = game
        self._resumed, self._refit, self.gm = resumed, refit, gm
        self.last_save = refit[0].follows if refit else None
        self.fault: BaseException | None = None
        self._title: TitleScreen | None = None

    def get_driver_class(self) -> type[Driver]:
        if sys.platform != "win32":
            from bridge.tui.kit.driver import PosixDriver

            return PosixDriver
        return super().get_driver_class()

    def on_mount(self) -> None:
        if self.game:
            self.open_game(self.game, self._resumed)
        elif self._refit:
            self._show_title().muster(self._refit[0], True, self._refit[1])
        else:
            self._show_title()
        self.call_after_refresh(self._settle)

    def _settle(self) -> None:
        gc.freeze()  # what the launch made lives to the end, so no key should wait while it is searched for garbage
        gc.set_threshold(5000)

    def open_game(self, game: Game, resumed: bool, briefed: bool = False) -> None:
        from bridge.tui.game.screen import GameScreen

        if self.last_save and not resumed:
            autosave.hand_on(self.last_save, game)
        self.game, self.last_save = game, autosave.path_of(game)
        self.push_screen(GameScreen(game, resumed, briefed, self.gm), self._close_game)

    def _close_game(self, parting: str | Path | None) -> None:
        game, self.game = self.game, None
        title = self._show_title()
        if game and parting == "rematch":
            title.attempt(lambda: self.open_game(preparation.rematch(game), False, briefed=True))
        if isinstance(parting, Path):
            title.attempt(lambda: self.open_game(autosave.resume(parting), True))
        if game:
            autosave.close(game)
        if game and parting == "campaign":
            title.attempt(lambda: title.go_on_from(autosave.path_of(game)))

    def _show_title(self) -> TitleScreen:
        from bridge.tui.lobby.title import TitleScreen

        if self._title:
            self._title.show_main_menu()
        else:
            self._title = TitleScreen(self.open_game)
            self.push_screen(self._title)
        return self._title

    def _fatal_error(self) -> None:
        """Textual would print a traceback with its variables, and so with the GM's secrets."""
        self.fault = sys.exception()
        self.exit()

    def show(self) -> None:
        """Run until the players leave. A fault of the program's own is raised once the terminal is theirs again."""
        self.run()
        if self.fault:
            raise self.fault
        if self.return_code:
            sys.exit(self.return_code)

    def on_unmount(self) -> None:
        if self.game:
            autosave.close(self.game)
