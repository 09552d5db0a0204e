"""Textual's driver for Linux and macOS, mended for other keyboards, stray bytes, signals and a closed terminal."""

import asyncio
import os
import re
import select
import signal
import sys
from codecs import getincrementaldecoder
from contextlib import suppress
from typing import IO

from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

assert sys.platform != "win32"

# With kitty's protocol on, Shift and Caps Lock arrive as keys, and layouts and input methods are bypassed.
KITTY_REQUEST = re.compile(r"\x1b\[>\d+u")
# Textual reports Alt only with a letter or a digit, so Alt+Space would pass the turn.
UNMARKED_ALT = re.compile(r"\x1b[^\w\[\x1b\x7f]")


class Output:
    """Textual's writing thread dies of an error, and the app then waits on its queue for ever."""

    def __init__(self, file: IO[str]) -> None:
        self.file = file

    def write(self, text: str) -> None:
        with suppress(OSError):
            self.file.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self.file.flush()


class PosixDriver(LinuxDriver):
    def start_application_mode(self) -> None:
        self._file = Output(sys.__stderr__)  # type: ignore[assignment, arg-type]
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
            asyncio.get_running_loop().add_signal_handler(number, self._end, number)
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def _end(self, number: int) -> None:
        self._app.exit(return_code=128 + number)

    def write(self, data: str) -> None:
        if not KITTY_REQUEST.fullmatch(data):
            super().write(data)

    def run_input_thread(self) -> None:
        parser, decoder = XTermParser(), getincrementaldecoder("utf-8")("replace")
        while not self.exit_event.is_set():
            if select.select([self.fileno], [], [], 0.1)[0]:
                if not (data := self._read()):
                    self._loop.call_soon_threadsafe(self._end, signal.SIGHUP)
                    return
                if (text := decoder.decode(data)) and not UNMARKED_ALT.fullmatch(text):
                    for event in parser.feed(text):
                        self.process_message(event)
            for event in parser.tick():
                self.process_message(event)

    def _read(self) -> bytes:
        """Nothing, once the terminal is closed."""
        with suppress(OSError):
            return os.read(self.fileno, 4096)
        return b""
