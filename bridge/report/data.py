"""The report as `--json` prints it."""

from collections import Counter
from typing import Any

from rules.public.simulation import (
    IDLE_MEANS,
    MINUTES_ASSUME,
    REPEATS_MEANS,
    ROUTINE_MEANS,
    WORTH_MEANS,
    FixedRoutine,
    Report,
    Seat,
    mean,
    percentile,
)


def _spread(counts: Counter[int], unit: int = 1) -> dict[str, float]:
    marks = {"p10": 0.1, "median": 0.5, "p90": 0.9}
    return {"mean": mean(counts) / unit} | {name: percentile(counts, share) / unit for name, share in marks.items()}


def _seat(seat: Seat) -> dict[str, Any]:
    return {
        "id": seat.id,
        "name": seat.name,
        "stations": seat.stations,
        "turns": seat.turns,
        "actions": seat.actions,
        "commonest": seat.commonest,
        "repeats": seat.repeats,
        "idle": seat.idle,
        "waiting": seat.waiting,
        "down": seat.down,
        "out_early": seat.out_early,
        "worth": seat.worth and seat.worth._asdict(),
    }


def _routine(routine: FixedRoutine) -> dict[str, Any]:
    lists = {seat: [str(step) for step in steps] for seat, steps in routine.lists.items()}
    return {"wins": routine.wins, "behind": routine.behind._asdict(), "lists": lists}


def as_data(report: Report, seed: int) -> dict[str, Any]:
    return {
        "title": report.title,
        "seed": seed,
        "runs": report.runs,
        "complete": report.complete,
        "turns": report.turns,
        "wins": report.wins,
        "chances": {side: chance._asdict() for side, chance in report.chances.items()},
        "difficulty": report.difficulty,
        "endings": [{"winner": winner, "how": how, "fights": count} for winner, how, count in report.endings],
        "rounds": mean(report.rounds),
        "fights_by_rounds": dict(sorted(report.rounds.items())),
        "minutes": _spread(report.seconds, 60),
        "harm": report.harm,
        "hull_lost_percent": _spread(report.hull_lost) if report.hull_lost else None,
        "damage_dealt": report.dealt,
        "damage_taken": report.taken,
        "seats": [_seat(seat) for seat in report.seats],
        "out_early": report.out_early,
        "routine": _routine(report.routine) if report.routine else None,
        "advice": report.advice,
        "definitions": {
            "idle": IDLE_MEANS,
            "worth": WORTH_MEANS,
            "minutes": MINUTES_ASSUME,
            "repeats": REPEATS_MEANS,
            "routine": ROUTINE_MEANS,
        },
    }
