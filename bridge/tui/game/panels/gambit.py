"""The row under the timeline, while the enemy is committed to a gambit."""

from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.text import Span, fit, width_of
from rules.public.game import Answer, View, answers, cost, pending, when
from rules.public.sheets import FOILED


def _marked(answer: Answer, words: str) -> Span:
    if answer.given:
        return f"  ✓ {words}", "bold good"
    return f"  ○ {words}", "dim" if answer.too_early else "text"


def draw_gambit(canvas: Canvas, view: View) -> None:
    """In the fullest form that fits."""
    made = pending(view.world)
    if made is None:
        return
    ship, gambit = view.contact(made.ship).name, made.gambit
    due = f"as {when(view, made)} ends"
    if gambit is None:
        canvas.line(1, 0, (f"▲ {fit(ship, 18)} strikes {due}.", "bold warn"), (" Sensors can read how.", "warn"))
        return
    ways, harm = answers(view.world, made, gambit), cost(view.world, made, gambit)
    given = sum(each.given for each in ways)
    ink = "bold good" if given >= FOILED else "bold warn" if given else "bold bad"
    stations = [_marked(each, f"{each.station}: {each.how}") for each in ways]
    brief = [_marked(each, each.briefly) for each in ways]
    forms: list[list[Span]] = [
        [(f"▲ {ship}'s {gambit.name}, {due}: {harm}", ink), *stations, ("  One halves it, two foil it", "dim")],
        [(f"▲ {ship}'s {gambit.name}, {due}: {harm}", ink), *stations],
        [(f"▲ {gambit.name}, {due}: {harm}", ink), *stations],
        [(f"▲ {gambit.name}, {due}: {harm}", ink), *brief],
        [(f"▲ {gambit.name}, {when(view, made)}: {harm}", ink), *brief],
        [(f"▲ {fit(gambit.name, 12)}: {harm}", ink), *brief],
    ]
    canvas.line(1, 0, *next((each for each in forms if sum(map(width_of, each)) < canvas.width), forms[-1]))
