"""The `bridgewatch` command. Each subcommand imports what it needs only when it runs."""

import gc
import io
import os
import sys

from bridge.output import Output, OutputFailed
from rules.public.words import CONTROL, Refused
from scenarios.format.problems import ScenarioError

FAULT = 1
BAD_INPUT = 2
INTERRUPTED = 130


def _fail(*problems: str) -> int:
    for problem in problems:
        print(f"error: {CONTROL.sub(' ', problem)}", file=sys.stderr)
    return BAD_INPUT


def _own_fault(error: Exception) -> int:
    """The details go to a file, where they give nothing away to the table."""
    import tempfile
    import traceback

    with tempfile.NamedTemporaryFile("w", encoding="utf-8", prefix="bridgewatch-", suffix=".txt", delete=False) as file:
        traceback.print_exception(error, file=file)
    _fail(
        f"Bridgewatch has a fault, and its details are in {file.name}. Any game is saved up to its last step: "
        "`bridgewatch resume` goes on with it, and so does `bridgewatch resume --plain --gm`."
    )
    return FAULT


def run(arguments: list[str]) -> int:
    """The exit status. Bad input gets one `error:` line for each problem."""
    import typer

    from bridge.cli.app import app

    try:
        return int(app(arguments, prog_name="bridgewatch", standalone_mode=False) or 0)
    except typer.TyperException as error:
        return _fail(f"{error.format_message()} `bridgewatch --help` lists the commands.")
    except ScenarioError as error:
        return _fail(*error.problems)
    except Refused as refusal:
        return _fail(str(refusal))
    except KeyboardInterrupt, typer.Abort:
        return INTERRUPTED


def main() -> None:
    # Imports make many objects and no garbage, so collecting meanwhile only slows the launch.
    gc.set_threshold(200_000)
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"  # looking for them reads every installed package
    for stream, encoding, errors in (
        (sys.stdin, "utf-8-sig", "surrogateescape"),
        (sys.stderr, "utf-8", "replace"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors=errors)
    sys.stdout = Output(sys.stdout.buffer, "utf-8", "replace", line_buffering=sys.stdout.isatty())
    try:
        status = run(sys.argv[1:])
        sys.stdout.flush()
    except OutputFailed as failure:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or leaving would flush it again
        status = 0 if failure.reader_left else _fail(str(failure))
    except Exception as error:
        status = _own_fault(error)
    sys.exit(status)
