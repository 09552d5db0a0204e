"""`play` and `resume`, in the screens or in line mode."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bridge.campaigns.folder import Replay
from bridge.pace import Pace, remember
from rules.public.sheets import Difficulty
from rules.public.words import Refused, fold
from scenarios.library.catalog import DEFAULT, typed_path

if TYPE_CHECKING:
    from rules.public.game import Game
    from rules.public.sheets import World

Plain = Annotated[bool, typer.Option("--plain", help="Line mode: the whole game as lines of text.")]
Gm = Annotated[
    bool, typer.Option("--gm", help="The GM's console, which shows every secret. It works in line mode too.")
]
ScenarioName = Annotated[str, typer.Argument(help="A scenario's name, or a file.")]
SaveName = Annotated[str | None, typer.Argument(help="A saved game's name or file. The latest by default.")]
CampaignName = Annotated[str | None, typer.Option(help="A campaign, by its name.")]
Crew = Annotated[str | None, typer.Option(help="A crew, by name or file, to take the players' place.")]
ShipClass = Annotated[str | None, typer.Option(help="A ship, by name or file, to take the place of the players'.")]
Pacing = Annotated[Pace | None, typer.Option(case_sensitive=False, help="How turns are played out. It is remembered.")]
HouseRules = Annotated[str | None, typer.Option(help="A file that replaces the added tables.")]


class Dice(StrEnum):
    AUTO = "auto"
    TABLE = "table"


class Autopilot(StrEnum):
    ENEMIES = "enemies"
    OFFICERS = "officers"
    ALL = "all"
    NONE = "none"


def _need_a_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refused("the screens need a terminal. For a pipe, use `bridgewatch play SCENARIO --plain`.")


def _sit_down(game: Game, resumed: bool, plain: bool, gm: bool, pace: Pace | None) -> None:
    from bridge.saves import autosave

    try:
        if plain:
            from bridge.plain.console import Console
            from bridge.plain.conversation import converse

            console = Console(game, gm)
            converse(console, console.opening(resumed), sys.stdin, sys.stdout, sys.stdin.isatty())
        else:
            from bridge.tui.app import Bridgewatch

            Bridgewatch(game, resumed, pace=pace, gm=gm).show()
    finally:
        autosave.close(game)


def _refit(world: World, wishes: list[str]) -> None:
    from bridge import preparation

    for wish in wishes:
        if fold(wish) == "all":
            from scenarios.campaign import refit_lines

            preparation.prepare(world, *(line for _, lines in refit_lines(world) for line in lines))
        elif fold(wish) != "none":
            preparation.prepare(world, f"set {wish}")


def _fit(world: World, difficulty: Difficulty, tell_the_changes: bool) -> None:
    from rules.public.simulation import fit

    if sys.stderr.isatty():
        print(f"Fitting the fight to {difficulty}…", file=sys.stderr)
    if found := fit(world, difficulty):
        found.apply(world)
        print(found.for_the_gm if tell_the_changes else found.verdict)


def title(context: typer.Context, pace: Pacing = None) -> None:
    if pace:
        remember(pace)  # for a subcommand too
    if context.invoked_subcommand is None:
        _need_a_terminal()
        from bridge.tui.app import Bridgewatch

        Bridgewatch(pace=pace).show()


def play(
    scenario: Annotated[
        str | None, typer.Argument(help=f"A scenario's name, or a file. By default {DEFAULT}, or a campaign's next.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed and commands give the same game.")] = None,
    dice: Annotated[Dice, typer.Option(case_sensitive=False, help="table asks for the faces rolled.")] = Dice.AUTO,
    autopilot: Annotated[
        Autopilot,
        typer.Option(case_sensitive=False, help="Whom the game plays. officers leaves you the captain."),
    ] = Autopilot.ENEMIES,
    save: Annotated[Path | None, typer.Option(help="Where to autosave. A game is never overwritten.")] = None,
    crew: Crew = None,
    ship: ShipClass = None,
    house_rules: HouseRules = None,
    after: Annotated[
        str | None, typer.Option(help="A saved game whose ship and crew play on, as it left them.")
    ] = None,
    campaign: CampaignName = None,
    replay: Annotated[
        Replay | None, typer.Option(case_sensitive=False, help="How a campaign takes an episode that it has played.")
    ] = None,
    refit: Annotated[
        list[str] | None, typer.Option(help="With --after: 'all', 'none', or 'PATH VALUE' to set first.")
    ] = None,
    difficulty: Annotated[
        Difficulty | None, typer.Option(case_sensitive=False, help="Adjust the enemy to suit this ship and crew.")
    ] = None,
    rules_as_written: Annotated[
        bool, typer.Option("--rules-as-written", help="Turn off the scenario's added rules.")
    ] = False,
    plain: Plain = False,
    gm: Gm = False,
    pace: Pacing = None,
) -> None:
    """Start a game."""
    from bridge import preparation
    from bridge.saves import autosave, saved_games
    from rules.public.game import choose_extras, seat_table
    from scenarios.loading import load

    keeper = None
    if campaign:
        from bridge.campaigns import folder, words
        from bridge.campaigns.keeping import Keeper

        if after or crew or ship:
            raise Refused("a campaign has its own ship and crew. Leave out --after, --crew and --ship.")
        keeper = Keeper(folder.locate(campaign))
        if keeper.campaign.under_way and not scenario:
            if not plain:
                _need_a_terminal()
            _sit_down(keeper.resume(), True, plain, gm, pace)
            return
        if not scenario and not (scenario := getattr(words.what_follows(keeper.campaign), "name", None)):
            raise Refused("name the scenario that the campaign plays next. `bridgewatch list` shows them.")
    elif replay:
        raise Refused("--replay is for a --campaign.")
    loaded = load(
        scenario or DEFAULT, crew=None if after else crew, ship=None if after else ship, house_rules=house_rules
    )
    if not plain:
        _need_a_terminal()
    save = save and typed_path(save)
    if after:
        preparation.carry_on(loaded, saved_games.locate(after), crew=crew, ship=ship)
    if keeper:
        keeper.cast(loaded, replay)
    if rules_as_written:
        choose_extras(loaded.world, [])
    _refit(loaded.world, refit or [])
    seat_table(
        loaded.world, preparation.any_seed() if seed is None else seed % 2**63, autopilot.value, dice is Dice.TABLE
    )
    loaded.world.difficulty = difficulty
    if after and not refit and not plain:
        from bridge.tui.app import Bridgewatch

        Bridgewatch(refit=(loaded, save), pace=pace, gm=gm).show()
    else:
        if difficulty:
            _fit(loaded.world, difficulty, tell_the_changes=plain and gm)
        game = keeper.begin(loaded, replay, save) if keeper else autosave.start(loaded, save)
        _sit_down(game, False, plain, gm, pace)


def resume(save: SaveName = None, plain: Plain = False, gm: Gm = False, pace: Pacing = None) -> None:
    """Go on with a saved game."""
    from bridge.saves import autosave, saved_games

    path = saved_games.locate(save)
    if not plain:
        _need_a_terminal()
    _sit_down(autosave.resume(path), True, plain, gm, pace)
