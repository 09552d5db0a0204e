"""A list of saved games or campaigns, in which each can be named or removed, and a removed one got back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from bridge.saves import removed
from bridge.tui.kit.keys import Shortcut
from bridge.tui.kit.prompts import Entry, Menu, Row
from bridge.tui.lobby.screen import Lobby


@dataclass
class FileMenu(Menu):
    """`files` has the file of each row that stands for one."""

    files: list[tuple[Row, Path]] = field(default_factory=list)
    rename: Callable[[Path], object] = print
    remove: Callable[[Path], object] = print

    def shortcuts(self) -> list[Shortcut]:
        keys = super().shortcuts()
        if path := next((path for row, path in self.files if row is self.current), None):
            keys.append(Shortcut("ctrl+n", partial(self.rename, path), "name"))
            keys.append(Shortcut("delete ctrl+x", partial(self.remove, path), "remove"))
        return keys


def show_files(
    screen: Lobby[None],
    title: str,
    suffix: str,
    files: list[tuple[Row, Path]],
    others: list[Row],
    changed: Callable[[], object],
) -> None:
    """`changed` must show the list afresh."""
    from bridge import housekeeping

    def rename(path: Path, name: str) -> None:
        housekeeping.rename(path, name)
        changed()

    def remove(path: Path) -> None:
        housekeeping.remove(path)
        changed()
        screen.tell(f"Removed {path.stem}. The last row gets it back.")

    def restore(path: Path) -> None:
        back = removed.restore(path)
        changed()
        screen.tell(f"Got back {back.stem}.")

    def ask(path: Path) -> None:
        screen.prompts.append(Entry(f"A new name for {path.stem}", partial(rename, path)))

    rows = [*(row for row, _ in files), *others]
    if gone := [Row(path.stem, partial(restore, path)) for path in removed.paths() if path.suffix == suffix]:
        choosing = partial(screen.prompts.append, Menu("Get back which?", gone, search=True))
        rows.append(Row("Get one back…", choosing, note=f"{len(gone)} removed"))
    screen.prompts.append(FileMenu(title, rows, search=True, files=files, rename=ask, remove=remove))
