"""`log`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bridge.cli.play import CampaignName, SaveName
from scenarios.library.catalog import typed_path


class Format(StrEnum):
    MARKDOWN = "markdown"
    HTML = "html"


def log(
    save: SaveName = None,
    format: Annotated[
        Format | None,
        typer.Option(case_sensitive=False, help="html is one page. By default markdown, or html for an .html file."),
    ] = None,
    gm: Annotated[bool, typer.Option("--gm", help="The GM's version, with every secret.")] = False,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="A new file to write it to.")] = None,
    campaign: CampaignName = None,
) -> None:
    """Print the captain's log of a saved game, or of a campaign."""
    from bridge import export
    from bridge.saves import autosave, saved_games

    as_page = format is Format.HTML or (not format and output and output.suffix.lower() in (".html", ".htm"))
    chosen: export.Format = "html" if as_page else "markdown"
    if campaign:
        from bridge.campaigns import folder
        from bridge.campaigns import log as campaign_log
        from bridge.campaigns.keeping import Keeper

        text = campaign_log.render(Keeper(folder.locate(campaign)).campaign, chosen, gm)
        print(f"Wrote {export.write_text(text, campaign, chosen, gm, typed_path(output))}" if output else text.strip())
        return
    game = autosave.resume(saved_games.locate(save))
    try:
        if output:
            print(f"Wrote {export.write(game, chosen, gm, typed_path(output))}")
        else:
            print(export.render(game, chosen, gm), end="")
    finally:
        autosave.close(game)
