"""Line mode's loop: it replies to each line, and tells of other windows' steps while it waits for the next."""

from collections.abc import Iterable
from contextlib import suppress
from threading import Event, Lock, Thread
from typing import TextIO

from bridge.cli.output import OutputFailed
from bridge.plain.console import Console
from bridge.window import POLL, READING_TIME
from rules.base.words import fold

TOO_SOON = "error: the turn moved on in another window just as that was typed, so it was not done."


def converse(console: Console, opening: Iterable[str], lines: Iterable[str], out: TextIO, typed: bool = False) -> None:
    """Until `quit` or the end of input. Only lines that are `typed` by hand can come too soon after a new turn."""
    floor, over = Lock(), Event()

    def say(reply: Iterable[str]) -> None:
        if text := "\n".join(reply):
            print(text, file=out, flush=True)

    def watch() -> None:
        """The watcher has the second thread, since Windows cannot wait for input and a timer at once."""
        with suppress(OutputFailed):  # the next reply fails too, and reports it
            while not over.wait(POLL):
                with floor:
                    say(console.news())

    say(opening)
    watcher = Thread(target=watch)
    watcher.start()
    try:
        for line in map(str.strip, lines):
            if fold(line) in ("quit", "exit"):
                return
            with floor:
                say([TOO_SOON] if typed and console.comes_too_soon(line, READING_TIME) else console.reply(line))
    finally:
        over.set()
        watcher.join()
