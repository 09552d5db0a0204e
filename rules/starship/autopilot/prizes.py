"""Ships that we want whole."""

from typing import TYPE_CHECKING

from rules.core.words import fold
from rules.starship.autopilot.estimates import hull_left

if TYPE_CHECKING:
    from rules.starship.autopilot.picture import Foe, Picture

SAFE_MARGIN = 3  # rounds of our fire that a ship must be able to take, if we want it to surrender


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
        return not foe.duel.them.shielded or foe.duel.them.reinforced not in ("", foe.duel.them.arc)
    if foe.duel.them.shielded or foe.id not in picture.planned("hail") or foe.contact.observed.hails_defied > 1:
        return False
    return hull_left(picture.view, foe.contact, picture.ship) < SAFE_MARGIN * foe.duel.dealt
