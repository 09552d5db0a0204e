"""One line of the benchmark."""

from typing import NamedTuple


class Row(NamedTuple):
    name: str
    figure: str
    baseline: str
    ratio: float
    goal: str  # such as `at most 2×`, or nothing

    @property
    def verdict(self):
        if not self.goal:
            return ""
        bound = float(self.goal.split()[2].removesuffix("×"))
        return "met" if (self.ratio <= bound if "most" in self.goal else self.ratio >= bound) else "**missed**"


def row(name, figure, baseline, most=None, unit="ms"):
    def shown(value):
        return f"{value:,.{0 if value >= 100 else 1 if value >= 1 else 2}f} {unit}"

    return Row(name, shown(figure), shown(baseline), figure / baseline, f"at most {most}×" if most else "")


def key_goal(moves_a_cursor, large):
    """How many of the empty app's keys a key may take. `large` is about ten times the usual size."""
    return 2 if moves_a_cursor else 10 if large else 5
