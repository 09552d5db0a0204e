"""The report in the terminal. Every bar has its figure beside it, so nothing rests on colour."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from rules.public.sheets import DRAW
from rules.public.simulation import (
    BORED,
    IDLE_MEANS,
    MINUTES_ASSUME,
    REPEATS_MEANS,
    ROUTINE_MEANS,
    WORTH_MEANS,
    Chance,
    Report,
    Seat,
    mean,
    percentile,
)
from rules.public.words import PLAYERS, counted, percent, signed

EIGHTHS = " ▏▎▍▌▋▊▉"
BAR = 28
LABEL = 22
MOST_BARS = 12
MOST_ENDINGS = 6
MOST_ACTIONS = 4
MOST_STEPS = 5
HARM_WORDS = {"shields": "shield strength", "hull": "hull", "wounds": "wounds", "stun": "stun", "fallen": "people down"}


def _bar(share: float, style: str) -> Text:
    whole, part = divmod(round(share * BAR * 8), 8)
    return Text(("█" * whole + EIGHTHS[part]).rstrip(), style)


def _heading(words: str) -> Text:
    return Text(f"\n{words}", "bold")


def _indented(content: RenderableType) -> Padding:
    return Padding(content, (0, 0, 0, 2), expand=False)


def _chart(rows: Iterable[tuple[str, float, str, str]], scale: float = 1) -> Padding:
    """Each row is a label, a share, a remark and a colour."""
    chart = Table.grid(padding=(0, 1))
    chart.add_column(width=LABEL, overflow="fold")
    chart.add_column(width=4, justify="right")
    chart.add_column(max_width=BAR, no_wrap=True, overflow="crop")
    chart.add_column()
    for label, share, remark, style in rows:
        chart.add_row(Text(label), percent(share), _bar(share / scale, style), Text(remark))
    return _indented(chart)


def _histogram(counts: Counter[int], first: int, last: int, width: int, unit: str, style: str) -> Padding:
    """The last bar takes all that lies beyond it."""
    bins = Counter(dict.fromkeys(range(first, last + 1, width), 0))
    top = max(bins)
    for value, count in counts.items():
        bins[min(top, value - (value - first) % width)] += count

    def label(start: int) -> str:
        end = max(counts) if start == top else start + width - 1
        return f"{start}{unit}" if end <= start else f"{start} to {end}{unit}"

    rows = [(label(start), count / counts.total(), "", style) for start, count in bins.items()]
    return _chart(rows, max(bins.values()) / counts.total())


def _outcomes(report: Report) -> Iterator[RenderableType]:
    def colour(side: str) -> str:
        return "green" if side == PLAYERS else "yellow" if side == DRAW else "red"

    yield _heading(f"Who wins: {report.difficulty} for the players (with 95% confidence intervals)")
    yield _chart((side, c.share, f"{c.low:.1%} to {c.high:.1%}", colour(side)) for side, c in report.chances.items())
    yield _heading("How fights end")
    endings = Table.grid(padding=(0, 1))
    endings.add_column(width=4, justify="right")
    endings.add_column(overflow="fold")
    for winner, how, count in report.endings[:MOST_ENDINGS]:
        result = "Won" if winner == PLAYERS else "Drawn" if winner == DRAW else "Lost"
        endings.add_row(percent(count / report.runs), Text.assemble((result, colour(winner)), f", {how}"))
    if rest := sum(count for *_, count in report.endings[MOST_ENDINGS:]):
        endings.add_row(percent(rest / report.runs), "In other ways")
    yield _indented(endings)


def _length(report: Report) -> Iterator[RenderableType]:
    low, high = (round(percentile(report.seconds, share) / 60) for share in (0.1, 0.9))
    minutes = f"about {mean(report.seconds) / 60:.0f} minutes ({low} to {high} in 8 of 10 fights)"
    yield _heading(f"Rounds: {mean(report.rounds):.1f} on average, or {minutes}")
    first, last = min(report.rounds), percentile(report.rounds, 0.98)
    yield _histogram(report.rounds, first, last, (last - first) // MOST_BARS + 1, "", "cyan")


def _causes(title: str, shares: Mapping[str, float], style: str) -> Iterator[RenderableType]:
    if shares:
        yield _heading(title)
        yield _chart((cause, share, "", style) for cause, share in shares.items())


def _damage(report: Report) -> Iterator[RenderableType]:
    harms = ", ".join(f"{amount:.1f} {HARM_WORDS[harm]}" for harm, amount in report.harm.items() if amount)
    yield _heading(f"A fight costs the players {harms or 'nothing'}")
    if any(report.hull_lost):
        yield _histogram(report.hull_lost, 0, 100, 25, "% of the hull", "red")
    yield from _causes("Damage to other sides' ships", report.dealt, "green")
    yield from _causes("Damage to the players' ships", report.taken, "red")


def _spending(seat: Seat) -> str:
    actions = list(seat.actions.items())
    shown = [f"{action} {percent(share)}" for action, share in actions[:MOST_ACTIONS] if share >= 0.005]
    rest = sum(share for _, share in actions[len(shown) :])
    return ", ".join(shown + [f"other {percent(rest)}"] * (rest >= 0.005))


def _points(fall: Chance) -> str:
    return f"{signed(round(100 * fall.share))} ±{100 * fall.margin:.0f}"


def _flagged(share: float, too_high: bool) -> Text:
    return Text(percent(share), "bold red" if too_high else "")


def _stations(report: Report) -> Iterator[RenderableType]:
    measured = any(seat.worth for seat in report.seats)
    table = Table(box=None, pad_edge=False, padding=(0, 1), collapse_padding=True, header_style="underline")
    table.add_column("Player", max_width=LABEL, overflow="fold")
    for heading in ("Repeats", "Waits", "Down", *(["Worth"] if measured else [])):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("The rest is spent on")
    for seat in report.seats:
        cells = [Text(f"{seat.name}, {seat.post}"), _flagged(seat.repeats, seat.repetitive)]
        cells += [_flagged(share, share > 0 and seat.idle >= BORED) for share in (seat.waiting, seat.down)]
        if measured:
            cells.append(Text(_points(seat.worth) if seat.worth else ""))
        table.add_row(*cells, Text(_spending(seat)))
    yield _heading("Stations")
    yield _indented(table)
    yield _indented(Text(f"Someone is out before their second turn in {percent(report.out_early)} of fights."))


def _routine(report: Report) -> Iterator[RenderableType]:
    if not (routine := report.routine):
        return
    yield _heading(
        f"The best fixed routine found wins {percent(routine.wins)}, and thinking is worth {_points(routine.behind)}"
    )
    lists = Table.grid(padding=(0, 1))
    lists.add_column(max_width=LABEL, overflow="fold")
    lists.add_column(overflow="fold")
    for seat in report.seats:
        steps = [str(step) for step in routine.lists[seat.id]] or ["pass"]
        lists.add_row(Text(seat.name), Text("; ".join(steps[:MOST_STEPS]) + ("; …" if steps[MOST_STEPS:] else "")))
    yield _indented(lists)


def rough_answer(report: Report) -> Text:
    """While the fights are still being played."""
    wins = report.chances[PLAYERS]
    return Text(
        f"So far the players win {percent(wins.share)} ±{100 * wins.margin:.0f}, "
        f"in {mean(report.rounds):.1f} rounds. Ctrl+C stops here."
    )


def plots(report: Report, seed: int) -> Iterator[RenderableType]:
    yield Text.assemble((report.title, "bold"), f": {counted(report.runs, 'fight')} under the autopilot, seed {seed}")
    if not report.complete:
        yield Text("It was stopped early, so these figures are rougher than those asked for.", "yellow")
    yield from _outcomes(report)
    yield from _length(report)
    yield from _damage(report)
    if report.seats:
        yield from _stations(report)
    yield from _routine(report)
    yield _heading("What it means")
    for sentence in report.advice:
        yield _indented(Text(sentence))
    worth = f"{WORTH_MEANS} {ROUTINE_MEANS}"
    if not any(seat.worth for seat in report.seats):
        worth = "--worth measures what each seat is worth, and what thinking is."
    yield Text(f"\n{REPEATS_MEANS} {IDLE_MEANS} {worth} {MINUTES_ASSUME}", "dim")
