"""`log`."""

from bridge.cli.play import Gm, SaveName


def log(save: SaveName = None, gm: Gm = False) -> None:
    """Print a saved game's log."""
    from bridge import saved_games, sitting

    for event in sitting.resume(saved_games.locate(save), writing=False).log(gm):
        print(event.text(gm))
