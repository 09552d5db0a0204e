"""The three rows that stay on top: the alert, the tabs and the timeline."""

from collections.abc import Iterable, Iterator
from functools import partial

from bridge.tui.game.session import ANYBODY, Session
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.text import Span, fit, short_name, width_of
from rules.public.game import Character, able_players, act_as, ground_order, rounds_left
from rules.public.sheets import DRAW, Countdown, hostile
from rules.public.words import NEUTRAL, PLAYERS, Station


def _alert(session: Session) -> tuple[str, str]:
    view, ship = session.view, session.ship
    if session.console:
        return "GM'S CONSOLE" + (" · TABLE LOCKED" if session.window.table_locked else ""), "gm"
    if view.gm:
        return "GM: SECRETS ON SCREEN", "gm"
    if view.winner:
        return "STAND DOWN", "dim"
    if ship is None:
        return "AWAY TEAM", "away"
    if not any(each.officers for each in view.hostiles(ship.id)):
        return "CONDITION GREEN", "good"
    fired_on = (
        ship.observed.hull_damage
        or ship.observed.shield_damage
        or any(each.kind == "torpedoes" for each in view.countdowns)
    )
    return ("RED ALERT", "bad") if ship.raised or ship.armed or fired_on else ("YELLOW ALERT", "warn")


def _called(session: Session, person: Character) -> str:
    """Officers of other ships go by their ship's name too, where there is more than one such ship."""
    if not person.ship or (session.ship and person.ship == session.ship.id):
        return fit(person.name, 16)
    ship = session.view.contact(person.ship)
    if ship.officers == [person.id]:
        return short_name(ship.name, 16)
    several = person.id in ship.officers and sum(bool(each.officers) for each in session.view.contacts) > 2
    return f"{short_name(ship.name, 12)} " * several + fit(person.name, 16)


def whose_turn(session: Session) -> str:
    view = session.view
    if view.winner:
        return {DRAW: "A draw", PLAYERS: "Victory", NEUTRAL: "Defeat"}.get(view.winner, f"Won by {view.winner}")
    question = session.question
    if question and session.up and (view.actor is None or view.actor.id != session.up):
        return f"{_called(session, view.character(session.up))} {'rolls' if question.kind == 'dice' else 'answers'}"
    if view.actor is None:
        return "The GM's turn" if view.round or question else "Stand by"
    own = view.own_person(view.actor.id)
    player = f" ({own.player})" if own and own.player not in ANYBODY else ""
    if view.world.in_talk:
        return "Your choice"
    name = _called(session, view.actor)
    return f"{name} acts{player}" if view.calm else f"{name}'s turn{player}"


def draw_alert(canvas: Canvas, session: Session, flash: bool, acting: str = "") -> None:
    """`acting` is whose turn is being played out."""
    view = session.view
    alert, ink = ("HIT!", "bad") if flash and not view.gm else _alert(session)
    ground = "reverse bad" if flash else f"on:{ink}"
    canvas.put(0, 0, " " * canvas.width, ground)
    whose = f"{acting}'s turn" if acting else whose_turn(session)
    turn = canvas.right(0, (f" {fit(whose, canvas.width // 3)} ", f"bold {ground}"))
    name = fit((session.ship.name if session.ship else view.title).upper(), canvas.width // 5)
    x = canvas.line(0, 0, (f" {name} ", f"bold {ground}"), (f" {alert} ", f"bold reverse {ink}"))
    part = "Decks" if view.on_ground else f"Segment {view.segment}"
    clock = f"Round {view.round} · {part}" if view.segment else f"Round {view.round}" if view.round else "Initiative"
    deadline = min((goal.last_round for goal in view.objectives if goal.last_round is not None), default=None)
    if deadline is not None:
        clocks = [f"{each} · {rounds_left(view, deadline)}" for each in (clock, f"Round {view.round}")]
        clock = next((each for each in clocks if width_of(each) + 2 <= turn - x), rounds_left(view, deadline))
    if view.calm:
        clock = f"{view.title} · Scene {session.scene}" if view.world.in_talk else "Calm"
    if width_of(clock) + 2 <= turn - x:
        canvas.part(x, 0, turn - x).centre(0, (clock + " · at warp" * (view.at_warp and turn - x > 40), ground))


def draw_tabs(canvas: Canvas, session: Session) -> None:
    posted = any(Station.POST in each.stations for each in session.view.crew)
    tabs = [tab for tab in session.tabs.values() if tab.key and (posted or tab.name != Station.POST)]
    needed = sum(len(tab.label) + 3 for tab in tabs) + 1
    x, gap = 0, max(0, min(2, (canvas.width - needed) // len(tabs)))
    for tab in tabs:
        label = tab.label if needed <= canvas.width else tab.label[:4] if canvas.width > 9 * len(tabs) - 9 else ""
        spans: list[Span] = [(f" {tab.key}", f"bold {tab.ink}"), (f" {label}", "dim")]
        if tab is session.tab:
            x += x > 0 and not gap and needed + 1 < canvas.width
            spans = [(f" {tab.key} {tab.label.upper()} ", f"bold reverse {tab.ink}")]
        x = canvas.button(x, 0, partial(session.show_tab, tab.name), *spans) + max(0, gap - (tab is session.tab))


def _countdown(session: Session, countdown: Countdown) -> tuple[str, str]:
    ours = session.ship is not None and countdown.ship == session.ship.id
    name = "us" if ours else session.view.contact(countdown.ship).name
    if countdown.kind == "torpedoes":
        salvo = "torpedo hits" if countdown.count == 1 else f"{countdown.count} torpedoes hit"
        return f"* {salvo} {name}, {countdown.arc}", "bold bad" if ours else "warn"
    return f"^ {'' if ours else f'{name} '}{countdown.kind.replace('-', ' ')}", "shields"


def _name(session: Session, who: str, now: bool) -> Span:
    person = session.view.character(who)
    foe = hostile(person.side, session.view.side)
    return "◆" * foe + _called(session, person), ("bold underline " if now else "") + (
        "bad" if foe else "text" if now else "dim"
    )


def _coming(session: Session) -> Iterator[Span]:
    """Turns and countdowns, in the order in which they will come."""
    view = session.view
    now = view.actor.id if view.actor else ""
    on_decks = ground_order(view)
    if view.on_ground:
        rest = on_decks[on_decks.index(now) :] if now in on_decks else []
        yield from (_name(session, who, who == now) for who in rest)
    countdowns, segment = view.countdowns, view.segment + view.on_ground
    for ahead in range(4):
        if ahead:
            yield f"Round {view.round + ahead}", "bold dim"
        turns = view.next_round if ahead else [] if view.on_ground else [*[now] * bool(now), *view.still_to_act]
        for index, who in enumerate(turns):
            yield _name(session, who, not ahead and not index and who == now)
            yield from (_countdown(session, each) for each in countdowns if each.due <= segment)
            countdowns, segment = [each for each in countdowns if each.due > segment], segment + 1
        if ahead or not view.on_ground:
            yield from (_name(session, who, False) for who in on_decks)


def _fitting(spans: Iterable[Span], width: int) -> list[Span]:
    line: list[Span] = []
    used = 0
    for span in spans:
        if line and used + width_of(span) + 3 > width:
            return [*line, (" …", "dim")]
        used += width_of(span) + 3 * bool(line)
        line += [(" › " * bool(line), "faint"), span]
    return line


def _draw_company(canvas: Canvas, session: Session) -> None:
    """In calm there is no order, and a click on a name has that person act."""
    view = session.view
    x = canvas.line(1, 0, ("No turns. ", "dim"), (act_as.key.upper(), "bold"), (" who acts: ", "dim"))
    for person in able_players(view.world):
        name = _name(session, person.id, person.id == session.up)
        if x + width_of(name) + 2 > canvas.width:
            canvas.put(x, 0, "…", "dim")
            return
        x = canvas.button(x, 0, partial(session.submit, f"as {person.id}"), name) + 2


def draw_timeline(canvas: Canvas, session: Session) -> None:
    """The most pressing countdown always shows, at the end of the row if its own place is out of sight."""
    view, own = session.view, session.ship.id if session.ship else ""
    if view.winner or not view.round or session.tab.name == "talk":
        return
    if view.calm:
        _draw_company(canvas, session)
        return
    line = _fitting(_coming(session), canvas.width - 1)
    pressing = min(view.countdowns, key=lambda c: (c.ship != own, c.kind != "torpedoes", c.due), default=None)
    if pressing and (span := _countdown(session, pressing)) not in line:
        tail = (f" {span[0]}, in {max(0, pressing.due - view.segment)}", span[1])
        if (room := canvas.width - 3 - width_of(tail)) >= 20:
            line = [*_fitting(_coming(session), room), tail]
    canvas.line(1, 0, *line)
