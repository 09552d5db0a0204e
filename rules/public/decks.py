"""What only a fight with a deck needs."""

from rules.actions.away.autofire import NO_SHOTS
from rules.actions.away.concentrate import crowding, leadership
from rules.actions.away.roaming import followers, route
from rules.knowledge import deck_words
from rules.knowledge.deck_view import USUAL_VOLLEY, DeckView, Figure, actor_deck
from rules.mechanics.attacks import RANGE_NAMES, SWEEP, band_of
from rules.mechanics.geometry import (
    COMPASS,
    STEPS,
    bearing,
    direction,
    distance,
    line,
    scaled,
    squares_marked,
    within,
    written,
)
from rules.mechanics.routes import by_route, shortest_path, spread
from rules.state.decks import Area
