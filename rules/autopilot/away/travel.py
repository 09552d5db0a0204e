"""Getting to the fight: on foot round the walls, or by jumps and leaps in free fall."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from math import dist

from rules.actions import menu
from rules.actions.away.doors import lock_test
from rules.actions.away.zero_g import leap_test
from rules.autopilot.away import searching
from rules.autopilot.away.appraisal import chance
from rules.autopilot.away.situation import Situation
from rules.base.orders import Order
from rules.base.words import Refused, keyword, read_pair
from rules.mechanics.geometry import COMPASS, STEPS, direction, within, written
from rules.mechanics.routes import by_route
from rules.state.decks import AT_REST, OPEN, WALKABLE, Deck, Square
from rules.state.stunts import DO

DETOUR = 2  # metres of progress that cover is worth
FAIR_LEAP = 0.4


def _goals(now: Situation) -> tuple[list[Square], str]:
    """Where an objective's plan sends them, or else the enemy, or else where one may be."""
    deck = now.scene.deck
    for verb, *words in now.errands:
        if verb == "sabotage" and deck.generator and deck.gravity:
            return [deck.generator], "to reach the generator"
        for each in now.scene.view.openings.get(now.me.id, ()) if verb == DO else ():
            if each.stunt.at and each.tries_left != 0 and keyword(each.stunt.id) == keyword(words[0]):
                return [each.stunt.at], f"to reach “{each.stunt.name}”"
        if verb in ("move", "run") and words:
            with suppress(Refused):
                square = read_pair("".join(words))
                if deck.mark(square) and square not in now.scene.standing:
                    return [square], "for the objective"
    if now.enemies:
        return [each.at for each in now.enemies], "to close with the enemy"
    return searching.goals(now)


def _nearest(goals: list[Square], squares: Iterable[Square]) -> Square:
    """As the crow flies, to the first of the goals."""
    return min(squares, key=lambda square: dist(square, goals[0]))


def _on_foot(now: Situation, ways: Deck, goals: list[Square]) -> tuple[Square, bool]:
    """The best square that one move reaches, and whether it is on a route that leads there."""
    here = now.me.at
    groups = list(islice(by_route(ways, goals, now.steps, WALKABLE), DETOUR + 1 if now.enemies else 1))
    if not groups:
        return _nearest(goals, now.steps), False
    if here in groups[0]:
        return here, True
    for group in groups if now.enemies else ():
        if here in group:
            break
        if cover := list(filter(now.scene.in_cover, group)):
            return _nearest(goals, cover), True
    return _nearest(goals, groups[0]), True


def _nearer(now: Situation, goals: list[Square], squares: Iterable[Square]) -> Square | None:
    """The one with the shortest flight to a goal, if that is shorter than from here."""
    best = next(by_route(searching.ways(now.scene.deck), goals, [now.me.at, *squares], OPEN), [now.me.at])
    return None if now.me.at in best else _nearest(goals, best)


def _leap(now: Situation, goals: list[Square], why: str) -> tuple[float, Order] | None:
    scene, me = now.scene, now.me
    safe = {step for step in COMPASS.values() if scene.drift_end(me.id, step)}
    end = _nearer(now, goals, (each for each in scene.leaps(me) if direction(me.at, each) in safe))
    if end is None:
        return None
    return chance(leap_test(menu.preview(scene.view, me.id), end)), Order("leap", (written(end),), why)


def _through_the_air(now: Situation, goals: list[Square], why: str) -> Iterator[Order]:
    """Only where something will stop them."""
    scene, me = now.scene, now.me
    leap = _leap(now, goals, why)
    if leap and leap[0] >= FAIR_LEAP:
        yield leap[1]
    ends = {end: way for way, step in COMPASS.items() if (end := scene.drift_end(me.id, step)) not in (None, me.at)}
    stops = [end for end in ends if end]
    best = _nearer(now, goals, stops)
    if best is None and stops and not leap and scene.floats(me) and not now.danger(me.at):
        best = stops[scene.view.round % len(stops)]  # another wall may give a better line
    if best and not me.ground.moved:
        yield Order("jump", (ends[best],), why) if scene.floats(me) else Order("boots", ("off",), f"to jump, {why}")
    if leap and leap[0]:
        yield leap[1]


def _has_a_route(now: Situation, goals: list[Square]) -> bool:
    return any(by_route(searching.ways(now.scene.deck), goals, [now.me.at], WALKABLE))


def _doors(now: Situation, ways: Deck, goals: list[Square], why: str, stuck: bool) -> Iterator[Order]:
    """Those beside them that lead nearer. One that only closes a corner is opened if there is no other way on."""
    deck, here = now.scene.deck, now.me.at
    near = ((here[0] + dx, here[1] + dy) for dx, dy in STEPS)
    shut = [each for each in near if deck.terrain(each).door in ("closed", "locked") and within(deck, here, each)]
    best = next(by_route(ways, goals, [here, *shut], deck.passable), [here]) if shut else [here]
    for door in best if stuck or here not in best else ():
        if door != here:
            test = lock_test(menu.preview(now.scene.view, now.me.id), door)
            if test is None or chance(test):
                yield Order("open", (written(door),), why)


def closer(now: Situation) -> Iterator[Order]:
    scene, me, sheet = now.scene, now.me, now.me.ground
    goals, why = _goals(now)
    if not goals or not scene.speed(me):
        return
    if sheet.drift != AT_REST:
        if sheet.boots and scene.deck.terrain(me.at).footing and _has_a_route(now, goals):
            yield Order("grab", (), f"it is quicker to stop here and walk, {why}")
        return
    if scene.floats(me):
        if sheet.boots and _has_a_route(now, goals):
            yield from footing(now)
        yield from _doors(now, searching.ways(scene.deck, locks=True), goals, why, stuck=False)
        yield from _through_the_air(now, goals, why)
        return
    end, routed = _on_foot(now, ways := searching.ways(scene.deck), goals)
    if not routed and (unlocked := searching.ways(scene.deck, locks=True)).rows != ways.rows:
        end, routed = _on_foot(now, ways := unlocked, goals)
    yield from _doors(now, ways, goals, why, stuck=end == me.at)
    if sheet.moved and not scene.deck.gravity and (leap := _leap(now, goals, why)) and leap[0] >= FAIR_LEAP:
        yield leap[1]  # nobody can run here
    if end != me.at:
        yield Order("run" if sheet.moved else "move", (written(end),), why + ", by way of cover" * scene.in_cover(end))
    elif not (routed or scene.deck.gravity or sheet.anchored):
        yield from _through_the_air(now, goals, why)


def footing(now: Situation) -> Iterator[Order]:
    sheet = now.me.ground
    if sheet.boots and now.scene.floats(now.me) and sheet.drift == AT_REST:
        yield Order("boots", ("on",), "to stand firm, and to walk")
