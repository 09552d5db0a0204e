"""A deck in words, so that it can be played without a map."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from bridge.plain import rooms
from rules.public.decks import (
    COMPASS,
    DeckView,
    Figure,
    bearing,
    by_route,
    deck_words,
    distance,
    squares_marked,
    written,
)
from rules.public.game import ACTIONS, Action, Offer, View, menu, name_of
from rules.public.sheets import COVER, GAP, OFF_MAP, Person, Square
from rules.public.words import listed, percent

MOST_LISTED = 6  # of the squares or targets of one kind


def _where(scene: DeckView, start: Square, square: Square) -> str:
    return f"{bearing(start, square)}, {'in sight' if scene.in_sight(start, square) else 'out of sight'}"


def _figure(scene: DeckView, figure: Figure, eye: Figure | None) -> str:
    place = f"at {written(figure.at)}"
    if eye and eye is not figure:
        place += f", {_where(scene, eye.at, figure.at)}"
    facts = [place, deck_words.health(figure), *deck_words.stance(scene, figure), *deck_words.kit(scene, figure)]
    return f"{figure.name} ({figure.id}, {figure.side}): {'; '.join(facts)}."


def _nearest(start: Square, squares: Iterable[Square]) -> str:
    ranked = sorted(squares, key=lambda square: distance(start, square))
    shown = [f"{written(square)} ({bearing(start, square)})" for square in ranked[:MOST_LISTED]]
    return listed(shown + [f"{len(ranked) - MOST_LISTED} more"] * (len(ranked) > MOST_LISTED))


def _spans(squares: Iterable[Square]) -> str:
    """Row by row: `y 2: x 1 to 4, 7`."""
    rows = []
    for y, row in groupby(sorted(squares, key=lambda square: square[::-1]), lambda square: square[1]):
        runs = [[x for _, (x, _) in run] for _, run in groupby(enumerate(row), lambda pair: pair[1][0] - pair[0])]
        rows.append(f"y {y}: x {', '.join(str(run[0]) + f' to {run[-1]}' * (len(run) > 1) for run in runs)}")
    return "; ".join(rows)


def _open_floor(scene: DeckView, start: Square) -> str:
    ways = []
    for way in ("n", "e", "s", "w"):
        (dx, dy), metres = COMPASS[way], 1
        while (terrain := scene.deck.terrain((start[0] + dx * metres, start[1] + dy * metres))).footing:
            metres += 1
        obstacle = "the open edge" if terrain is OFF_MAP else terrain.phrase
        ways.append(f"{obstacle} {bearing(start, (start[0] + dx * metres, start[1] + dy * metres))}")
    return listed(ways)


def _surroundings(scene: DeckView, person: Person) -> Iterator[str]:
    deck, start = scene.deck, person.at
    yield f"Straight out from {person.name}: {_open_floor(scene, start)}."
    if cover := [square for square in squares_marked(deck, COVER) if square not in scene.standing]:
        yield f"Free cover: {_nearest(start, cover)}."
    if gaps := [square for square in squares_marked(deck, GAP) if distance(start, square) <= 2 * scene.speed(person)]:
        yield f"Gaps nearby: {_spans(gaps)}."
    if deck.generator:
        yield f"Gravity generator: {written(deck.generator)}, {_where(scene, start, deck.generator)}."
    for square, name in scene.view.consoles(deck.id).items():
        yield f"{name}: {written(square)}, {_where(scene, start, square)}."
    steps = scene.walks(person)
    if len(steps) > 1 and not (person.ground.moved and not deck.gravity):
        yield f"Can {'run' if person.ground.moved else 'move'} to: {_spans(steps.keys() - {start})}."


def deck_lines(scene: DeckView) -> Iterator[str]:
    """Distances are from whoever is acting there, or else from the first of ours."""
    view, deck = scene.view, scene.deck
    yield f"Deck {deck.name} ({deck.id}): {deck_words.deck_facts(scene)}. 0,0 is the north-west corner."
    if not scene.watched:
        yield "  None of our people is there to see it."
        return
    ours = (each for each in scene.standing.values() if each.side == view.side)
    eye = scene.figures.get(view.actor.id if view.actor else "") or next(ours, None)
    figures = list(scene.figures.values())
    if eye:
        figures.sort(
            key=lambda each: (each is not eye, not each.active, each.side == eye.side, distance(eye.at, each.at))
        )
    lines = [_figure(scene, each, eye) for each in figures]
    lines += [f"{each.name} ({each.id}, {each.side}): {each.level}." for each in scene.lost]
    lines += [f"On the floor at {written(each.at)}: {name_of(view.world, each.name)}." for each in deck.things]
    lines += [deck_words.sighting(each, eye.at if eye else None) for each in scene.last_seen]
    if eye and eye.sheet:
        lines += rooms.describe(scene, eye.sheet)
        lines += _surroundings(scene, eye.sheet)
    yield from (f"  {line}" for line in lines)


def _places(scene: DeckView, person: Person, squares: list[Square]) -> dict[Square, str]:
    """The squares that are worth a line of their own, and why."""
    deck, enemies = scene.deck, scene.enemies_of(person.side)
    places = dict.fromkeys([square for square in squares if scene.in_cover(square)][:3], "")
    if hidden := next((s for s in squares if not any(scene.in_sight(s, each.at) for each in enemies)), None):
        places |= {hidden: "out of every enemy's sight"} if enemies else {}
    goals = [(each.at, each.name) for each in sorted(enemies, key=lambda each: distance(each.at, person.at))[:2]]
    goals += [(each.at, each.name) for each in scene.figures.values() if each.side == person.side and not each.active][
        :2
    ]
    goals += [(deck.generator, "the generator")] if deck.generator and deck.gravity else []
    goals += scene.view.consoles(deck.id).items()
    goals += [(each.at, f"where {each.name} was") for each in scene.last_seen if not (each.down or each.cold)][:2]
    goals += rooms.exits(scene, person.at)[:MOST_LISTED]
    for goal, name in goals:
        routes = by_route(deck, [goal], [person.at, *squares], deck.passable)
        if person.at not in (nearest := next(routes, [person.at])):
            square = min(nearest, key=squares.index)
            places.setdefault(square, f"{'beside' if distance(square, goal) <= 1 else 'towards'} {name}")
    return places


def _ways(scene: DeckView, person: Person, action: Action) -> Iterator[Offer]:
    turn, enemies = menu.preview(scene.view, person.id), scene.enemies_of(person.side)
    squares = scene.leaps(person) if action.name == "leap" else list(scene.walks(person))[1:]
    for square, why in _places(scene, person, squares).items():
        offer = menu.price(scene.view, turn, action, (written(square),))
        seen = [each.id for each in enemies if scene.in_sight(square, each.at)]
        sight = f"in sight of {listed(seen) if len(seen) <= 3 else f'{len(seen)} enemies'}" if seen else ""
        threats = scene.exposure(person, square)
        risk = f"about {percent(threats[0].chance)} to be hit{'' if seen else ' by a charge'}" if threats else ""
        offer.outlook = "; ".join(filter(None, (bearing(person.at, square), offer.outlook, why, sight, risk)))
        yield offer


def offers_on_deck(view: View, person: Person, action: Action, target: str) -> list[Offer]:
    """An action's forms, with squares and shooters filled in where a menu would leave them open."""
    offers = menu.offers(view, person.id, action, target)
    possible = [each for each in offers if not each.obstacle]
    if not possible or not any(param.kind in ("square", "person") for param in action.params):
        return offers
    scene, turn = DeckView(view, person.deck), menu.preview(view, person.id)
    if action.params[0].kind == "square":
        return [*possible, *_ways(scene, person, action)]
    if action is ACTIONS["concentrate"]:
        parties = ((aim := each.order.args[0], *scene.volley_party(person, scene.figures[aim])) for each in possible)
        offers = [menu.price(view, turn, action, words) for words in parties]
    elif action is ACTIONS["coordinate"]:
        squad = [each.id for each in scene.squad_for(person)][:MOST_LISTED]
        offers = [menu.price(view, turn, action, tuple(squad or [person.id]))]
    return [each for each in offers if not each.obstacle][:MOST_LISTED] or offers[:1]
