"""Raising, shifting, lending and restoring the shields."""

from collections.abc import Iterator

from rules.actions.starship.shields import INSTANT_TOTAL
from rules.autopilot.starship.aims import URGENT
from rules.autopilot.starship.chances import chance, successes
from rules.autopilot.starship.picture import Option, Picture
from rules.autopilot.starship.transporter import ready_to_beam
from rules.knowledge.timing import salvos_before_next_turn
from rules.state.ships import ACTIVE, ARCS, OFFLINE, SHORT, Countdown

REINFORCEMENT_LASTS = 2.0  # rounds, if the shields do


def options(picture: Picture) -> Iterator[Option]:
    ship = picture.ship
    if picture.countdowns and "brace" in picture.view.extras:
        yield _brace(picture)
    if not ship.max_shields or ship.damage["shields"] >= OFFLINE:
        return
    countdowns = picture.countdowns
    change = next((each for each in countdowns if each.kind in ("shields-up", "shields-down")), None)
    if ready_to_beam(picture):
        if ship.raised and not ship.shields:
            return  # any strength would stop the beam
        if ship.shields and ship.raised != bool(change):
            yield URGENT, "shields", ("down",), "the transporter cannot work through our shields"
    elif not ship.raised or change:
        yield from _raise(picture, change)
    else:
        yield from _cover(picture)
        if ship.shields and not ship.covering:
            yield from _reinforce(picture, [each for each in countdowns if each.kind == "torpedoes"])
    if ship.shields < ship.max_shields and "restore" in picture.view.extras:
        yield _restore(picture)


def _raise(picture: Picture, change: Countdown | None) -> Iterator[Option]:
    ship, view = picture.ship, picture.view
    worth = min(ship.shields, 5 + 1.5 * picture.taken) if picture.in_danger else 0
    if change is None or change.kind == "shields-down":
        yield worth + URGENT * bool(picture.planned("cover")), "shields", ("up",), "every hit lands on the bare hull"
        return
    wait = change.due - view.segment
    quickest = INSTANT_TOTAL - picture.bonus("shields", "science", "dexterity", "shields")
    sooner = sum(max(0, wait - max(0, quickest - face)) for face in range(1, 21)) / 20
    yield worth * sooner / len(view.order), "shields", ("up",), "a better roll would bring them up sooner"


def _wards(picture: Picture) -> list[str]:
    """Those that the mission names, or else a stricken ship of ours on which it may turn."""
    ship = picture.ship
    if planned := picture.planned("cover"):
        return planned
    if not picture.aims.on_a_mission or picture.aims.ships or 2 * ship.hull < ship.max_hull:
        return []
    friends = [each for each in picture.view.fleet if each is not ship and each.status == ACTIVE]
    return [each.id for each in friends if not each.shields and 2 * each.hull < each.max_hull]


def _cover(picture: Picture) -> Iterator[Option]:
    ship, wards = picture.ship, _wards(picture)
    if ship.covering and ship.covering not in wards:
        yield picture.taken / 2, "cover", ("off",), "we need the shields more than they do"
    elif not ship.covering and ship.shields:
        for ward in wards:
            if ship.ranges[ward] <= SHORT:
                yield URGENT, "cover", (ward,), f"{picture.view.contact(ward).name} will not last without our shields"


def _reinforce(picture: Picture, salvos: list[Countdown]) -> Iterator[Option]:
    ship, foes = picture.ship, picture.foes
    if not foes and not salvos:
        return
    now = ship.reinforced
    coming = [(salvo, picture.foe(picture.view.contact(salvo.source)).duel) for salvo in salvos if salvo.source]
    rounds = min(REINFORCEMENT_LASTS, ship.shields / (picture.taken + 1))
    for arc in ("", *ARCS):
        if arc == now:
            continue
        from_guns = from_salvos = 0.0
        for foe in foes:
            taken = foe.duel.taken_by_reinforcement
            from_guns += rounds * (taken[now] - taken[arc])
        for salvo, duel in coming:
            blow, wr = duel.charts.blow, duel.them.torpedo_wr
            saved = blow(wr, duel.us, salvo.arc) - blow(wr, duel.us._replace(reinforced=arc), salvo.arc)
            from_salvos += salvo.count * saved
        if not arc:
            why = "fire can reach both arcs, and one is bare"
        else:
            why = f"torpedoes are about to strike {arc}" if from_salvos > 0 else f"their fire comes from {arc}"
        yield picture.guard * (from_guns + from_salvos), "reinforce", (arc or "off",), why


def _restore(picture: Picture) -> Option:
    ship, tables = picture.ship, picture.view.tables
    need = tables.restore_dc - picture.bonus("restore", "science", "intelligence", "shields")
    worth = min(successes(need) * tables.restore.mean, chance(need) * (ship.max_shields - ship.shields))
    if ship.shields or not ship.raised or not picture.foes:
        return picture.guard * worth * picture.in_danger, "restore", (), "the shields have lost strength"
    softened = picture.foes[0].duel.saved_by_shields / 2
    return picture.guard * (worth + chance(need) * softened), "restore", (), "any strength at all softens the next hit"


def _brace(picture: Picture) -> Option:
    view, saved = picture.view, 0.0
    for salvo in salvos_before_next_turn(view, picture.ship.id, picture.officer.id):
        if salvo.source:
            duel = picture.foe(view.contact(salvo.source)).duel
            saved += salvo.count * duel.charts.blow(duel.them.torpedo_wr, duel.us, salvo.arc) / 2
    return picture.guard * saved, "brace", (), "torpedoes will strike before we can do more"
