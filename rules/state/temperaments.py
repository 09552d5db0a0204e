"""How ships differ in the way that they fight."""

from typing import NamedTuple


class Temperament(NamedTuple):
    guard: float  # what a point of damage taken weighs against one dealt
    nerve: float  # the share of its hull below which it counts a losing fight as lost
    runs: bool  # when beaten; otherwise it rams
    pursues: bool
    preys: bool = False  # it picks on the weakest, not the most dangerous


BALANCED = Temperament(guard=1.1, nerve=0.15, runs=True, pursues=True)
TEMPERAMENTS = {
    "balanced": BALANCED,
    "aggressive": Temperament(guard=0.55, nerve=0.25, runs=False, pursues=True),
    "cautious": Temperament(guard=1.3, nerve=0.5, runs=True, pursues=False),
    "raider": Temperament(guard=0.7, nerve=0.35, runs=True, pursues=True, preys=True),
}
