"""Who sees whom on a deck, and that the players get nothing else."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.base.events import PLAYERS
from rules.knowledge.deck_view import DeckView
from rules.knowledge.sight import Sight
from rules.mechanics.geometry import in_sight, squares_marked
from rules.mechanics.vision import vista
from rules.state.decks import OPEN, UNSEEN, Deck
from rules.state.people import Person
from rules.state.world import World
from tests.decks import fight, scenario
from tests.table import Table
from tests.test_views import reachable

MAPS = st.integers(1, 9).flatmap(
    lambda width: st.lists(st.text("....o~#+/=", min_size=width, max_size=width), min_size=1, max_size=9)
)
CORNER = "A...... #####.# N......"


@given(MAPS)
@settings(max_examples=40)
def test_sight_is_mutual(rows):
    deck = Deck("d", "", rows)
    squares = squares_marked(deck, OPEN)
    for here, there in ((here, there) for here in squares[::5] for there in squares):
        ours, theirs = Person("a", "", PLAYERS, deck="d", at=here), Person("n", "", "foes", deck="d", at=there)
        world = World(decks={"d": deck}, people={"a": ours, "n": theirs})
        assert Sight(world).sees(theirs) == Sight(world, "foes").sees(ours) == (there in vista(deck, here).clear)


@given(MAPS)
@settings(max_examples=40)
def test_what_has_been_charted_from_a_square_gives_the_true_lines_from_it(rows):
    deck = Deck("d", "", rows)
    squares = squares_marked(deck, OPEN)
    for eye in squares[::5]:
        clear, shown = vista(deck, eye)
        known = ["".join(m if (x, y) in shown else UNSEEN for x, m in enumerate(row)) for y, row in enumerate(rows)]
        assert {each for each in squares if in_sight(Deck("d", "", known), eye, each)} == clear


@pytest.mark.parametrize("seed", range(12))
def test_nothing_unseen_reaches_the_players(seed):
    """Whole fights on random decks. Each step's view and events are held against the true lines of sight."""
    rng = Random(seed)
    marks = rng.choices(".o#+", (70, 4, 22, 4), k=12 * 8)
    for mark, place in zip("ABNOP", rng.sample(range(len(marks)), 5), strict=True):
        marks[place] = mark
    picture = " ".join("".join(marks[row : row + 12]) for row in range(0, len(marks), 12))
    game, ever_seen = fight(picture, "charted = false").game, set()
    for _ in range(60):
        world, view = game.world, game.view()
        deck, sight = world.decks["hall"], Sight(world)
        eyes = [
            each.at
            for each in world.people.values()
            if each.side == PLAYERS and game.get(f"{each.id}.active") == "true"
        ]
        seen = {id for id in "nop" if any(in_sight(deck, eye, world.people[id].at) for eye in eyes)}
        assert set(view.world.people) - set("ab") == seen
        ever_seen |= seen | {each.id for each in sight.last_seen}
        told = {each for each in reachable([view, game.latest()]) if isinstance(each, str)}
        assert not told & (set("nop") - ever_seen)
        if world.winner:
            break
        mover = world.people[world.actor]
        game.submit("accept", gm=True)
        for event in game.latest() if mover.side != PLAYERS else ():
            for square in getattr(event, "path", ()):
                assert any(in_sight(deck, eye, square) for eye in eyes)


def test_twins_that_differ_only_in_the_unseen_read_the_same():
    plain, secret = (fight(each, "charted = false") for each in ("A..#N.. ...#...", "A..#oPo ...#Q+N"))
    for line in (
        "move 2,0",
        "move 4,0",
        "fire n",
        "strike p",
        "get n.at",
        "get hall.square.4,0",
        "get hall.contested",
        "pass",
    ):
        replies = [
            [each.as_players().say(look) for look in (line, "status", "actions", "log")] for each in (plain, secret)
        ]
        assert replies[0] == replies[1]


def test_a_walk_shows_only_as_far_as_it_was_seen_and_leaves_a_dated_mark():
    table = fight(CORNER)
    table.play("set n.at 3,0; skip n; move 3,2; pass")
    players = table.as_players()
    assert "N goes out of sight, last seen at 4,0." in players.say("log") and "3,2" not in players.say("log")
    assert "out of sight; last seen at 4,0 (4 m east) in round 1." in players.say("status")
    players.play("expect n.at unknown; expect ground-order a")


def test_someone_passed_by_is_glimpsed():
    players = fight("A.... ##.## ##.## ##N##").as_players()
    assert "A glimpses N at 2,3." in players.play("move 4,0; expect n.at unknown")


def test_a_move_stops_at_someone_unseen_and_no_refusal_tells_of_them():
    table = fight("A... ###. ###N ###.", a="speed = 9")
    assert "A runs into N." in table.as_players().play("move 3,3; expect a.at 3,1; expect n.at 3,2")


def test_someone_hidden_is_unseen_in_plain_sight_until_they_attack():
    table = Table(scenario("A...N").replace('name = "N"', 'name = "N"\nhidden = true'))
    players = table.as_players()
    players.play("refuse fire n; expect n.at unknown; pass")
    table.play("move 3,0")
    assert "N" not in players.say("log").split()
    table.play("dice 1 1; fire a")
    assert "N fires at A" in players.say("log")


def test_a_wound_from_the_unseen_shows_without_its_source():
    table = fight("A...N ##### B....")
    table.play("set a.wounds 13; skip n; dice 5 5; fire a")
    wound = next(each for each in table.game.record() if each.kind == "wounded")
    assert (wound.person, wound.by, wound.source) == ("a", "", None)


def test_the_view_tells_the_lit_from_the_remembered_and_prices_exposure():
    table = fight("A...N.o #.##### #......", "charted = false")
    table.play("move 2,2; run 1,0")
    scene = DeckView(table.game.view(), "hall")
    assert (3, 0) in scene.lit and (5, 2) not in scene.lit and scene.deck.mark((5, 2)) == "."
    a = scene.figures["a"].sheet
    (in_the_open,), (in_cover,) = scene.exposure(a, (2, 0)), scene.exposure(a, (6, 0))
    assert in_the_open.chance > in_cover.chance > 0 and scene.exposure(a, (5, 2)) == []


def test_guards_keep_their_posts_until_they_see_someone_and_then_follow():
    table = fight(CORNER, autopilot="enemies", a="speed = 20, armor = 99")
    table.play("pass; pass; expect n.at 0,2; move 5,2; run 0,0")
    assert "N fires at A" in table.as_players().play("pass; pass")


@pytest.mark.parametrize("door", "+=")
def test_the_players_autopilot_explores_through_doors(door):
    picture = f"A..#...#... ...+...#... ...#...{door}... ####.#####N"
    table = fight(picture, "charted = false", autopilot="all", a="armor = 99, skills.engineering = 2")
    table.play("expect winner players; expect hall.square.7,2 open-door")
