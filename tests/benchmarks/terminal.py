"""Times a program in a real pseudo-terminal. Times are when its bytes arrived, so the emulator's cost is left out."""

import os
import re
import select
import signal
import struct
import subprocess
import sys
from functools import cache
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

import pyte
import pytest

BRIDGEWATCH = [sys.executable, "-m", "bridge"]
EMPTY_APP = [sys.executable, str(Path(__file__).with_name("empty_app.py"))]
# pyte prints parts of these (kitty keyboard, private queries) as text.
UNSUPPORTED = re.compile(rb"\x1b\[[<>=][0-9;]*[a-z]|\x1b\[\?[0-9;]*(?:\$p|u)")
KEYS = {
    "enter": "\r", "tab": "\t", "space": " ", "up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D",
    "escape": "\x1b[27u", "ctrl+g": "\x07", "ctrl+p": "\x10", "ctrl+r": "\x12", "pageup": "\x1b[5~",
}  # fmt: skip
QUIET = 0.08  # seconds of silence that count as settled
PATIENCE = 30


class Terminal:
    """`launch` is the milliseconds until `marker` shows."""

    def __init__(self, command, marker, size=(140, 45), **environment):
        fcntl, termios = map(pytest.importorskip, ("fcntl", "termios"))  # Windows has neither
        columns, rows = size
        self.screen = pyte.Screen(columns, rows)
        self.stream = pyte.ByteStream(self.screen)
        self.fd, self._child = os.openpty()
        child = self._child  # held open, so that what a program wrote last can be read after it ends
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
        env = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor"} | environment
        for name in ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED", "COLUMNS", "LINES"):
            env.pop(name, None)
        started = perf_counter()
        self.process = subprocess.Popen(command, env=env, preexec_fn=lambda: os.login_tty(child))
        self.launch = self._wait(started, lambda: marker in self.text)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        os.close(self.fd)
        os.close(self._child)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def _wait(self, since, done):
        seen = None
        while seen is None:
            chunks = []
            while select.select([self.fd], [], [], QUIET)[0]:
                chunks.append((os.read(self.fd, 1 << 16), perf_counter()))
            for index, (data, at) in enumerate(chunks):
                self.stream.feed(UNSUPPORTED.sub(b"", data))
                # A frame may come in several reads, and is drawn only when the last of them is in.
                frame_ends = index + 1 == len(chunks) or chunks[index + 1][1] - at > 0.02
                if seen is None and frame_ends and done():
                    seen = at
            if seen is None and perf_counter() - since > PATIENCE:
                raise TimeoutError(f"nothing more came. The screen was:\n{self.text}")
        return (seen - since) * 1000

    def press(self, key, marker=""):
        """Milliseconds until the key's frame is drawn, or until one that shows `marker` is."""
        since = perf_counter()
        os.write(self.fd, KEYS.get(key, key).encode())
        return self._wait(since, lambda: marker in self.text)

    def wait_for(self, marker):
        if marker not in self.text:
            self._wait(perf_counter(), lambda: marker in self.text)

    def rest(self):
        """Let a playback and the card after it end, so that the next key's frame is its own."""
        while select.select([self.fd], [], [], 0.9)[0]:
            self._wait(perf_counter(), lambda: True)

    def busy_share(self, key):
        """Of one core, while the step that this key takes is played out. None if it is too short to tell."""

        def spent():
            return sum(map(int, Path(f"/proc/{self.process.pid}/stat").read_text().split()[13:15]))

        ticks, since, last = spent(), perf_counter(), perf_counter()
        os.write(self.fd, KEYS[key].encode())
        output = b""
        while select.select([self.fd], [], [], 0.9)[0]:
            output, last = output + os.read(self.fd, 1 << 16), perf_counter()
        self.stream.feed(UNSUPPORTED.sub(b"", output))
        return (spent() - ticks) / os.sysconf("SC_CLK_TCK") / (last - since) if last - since > 0.8 else None

    @property
    def peak_mib(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024


class Baseline(NamedTuple):
    launch: float
    key: float
    memory: float


@cache
def baseline():
    """The empty Textual app: medians of 7 launches and 35 keys, after one launch that warms the caches."""
    launches, keys = [], []
    for _ in range(8):
        with Terminal(EMPTY_APP, "READY") as terminal:
            launches.append(terminal.launch)
            keys.append([terminal.press("x") for _ in range(5)])
            memory = terminal.peak_mib
    return Baseline(median(launches[1:]), median(key for run in keys[1:] for key in run), memory)
