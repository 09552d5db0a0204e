"""Many fights, and their figures."""

from rules.simulation.figures import BORED, Chance, Seat, mean, percentile
from rules.simulation.fitting import fit
from rules.simulation.forecast import forecast
from rules.simulation.report import (
    IDLE_MEANS,
    MINUTES_ASSUME,
    REPEATS_MEANS,
    ROUTINE_MEANS,
    WORTH_MEANS,
    Report,
    report,
)
from rules.simulation.scenes import fights_of, one_fight
from rules.simulation.study import FixedRoutine, Study
