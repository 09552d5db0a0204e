"""`campaign`: what its screen does, for line mode."""

from typing import TYPE_CHECKING, Annotated

import typer

from bridge.cli.files import say
from bridge.cli.play import Crew, ShipClass
from rules.public.words import Refused, find, listed

if TYPE_CHECKING:
    from bridge.campaigns.record import Campaign


def campaign(
    name: Annotated[str, typer.Argument(help="The campaign's name.")],
    new: Annotated[bool, typer.Option("--new", help="Start it.")] = False,
    crew: Crew = None,
    ship: ShipClass = None,
    after: Annotated[str | None, typer.Option(help="A saved game to add as its next episode.")] = None,
    end: Annotated[bool, typer.Option("--end", help="End the episode that is under way, as it stands.")] = False,
    refit: Annotated[bool, typer.Option("--refit", help="Mend the ship and heal the crew.")] = False,
    join: Annotated[list[str] | None, typer.Option(help="Someone met last time, or from the library.")] = None,
    advance: Annotated[list[str] | None, typer.Option(help="'WHO ADVANCE', such as 'ship plating'.")] = None,
    settings: Annotated[list[str] | None, typer.Option("--set", help="'PATH VALUE', on any sheet.")] = None,
) -> None:
    """Start a campaign, show it, or change it between episodes."""
    from bridge.campaigns import dock, folder
    from bridge.campaigns.keeping import Keeper
    from bridge.campaigns.record import SHIP
    from bridge.saves import saved_games
    from scenarios.loading import own_party

    if (crew or ship) and (after or not new):
        raise Refused("--crew and --ship are for a --new campaign with no game yet. Change a sheet with --set.")
    save = saved_games.locate(after) if after else None
    keeper = Keeper.found(name, own_party(crew=crew, ship=ship)) if new else Keeper(folder.locate(name))
    if save:
        keeper.adopt(save)
    if end:
        keeper.end_the_episode()
    if refit or join or advance or settings:
        with keeper.between_episodes() as record:
            if refit:
                dock.refit(record)
            for each in join or []:
                dock.sign_on(record, each)
            for who, _, what in (each.strip().partition(" ") for each in advance or []):
                party = {id: id for id in record.party.members} | {"ship": SHIP}
                dock.advance(record, find(who, party, "member of the party called"), what.strip())
            dock.rule(record, *(f"set {each}" for each in settings or []))
    _show(keeper.campaign)


def _show(record: Campaign) -> None:
    from bridge.campaigns import dock, words
    from bridge.campaigns.record import SHIP

    say(record.name)
    for label, text in record.card.lines:
        say(f"{label}: {text}")
    for id, name in words.roll_call(record).items():
        say(f"{name} ({id}): {' '.join(words.service_record(record, id))}")
    if record.under_way:
        return
    offers: dict[str, list[str]] = {}
    for who in dock.owed(record):
        offers.setdefault(", ".join(dock.advances_for(record, who)), []).append("ship" if who == SHIP else who)
    for offered, takers in offers.items():
        say(f"Advances for {listed(takers)}: {offered}.")
    if met := list(dock.candidates(record)):
        say(f"May join: {listed(met)}.")
