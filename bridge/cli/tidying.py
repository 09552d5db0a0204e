"""`rename`, `remove` and `restore`, for saved games and campaigns."""

from typing import Annotated

import typer

from bridge.cli.files import say
from rules.public.words import Refused, find

Name = Annotated[str, typer.Argument(help="A saved game's name or file, or a campaign's name.")]
IsCampaign = Annotated[bool, typer.Option("--campaign", help="It is a campaign.")]


def rename(name: Name, new_name: Annotated[str, typer.Argument()], campaign: IsCampaign = False) -> None:
    """Give a saved game or a campaign a name."""
    from bridge import housekeeping

    say(f"It is now called {housekeeping.rename(housekeeping.locate(name, campaign), new_name).stem}.")


def remove(name: Name, campaign: IsCampaign = False) -> None:
    """Put a saved game or a campaign aside. `restore` gets it back."""
    from bridge import housekeeping

    gone = housekeeping.remove(housekeeping.locate(name, campaign))
    say(f'Removed. To get it back: bridgewatch restore "{gone.name}"')


def restore(name: Annotated[str | None, typer.Argument(help="With none, it lists them.")] = None) -> None:
    """Get back a saved game or a campaign that was removed."""
    from bridge.saves import removed

    if not (paths := removed.paths()):
        raise Refused("no saved game or campaign has been removed.")
    if name is None:
        for path in paths:
            say(path.name)
        return
    stems = [path.stem for path in paths]
    names = {path.name: path for path in paths} | {path.stem: path for path in paths if stems.count(path.stem) == 1}
    say(f"{removed.restore(find(name, names, 'removed file called')).stem} is back.")
