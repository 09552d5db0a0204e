"""What a window keeps from one game to the next."""

from pathlib import Path

from bridge.saves import autosave
from bridge.tui.kit.appearance import PaintedApp


class SittingApp(PaintedApp):
    gm = False
    last_save: Path | None = None  # of the game that this window has come from

    @property
    def locked_out(self) -> bool:
        """The GM's lock holds between two games as well."""
        return not self.gm and self.last_save is not None and autosave.is_locked(self.last_save)
