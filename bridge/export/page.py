"""The captain's log as one HTML page, which loads nothing and runs nothing."""

import html
from collections.abc import Iterable, Iterator
from importlib.resources import files
from string.templatelib import Template

from bridge.export.chronicle import Casualty, Chart, Chronicle, Point, Round, Saga
from bridge.export.story import Passage
from rules.public.words import CONTROL

WIDTH, HEIGHT = 440, 190
LEFT, RIGHT, TOP, BOTTOM = 36, 92, 12, 26  # the margins that hold the labels
LABEL_HEIGHT = 14
MOST_TICKS = 10


class Markup(str):
    """HTML that `tag` made. Any other string is text."""

    __slots__ = ()


def tag(template: Template) -> Markup:
    """Every value in the template is escaped, unless it is markup already."""
    return Markup("".join(part if isinstance(part, str) else _shown(part.value) for part in template))


def _shown(value: object) -> str:
    if isinstance(value, Markup):
        return value
    if isinstance(value, Iterable) and not isinstance(value, str):
        return "\n".join(map(_shown, value))
    return html.escape(CONTROL.sub(" ", str(value)))


def _plot(chart: Chart, rounds: int) -> Iterator[Markup]:
    """Losses from an unknown strength fall from 0, so that down is worse on every chart."""
    top = chart.top + -chart.top % 10

    def x(number: int) -> int:
        return LEFT + (WIDTH - LEFT - RIGHT) * number // rounds

    def y(value: int) -> int:
        return TOP + (HEIGHT - TOP - BOTTOM) * (top - value if chart.known else value) // top

    def shown(value: int) -> str:
        return str(value) if chart.known else f"−{value}" if value else "±0"

    for value in (0, top // 2, top):
        yield tag(t'<path class="grid" d="M{LEFT} {y(value)}H{WIDTH - RIGHT}"/>')
        yield tag(t'<text x="{LEFT - 8}" y="{y(value) + 4}" text-anchor="end">{shown(value)}</text>')
    for number in range(0, rounds + 1, -(-rounds // MOST_TICKS)):
        yield tag(t'<text x="{x(number)}" y="{HEIGHT - 6}" text-anchor="middle">{number or "start"}</text>')
    yield tag(t'<text x="{WIDTH - RIGHT + 20}" y="{HEIGHT - 6}">round</text>')
    last = chart.points[-1]
    lower = min(max(y(last.hull), y(last.shields)), HEIGHT - BOTTOM - 4)
    upper = min(y(last.hull), y(last.shields), lower - LABEL_HEIGHT)
    heights = (upper, lower) if y(last.hull) <= y(last.shields) else (lower, upper)
    for name, height in zip(Point._fields[1:], heights, strict=True):
        values = [(point.round, getattr(point, name)) for point in chart.points]
        line = " ".join(f"{x(number)},{y(value)}" for number, value in values)
        dots = [
            tag(t'<circle cx="{x(n)}" cy="{y(v)}" r="3"><title>{name} {shown(v)}, round {n}</title></circle>')
            for n, v in values
        ]
        label = tag(t'<text x="{x(last.round) + 10}" y="{height + 4}">{name} {shown(values[-1][1])}</text>')
        yield tag(t'<g class="{name}"><polyline points="{line}"/>{dots}{label}</g>')


def _figure(chart: Chart) -> Markup:
    plot = _plot(chart, max(1, chart.points[-1].round))
    remarks = [tag(t"<p>{remark}</p>") for remark in chart.remarks]
    status = tag(t' <b class="status">{chart.status}</b>') if chart.status else ""
    return tag(
        t"<figure><h3><bdi>{chart.name}</bdi> <small>{chart.side}</small>{status}</h3><p>{chart.caption}</p>"
        t'<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{chart.caption}, by round">{plot}</svg>'
        t"<figcaption>{remarks}</figcaption></figure>"
    )


def _casualty(casualty: Casualty, rounds: list[int], worst: int) -> Markup:
    cells = [
        tag(t'<td class="harm" style="--heat:{15 + 45 * harm // worst}%">{harm}</td>') if harm else Markup("<td></td>")
        for harm in map(casualty.harm.get, rounds)
    ]
    who = tag(t'<th scope="row"><bdi>{casualty.name}</bdi> <small>{casualty.side}</small></th>')
    return tag(t"<tr>{who}{cells}<td>{casualty.level}</td></tr>")


def _round(told: Round) -> Markup:
    lines, segment = [], 0
    for entry in told.entries:
        mark = tag(t' data-segment="{entry.segment}"') if entry.segment != segment else ""
        result, working = entry.line
        dimmed = tag(t' <span class="quiet">{working}</span>') if working else ""
        lines.append(tag(t'<li class="{entry.tone}"{mark}>{result}{dimmed}</li>'))
        segment = entry.segment
    return tag(t'<details open><summary>{told.title}</summary><ul class="log">{lines}</ul></details>')


def _paragraphs(paragraphs: Iterable[str]) -> list[Markup]:
    return [tag(t"<p>{each}</p>") for each in paragraphs]


def _story(passages: Iterable[Passage]) -> Iterator[Markup]:
    for passage in passages:
        heading = tag(t"<h3>{passage.heading}</h3>") if passage.heading else ""
        yield tag(t'{heading}<div class="briefing">{_paragraphs(passage.paragraphs)}</div>')


def _sections(log: Chronicle) -> Iterator[Markup]:
    if log.objectives:
        goals = [tag(t'<li><b class="{state}">{state}</b> {words}</li>') for words, state in log.objectives]
        yield tag(t'<h2>Objectives</h2><ul class="objectives">{goals}</ul>')
    if log.officers:
        cards = [
            tag(t"<li><h3>{each.name}</h3><small>{each.post}</small><p>{each.moment}</p></li>") for each in log.officers
        ]
        yield tag(t'<h2>Best moments</h2><ul class="officers">{cards}</ul>')
    if log.charts:
        yield tag(t'<h2>The ships</h2><div class="ships">{map(_figure, log.charts)}</div>')
    if log.casualties:
        rounds = log.bloody_rounds
        worst = max(harm for each in log.casualties for harm in each.harm.values())
        heads = [tag(t"<th>{number}</th>") for number in rounds]
        rows = [_casualty(each, rounds, worst) for each in log.casualties]
        yield tag(
            t'<h2>Wounds and stun taken</h2><div class="wide"><table>'
            t"<tr><th>In round</th>{heads}<th>After the last hit</th></tr>{rows}</table></div>"
        )
    if log.notes:
        yield tag(t"<h2>The GM's notes</h2><ul>{[tag(t'<li>{note}</li>') for note in log.notes]}</ul>")
    yield tag(t"<h2>Round by round</h2>{map(_round, log.rounds)}")


def render(log: Chronicle) -> str:
    decided = tag(t"<p>{log.decided}</p>") if log.decided else ""
    opening = tag(t"""<p class="outcome {log.tone}">{log.outcome}</p>
{decided}
<div class="briefing">{_paragraphs(log.briefing)}</div>""")
    story = [tag(t"<h2>The story</h2>{_story(log.story)}")] if log.story else []
    return _page(log.title, log.edition, opening, [*story, *_sections(log)])


def render_saga(saga: Saga) -> str:
    stories = [tag(t"<h2>{title}</h2>{_story(passages)}") for title, passages in saga.stories]
    cards = [tag(t"<li><h3>{name}</h3>{_paragraphs(lines)}</li>") for name, lines in saga.records]
    records = tag(t'<h2>Service records</h2><ul class="officers">{cards}</ul><h2>The rolls behind it</h2>')
    rolls = [tag(t"<details><summary>{log.title}</summary>{_sections(log)}</details>") for log in saga.rolls]
    return _page(saga.title, "Captain's log", Markup(), [*stories, records, *rolls])


def _page(title: str, edition: str, opening: Markup, sections: list[Markup]) -> str:
    style = Markup(files("bridge.export").joinpath("page.css").read_text(encoding="utf-8"))
    return tag(t"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}: {edition}</title>
<style>
{style}</style>
</head>
<body>
<header>
<p class="edition">{edition}</p>
<h1>{title}</h1>
{opening}
</header>
<main>
{sections}
</main>
<footer>Played with Bridgewatch</footer>
</body>
</html>
""")
