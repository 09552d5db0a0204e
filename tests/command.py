"""The `bridgewatch` command, as a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "bridge"]

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs the signals, terminals or files of POSIX")


def environment():
    """Bytecode may be cached, as it is for a user."""
    return {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


def bridgewatch(*arguments, lines=b"", **options):
    command = [*COMMAND, *map(str, arguments)]
    done = subprocess.run(
        command, input=lines, capture_output=True, cwd=ROOT, env=environment(), timeout=120, **options
    )
    return subprocess.CompletedProcess(command, done.returncode, done.stdout.decode(), done.stderr.decode())


def running(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*COMMAND, *map(str, arguments)], cwd=ROOT, env=environment(), **pipes, **options)
