"""Sight, paths and drift on generated maps, against plain geometry."""

from fractions import Fraction
from itertools import pairwise, product

from hypothesis import given, settings
from hypothesis import strategies as st

from rules.mechanics.geometry import STEPS, direction, distance, in_sight, line, within
from rules.mechanics.routes import by_route, landing_squares, reach
from rules.state.decks import WALKABLE, Deck

SIZE = 8
SQUARES = list(product(range(SIZE), repeat=2))
decks = st.lists(st.text("....##o~", min_size=SIZE, max_size=SIZE), min_size=SIZE, max_size=SIZE).map(
    lambda rows: Deck("deck", "Deck", rows)
)
squares = st.sampled_from(SQUARES)


def crosses_inside(start, end, wall):
    """Clip the line between two centres to the open square, in exact fractions."""
    low, high = Fraction(0), Fraction(1)
    for begin, finish, middle in zip(start, end, wall, strict=True):
        if begin == finish:
            if begin != middle:
                return False
            continue
        near, far = sorted(Fraction(2 * (middle - begin) + side, 2 * (finish - begin)) for side in (-1, 1))
        low, high = max(low, near), min(high, far)
    return low < high


def closed_corners(deck):
    """In half metres, so that they are whole numbers."""
    walls = {square for square in SQUARES if deck.mark(square) == "#"}
    return [(2 * x + 1, 2 * y + dy) for x, y in walls for dy in (-1, 1) if (x + 1, y + dy) in walls]


def passes(start, end, corner):
    (ax, ay), (bx, by) = ((2 * x - corner[0], 2 * y - corner[1]) for x, y in (start, end))
    return ax * by == ay * bx and ax * bx < 0


@given(st.integers(1, 2 * SIZE - 3), decks, squares)
def test_nothing_crosses_a_diagonal_wall(wall, deck, start):
    deck.rows = [
        "".join("#" if x + y == wall else mark for x, mark in enumerate(row)) for y, row in enumerate(deck.rows)
    ]
    beyond = [each for each in SQUARES if (sum(each) - wall) * (sum(start) - wall) < 0]
    met = {*reach(deck, start, 99, ()), *landing_squares(deck, 99, (), start)}
    assert not met.intersection(beyond)
    assert not list(by_route(deck, [start], beyond, WALKABLE + "~"))
    assert not any(in_sight(deck, start, each) or within(deck, start, each) for each in beyond)


@given(decks, squares)
def test_sight_is_mutual_and_agrees_with_exact_geometry(deck, start):
    walls = [square for square in SQUARES if deck.mark(square) == "#"]
    corners = closed_corners(deck)
    for end in SQUARES:
        if start not in walls and end not in walls:
            clear = not any(crosses_inside(start, end, wall) for wall in walls)
            clear = clear and not any(passes(start, end, corner) for corner in corners)
            assert in_sight(deck, start, end) == in_sight(deck, end, start) == clear


def test_grazing_a_corner_does_not_block_sight():
    assert in_sight(Deck("deck", "Deck", [".#", ".."]), (0, 0), (1, 1))
    assert not in_sight(Deck("deck", "Deck", [".#", "#."]), (0, 0), (1, 1))
    assert not in_sight(Deck("deck", "Deck", [".#.", "..."]), (0, 0), (2, 1))


@given(decks, squares)
def test_long_routes_agree_with_walking_square_by_square(deck, goal):
    groups = by_route(deck, [goal], SQUARES, WALKABLE)
    assert {square: metres for metres, group in enumerate(groups) for square in group} == reach(deck, goal, 99, ())


@given(st.tuples(st.integers(-12, 12), st.integers(-12, 12)))
def test_a_drift_goes_square_by_square_along_its_line(offset):
    path = [(0, 0), *line((0, 0), offset)]
    assert path[-1] == offset
    assert all(distance(one, other) == 1 for one, other in pairwise(path))
    assert all(2 * abs(x * offset[1] - y * offset[0]) <= distance((0, 0), offset) for x, y in path)


def test_a_direction_is_the_nearest_of_the_eight_by_angle():
    for end in set(product(range(-9, 10), repeat=2)) - {(0, 0)}:
        nearest = max(
            STEPS, key=lambda step: (step[0] * end[0] + step[1] * end[1]) / (abs(step[0]) + abs(step[1])) ** 0.5
        )
        assert direction((0, 0), end) == nearest


@settings(max_examples=15)
@given(st.lists(st.integers(0, 59), min_size=20, max_size=20), st.integers(0, 59), st.sampled_from([0, 1, 39, 40]))
def test_a_walker_gets_through_a_maze_by_nearly_the_shortest_way(doors, x, y):
    walls = ["#" * door + "." + "#" * (59 - door) for door in doors]
    deck = Deck("deck", "Deck", ["." * 60, *(row for wall in walls for row in (wall, "." * 60))])
    goal, here = (x, y), (0, 40 if y < 2 else 0)
    shortest = reach(deck, goal, 9999, ())[here]
    for _ in range(shortest // 5 + 3):
        here = next(by_route(deck, [goal], reach(deck, here, 5, ()), WALKABLE))[0]
    assert distance(here, goal) <= 1


def test_a_far_square_with_no_route_is_left_out():
    deck = Deck("deck", "Deck", ["." * 300 + "#."])
    assert list(by_route(deck, [(0, 0)], [(301, 0), (299, 0), (298, 0)], WALKABLE)) == [[(298, 0)], [(299, 0)]]
