"""`import`."""

from pathlib import Path
from typing import Annotated

import typer

from rules.public.words import Refused, printable
from scenarios.library.catalog import typed_path


def import_file(
    file: Annotated[
        Path,
        typer.Argument(
            readable=False,
            help="A map as text or TOML, a Universal VTT map (.dd2vtt, .uvtt), or a crew as CSV or TSV.",
        ),
    ],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A new file to write, in place of one in your library.")
    ] = None,
) -> None:
    """Make a deck from a map, or a crew from a spreadsheet."""
    from scenarios.importing import sources
    from scenarios.library import naming, writing

    source = typed_path(file)
    imported = sources.from_file(source)
    sources.check(imported, source)
    path = typed_path(output) if output else naming.free_path(imported.kind, naming.slug(source.stem) or "imported")
    try:
        writing.write(path, writing.rewritten("", imported.data), new=True)
    except OSError as error:
        if path.exists():
            raise Refused(f"{path} is already there, and was left as it is. Choose another name.") from None
        raise Refused(f"{path} could not be written: {error.strerror}.") from None
    for line in (*imported.remarks, f"Wrote {path}"):
        print(printable(line))
    if not output:
        usage = "bridgewatch play --crew {}" if imported.kind == "crews" else 'like = "{}" in a deck of a scenario'
        print(f"Change it in the editor, and use it with: {usage.format(path.stem)}")
