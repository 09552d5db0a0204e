"""The program in a pseudo-terminal."""

import os
import select
import signal
import subprocess

import pytest

from tests.command import COMMAND, ROOT, environment

termios = pytest.importorskip("termios", reason="Windows has no pseudo-terminal of this kind")

ORDINARY_SCREEN = b"\x1b[?1049l"


class Session:
    def __init__(self):
        self.keyboard, self.line = os.openpty()
        self.settings = termios.tcgetattr(self.keyboard)
        self.output = b""
        self.process = subprocess.Popen(COMMAND, cwd=ROOT, env=environment(), preexec_fn=self._attach)

    def _attach(self):
        os.login_tty(self.line)
        signal.signal(signal.SIGHUP, signal.SIG_IGN)

    def read_until(self, marker):
        while marker not in self.output:
            assert select.select([self.keyboard], [], [], 20)[0], self.output[-500:]
            self.output += os.read(self.keyboard, 1 << 16)


@pytest.fixture
def session():
    session = Session()
    try:
        session.read_until(b"Tutorial")
        yield session
    finally:
        session.process.kill()
        session.process.wait()
        os.close(session.line)


def test_keys_are_left_to_the_terminal_and_a_stray_byte_harms_nothing(session):
    assert b"\x1b[>" not in session.output  # the request for kitty's protocol
    os.write(session.keyboard, b"\xffs")
    session.read_until(b"Type to find")
    os.write(session.keyboard, b"\x11")
    session.read_until(ORDINARY_SCREEN)
    assert session.process.wait(20) == 0


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGQUIT"])
def test_kill_gives_the_terminal_back(session, name):
    session.process.send_signal(signal.Signals[name])
    session.read_until(ORDINARY_SCREEN)
    assert termios.tcgetattr(session.keyboard) == session.settings
    assert session.process.wait(20) == 128 + signal.Signals[name]


def test_it_ends_when_its_terminal_is_closed(session):
    os.close(session.keyboard)
    assert session.process.wait(20) == 128 + signal.SIGHUP
