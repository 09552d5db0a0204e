"""Standard output whose failures are told apart from the program's own faults."""

import errno
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager


class OutputFailed(Exception):
    """Not an `OSError`, which typer and rich would each turn into exit status 1."""

    def __init__(self, error: OSError) -> None:
        super().__init__(f"cannot write the output: {error.strerror}.")
        # Windows reports a closed pipe as an invalid argument.
        self.reader_left = error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL)


@contextmanager
def _reported() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OutputFailed(error) from None


class Output(io.TextIOWrapper):
    def write(self, text: str, /) -> int:
        with _reported():
            return super().write(text)

    def flush(self) -> None:
        with _reported():
            super().flush()
