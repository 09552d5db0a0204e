"""From a file's tables of actions and effects to the rules' own, checking each."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.actions.gm.effects import read_action_name
from rules.base.dice import Dice
from rules.base.words import Refused, keyword, match
from rules.mechanics.sheet_checks import read_pairing
from rules.state.decks import Deck
from rules.state.effects import NamedEffect
from rules.state.library import Recruit
from rules.state.people import Weapon
from rules.state.stunts import Stunt
from rules.state.world import World
from rules.story.paths.free_play import read_name
from rules.story.reserves import Reserves
from scenarios.building import placing
from scenarios.building.rehearsal import Passage, Rehearsal, reporting
from scenarios.format.declaring import values_of
from scenarios.format.models import ActionModel, EffectModel
from scenarios.format.problems import Spot
from scenarios.format.table import Table
from scenarios.library.entries import EntryReader

type Effects = list[tuple[str, EffectModel, Spot]]


@dataclass(slots=True)
class Unfinished:
    """An action whose check, conditions and commands have yet to be read."""

    stunt: Stunt
    table: ActionModel
    spot: Spot
    effects: Effects  # its holder's, and then its own
    console_of: Deck | None


def _effects_of(table: Table, spot: Spot) -> Effects:
    return [(id, each, spot / "effects" / id) for id, each in table.effects.items()]


def _refuse_twins(tables: Mapping[str, object], spot: Spot) -> None:
    first: dict[str, str] = {}
    for id in tables:
        if first.setdefault(keyword(id), id) != id:
            (spot / id).fault(f"the id {id} is given twice. Ids must differ by more than letter case.")


class Workshop:
    """Actions are begun as their holders are built, and finished once there is a world to try them on."""

    def __init__(self, reader: EntryReader) -> None:
        self.reader = reader
        self.effects: Effects = []
        self._begun: dict[Spot, Unfinished] = {}  # copies of a ship or a person share theirs

    @property
    def has_work(self) -> bool:
        return bool(self._begun or self.effects)

    def actions_of(self, table: Table, spot: Spot, deck: Deck | None = None) -> dict[str, Stunt]:
        """Those of a scenario, a ship, a person or a deck."""
        if not table.actions and not table.effects:
            return {}
        _refuse_twins(table.actions, spot / "actions")
        _refuse_twins(table.effects, spot / "effects")
        effects = _effects_of(table, spot)
        self.effects += [each for each in effects if each not in self.effects]
        begun = (self.begin(id, each, spot / "actions" / id, effects, deck) for id, each in table.actions.items())
        return {stunt.id: stunt for stunt in begun}

    def begin(self, id: str, written: ActionModel, spot: Spot, effects: Effects, deck: Deck | None = None) -> Stunt:
        if spot not in self._begun:
            table = self.reader.complete(written, spot) or ActionModel.model_construct()
            if written.like and not table.model_fields_set:
                spot.excuse()
            stunt = Stunt(id, table.name or id, **values_of(Stunt, table))
            self._begun[spot] = Unfinished(stunt, table, spot, [*effects, *_effects_of(table, spot)], deck)
        return self._begun[spot].stunt

    def effect_of(self, world: World, id: str, written: EffectModel, spot: Spot) -> NamedEffect:
        table = self.reader.complete(written, spot) or written
        effect = NamedEffect(id, table.name or id, **values_of(NamedEffect, table))
        with reporting(spot):
            effect.id = read_name(id, "an effect")
        own = [each.stunt.id for each in self._begun.values()]
        for key, names in (("only", effect.only), ("no", effect.no)):
            for index, name in enumerate(names):
                with reporting(spot / key / index):
                    names[index] = read_action_name(world, name, [*own, *self.reader.names("actions")])
        if effect.only and not effect.bonus and not (spot / "bonus").explained:
            (spot / "only").fault("limits a bonus, and there is none. Add a line such as bonus = -2.")
        return effect

    def _keep(self, world: World, effects: Effects, reserves: Reserves) -> None:
        for id, table, spot in effects:
            effect = self.effect_of(world, id, table, spot)
            reserves.keep_supply("effects", effect.id, Recruit(effect=effect))

    def define_effects(self, rehearsal: Rehearsal, reserves: Reserves) -> None:
        """Of two with one name the earlier stays, and a scenario's own come first."""
        self._keep(rehearsal.turn.world, self.effects[::-1], reserves)

    def read_commands(self, rehearsal: Rehearsal) -> None:
        for each in self._begun.values():
            stunt, table, spot = each.stunt, each.table, each.spot
            self._keep(rehearsal.turn.world, each.effects, Reserves(stunt.reserves))
            for key, into in (("success", stunt.success), ("failure", stunt.failure)):
                rehearsal.read(getattr(table, key), Passage(spot / key, stunt.target or "", stunt.reserves, into))

    def finish(self, rehearsal: Rehearsal) -> None:
        """After the run-through, which has brought in whoever may arrive."""
        world = rehearsal.turn.world
        for each in self._begun.values():
            stunt, spot, stage = each.stunt, each.spot, each.stunt.target or ""
            _read_check(world, each)
            _read_place(world, each)
            for index, word in enumerate(stunt.who):
                with reporting(spot / "who" / index):
                    stunt.who[index] = match(word, [*world.people, *world.ships], "person or ship")
            if each.table.when:
                weapons = rehearsal.stage(stage).world.weapons
                for id in self.reader.names("weapons"):  # it may ask for one that nobody here holds
                    weapons.setdefault(id, Weapon(id, id, "", Dice(0)))
                stunt.when = rehearsal.conditions(each.table.when, spot / "when", stage)


def _read_check(world: World, action: Unfinished) -> None:
    stunt, table, spot = action.stunt, action.table, action.spot
    if table.check:
        with reporting(spot / "check"):
            stunt.skill, stunt.attribute = read_pairing(world, table.check)
        if stunt.dc is None:
            (spot / "dc").fault("is missing. A check needs a line such as dc = 15.")
    elif (stunt.dc is not None or table.failure) and not (spot / "check").explained:
        key = "failure" if table.failure else "dc"
        (spot / key).fault(
            'needs a check, without which it succeeds. Add a line such as check = "science + intelligence".'
        )


def _read_place(world: World, action: Unfinished) -> None:
    stunt, spot, deck = action.stunt, action.spot, action.console_of
    with reporting(spot / "deck"):
        if stunt.deck and deck:
            raise Refused("a deck's own action is on that deck. Leave this key out.")
        if stunt.deck:
            stunt.deck = match(stunt.deck, world.decks, "deck")
            deck = world.decks[stunt.deck]
        elif stunt.at and not deck:
            raise Refused("is missing. Name the deck that its square is on.")
    if stunt.at and deck and (reason := placing.off_map(deck, stunt.at)):
        (spot / "at").fault(reason)
    if deck and stunt.stations and "away" not in stunt.stations:
        (spot / "station").fault("nobody on a deck is at a station. Leave this key out, or use `who`.")
