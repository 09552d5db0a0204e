"""The difficulties that a fight can be fitted to."""

from enum import StrEnum


class Difficulty(StrEnum):
    EASY = "easy"
    FAIR = "fair"
    HARD = "hard"


AIMS = {Difficulty.EASY: 0.9, Difficulty.FAIR: 0.75, Difficulty.HARD: 0.5}  # the players' chance of winning
