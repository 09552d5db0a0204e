"""The captain's own actions."""

from collections.abc import Iterator

from rules.autopilot.starship.aims import URGENT
from rules.autopilot.starship.banking import bank_worth
from rules.autopilot.starship.chances import chance
from rules.autopilot.starship.estimates import strength_left
from rules.autopilot.starship.picture import Foe, Option, Picture
from rules.autopilot.starship.transporter import ready_to_beam
from rules.base.events import PLAYERS
from rules.mechanics.hits import is_shielded
from rules.state.people import Person

FREE = 10 * URGENT  # it costs no action, so it comes before any that does
WILL_YIELD = 0.7  # the chance that a ship whose shields seem spent would surrender,
DEFIANCE = 0.25  # and what is left of it each time that it refuses


def options(picture: Picture) -> Iterator[Option]:
    if len(picture.ship.officers) > 1:
        yield from _commands(picture)
        worth, why = bank_worth(picture, picture.bonus("brilliance", "knowledge", "charisma"), this_round_only=True)
        yield worth, "brilliance", (), why
    if "hail" in picture.view.extras:
        for foe in picture.foes:
            yield _hail(picture, foe)


def _hail(picture: Picture, foe: Foe) -> Option:
    view, duel, seen = picture.view, foe.duel, foe.contact.observed
    heard = chance(view.tables.hail_dc - picture.bonus("hail", "knowledge", "charisma"))
    spent = seen.bare and (seen.shield_damage or view.known(foe.id, "shields") == 0)
    if spent and foe.contact.side != PLAYERS:
        stake = (
            strength_left(view, foe.contact, picture.ship)
            + duel.taken
            + 2 * URGENT * (foe.id in picture.planned("hail"))
        )
        yields = WILL_YIELD * DEFIANCE**seen.hails_defied
        return heard * yields * stake, "hail", (foe.id,), f"{foe.name}'s shields are gone, so it may surrender"
    saved = 0 if picture.effect("hesitation", foe.id) else duel.saved_by_penalty(view.tables.hesitation)
    return heard * picture.guard * saved, "hail", (foe.id,), f"{foe.name} may hesitate to fire"


def _commands(picture: Picture) -> Iterator[Option]:
    view, ship, foes = picture.view, picture.ship, picture.foes
    if not foes:
        return
    gunner, keeper = picture.yet_to_act("tactical"), picture.yet_to_act("shields")
    if gunner and picture.officer.autopilot and not gunner.autopilot and not gunner.orders and len(foes) > 1:
        yield FREE + 1, "command", (gunner.id, f"Concentrate on {foes[0].name}"), "it is the best target"
    if ship.last_used.get("urgent") == view.round:
        return
    if keeper and _shields_cannot_wait(picture, keeper):
        yield FREE, "urgent", (keeper.id,), f"{keeper.name} must see to the shields before we are hit"
    elif gunner and _is_last_exchange(picture) and _enemy_acts_before(picture, gunner):
        yield FREE, "urgent", (gunner.id,), f"{gunner.name} may finish {foes[0].name} before it fires"


def _is_last_exchange(picture: Picture) -> bool:
    ship, foe = picture.ship, picture.foes[0]
    return 2 * ship.hull < ship.max_hull and strength_left(picture.view, foe.contact, ship) < foe.duel.dealt


def _enemy_acts_before(picture: Picture, officer: Person) -> bool:
    waiting = picture.view.still_to_act
    ahead = waiting[: waiting.index(officer.id)]
    gunners = (picture.view.character(each) for foe in picture.foes for each in foe.contact.officers if each in ahead)
    return any("tactical" in each.stations for each in gunners)


def _shields_cannot_wait(picture: Picture, keeper: Person) -> bool:
    view, ship = picture.view, picture.ship
    if not ship.shields or ship.covering or (ship.raised and not ship.reinforced) or ready_to_beam(picture):
        return False
    coming = picture.countdowns
    if any(each.kind == "shields-up" for each in coming):
        return False
    their_turn = view.segment + 1 + view.still_to_act.index(keeper.id)
    if any(each.kind == "torpedoes" and each.due < their_turn and not is_shielded(ship, each.arc) for each in coming):
        return True
    exposed = any(foe.duel.taken and not is_shielded(ship, foe.duel.us.arc) for foe in picture.foes)
    return exposed and _enemy_acts_before(picture, keeper)
