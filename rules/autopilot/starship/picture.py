"""How the fight looks from one officer's seat."""

from functools import cached_property

from rules.autopilot.starship.aims import aims_of
from rules.autopilot.starship.duel import Duel, duel_of
from rules.autopilot.starship.estimates import hull_left, own_fighter, strength_left, their_fighter
from rules.autopilot.starship.gunnery import charts_of
from rules.base.words import fold
from rules.knowledge.view import Contact, View
from rules.mechanics.bridge_checks import skill_parts
from rules.mechanics.rolls import total_of
from rules.state.people import Person
from rules.state.ships import Countdown, Effect, EffectKind, Ship
from rules.state.temperaments import BALANCED, TEMPERAMENTS

# What it is worth in points of damage, the action, its arguments, and the reason for a player.
type Option = tuple[float, str, tuple[str, ...], str]

MOST_FOES = 3  # an officer keeps only the nearest in mind
PATIENCE = 8  # rounds, after which a ship takes ever more risks to end the fight
SHOT_PUT_OFF = 0.4  # what is left of a deed's worth when the only gunner gives up a shot for it
SIDESHOW = 0.35  # the weight of damage to others, when the mission names a target
SAFE_MARGIN = 3  # rounds of our fire that a ship must be able to take, if we want it to surrender


class Foe:
    """`weight` is what a point of damage to it is worth: 1 for the best target. We hold fire if it is `spared`."""

    __slots__ = ("contact", "duel", "id", "name", "spared", "weight")

    def __init__(self, contact: Contact, duel: Duel) -> None:
        self.contact, self.duel, self.id, self.name, self.weight = contact, duel, contact.id, contact.name, 1.0
        self.spared = False


class Picture:
    def __init__(self, view: View, officer: Person, ship: Ship) -> None:
        self.view, self.officer, self.ship = view, officer, ship
        self.bridge = view.bridge(ship)
        self.effects = view.effects
        self.charts = charts_of(view.tables)
        self.aims = aims_of(view, ship)
        self.temperament = TEMPERAMENTS.get(ship.temperament, BALANCED)
        self.guard = self.temperament.guard * (1 if view.round <= PATIENCE else PATIENCE / view.round)
        # Nobody else can work the guns, so they are silent in any round in which this officer does something else.
        gunner, captain = self.bridge.get("tactical"), self.bridge.get("captain")
        self.fires_alone = (gunner or captain) is officer and (captain or gunner) is officer
        if self.fires_alone:
            self.guard *= SHOT_PUT_OFF

    @cached_property
    def foes(self) -> list[Foe]:
        """The best target first."""
        foes = [self.foe(each) for each in self._worth_watching()]
        for foe in foes if self.aims.ships or self.view.deck_ships else ():
            if must_spare(self, foe):
                foe.spared, foe.duel = True, foe.duel.holding_fire
        if len(foes) > 1:
            self._rank(foes)
        return foes

    def _worth_watching(self) -> list[Contact]:
        view, ship, targets = self.view, self.ship, self.aims.targets
        hostiles = view.hostiles(ship.id)
        crewed = [each for each in hostiles if each.officers and each.id not in targets]
        named = [view.contact(each) for each in targets if each != ship.id]
        others = crewed or ([] if named else list(hostiles))
        if len(others) > MOST_FOES:
            others.sort(key=lambda each: (ship.ranges[each.id], -each.observed.hull_damage))
        return named[:MOST_FOES] + others[:MOST_FOES]

    def foe(self, contact: Contact) -> Foe:
        view, ship = self.view, self.ship
        us = own_fighter(view, ship, self.bridge, ship.facing[contact.id])
        return Foe(contact, duel_of(self.charts, us, their_fighter(view, contact, ship), ship.ranges[contact.id]))

    def _rank(self, foes: list[Foe]) -> None:
        """The most danger removed for each point of damage, so that a side's fire gathers on one ship."""
        targets = [foe.id for foe in foes if not foe.spared and (foe.id in self.aims.targets or is_prize(self, foe))]
        for foe in foes:
            danger = 1.0 if self.temperament.preys else 10 + foe.duel.taken
            foe.weight = danger / strength_left(self.view, foe.contact, self.ship)
        best = max([foe.weight for foe in foes if not foe.spared] or [foe.weight for foe in foes])
        for foe in foes:
            share = min(1.0, foe.weight / best) * (SIDESHOW if targets else 1)
            foe.weight = 1.0 if foe.id in targets else round(share, 1) or 0.1
        foes.sort(key=lambda foe: (foe.spared, -foe.weight))

    @property
    def taken(self) -> float:
        """What a round of their fire should cost us."""
        taken = 0.0
        for foe in self.foes:
            taken += foe.duel.taken
        return taken

    @cached_property
    def countdowns(self) -> list[Countdown]:
        """Those that will resolve on our ship."""
        return [each for each in self.view.countdowns if each.ship == self.ship.id]

    @property
    def in_danger(self) -> bool:
        """Torpedoes fly on when the ship that fired them is gone."""
        return bool(self.foes) or any(each.kind == "torpedoes" for each in self.countdowns)

    @property
    def beaten(self) -> bool:
        """Badly hurt, and sure to be destroyed well before the enemy is."""
        ship = self.ship
        if ship.hull > self.temperament.nerve * ship.max_hull or not self.foes:
            return False
        theirs = sum(strength_left(self.view, foe.contact, ship) for foe in self.foes)
        dealt = max(each.dealt for foe in self.foes for each in (foe.duel, *foe.duel.positions))
        return 2 * dealt * (ship.hull + ship.shields) < theirs * self.taken

    @property
    def runs(self) -> bool:
        """It is beaten, and may save itself."""
        return self.temperament.runs and not self.ship.fearless and not self.aims.on_a_mission and self.beaten

    def bonus(self, action: str, skill: str, attribute: str, system: str = "") -> int:
        damage = self.ship.damage[system] if system else 0
        return total_of(skill_parts(self.view.tables, self.officer, skill, attribute, damage)) + self.view.bonus(
            self.officer, action
        )

    def effect(self, kind: EffectKind, ship: str, other: str = "") -> Effect | None:
        for effect in self.effects:
            if effect.kind == kind and effect.ship == ship and (not other or effect.other == other):
                return effect
        return None

    def yet_to_act(self, station: str) -> Person | None:
        """The station's officer, if they have a turn to come this round."""
        holder = self.bridge.get(station)
        return holder if holder and holder.id in self.view.still_to_act else None

    def planned(self, action: str) -> list[str]:
        """The ships on which the mission wants this action used."""
        return [each for each in self.aims.ships[action] if each != self.ship.id] if action in self.aims.ships else []


def is_prize(picture: Picture, foe: Foe) -> bool:
    """Our people are aboard, and share its fate, or the mission is to board it."""
    view = picture.view
    if not view.deck_ships:
        return False
    places = [fold(foe.id), *(fold(deck) for deck, ship in view.deck_ships.items() if ship == foe.id)]
    planned = any(fold(place) in places for place, *_ in picture.aims.beams)
    return planned or any(each.aboard == foe.id and not each.gone for each in view.crew if each.deck)


def must_spare(picture: Picture, foe: Foe) -> bool:
    """A ship that we mean to take is no use wrecked, so only its shields are fair game."""
    if is_prize(picture, foe):
        return not foe.duel.them.screen.holds(foe.duel.them.arc)
    if foe.duel.them.shielded or foe.id not in picture.planned("hail") or foe.contact.observed.hails_defied > 1:
        return False
    return hull_left(picture.view, foe.contact, picture.ship) < SAFE_MARGIN * foe.duel.dealt
