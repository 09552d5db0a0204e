from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.palette import Depth
from bridge.tui.viewscreen.beats import SCRIPTS, draw_beat
from bridge.tui.viewscreen.caption import Caption, draw_caption
from bridge.tui.viewscreen.layout import arrange
from bridge.tui.viewscreen.lettering import draw_banner
from bridge.tui.viewscreen.moment import Beat, Kind
from bridge.tui.viewscreen.scene import Fate, Salvo, Scene, Shield, Ship, Side
from bridge.tui.viewscreen.stage import draw_scene
from scenarios.format.pictures import names

OURS = Ship("us", "Resolute", "cruiser", Side.OURS, fore=Shield.FULL, aft=Shield.FULL, hull=1)
FOE = Ship("foe", "Gaff", "raider", fore=Shield.FULL, aft=Shield.FULL, hull=1)
DUEL = Scene(OURS, (FOE,), target="foe")
SWARM = Scene(OURS, tuple(Ship(f"w{n}", f"Wasp {n}", "fighter", band=n % 5) for n in range(10, 40)))

IDS = st.sampled_from(["us", "0", "1", "7", "missing"])
WORDS = st.sampled_from(["", "Gaff", "Zoë Núñez", "宇宙 戦艦", "[/x]", "The " + "very " * 30 + "long"])
SHIPS = st.builds(
    Ship,
    id=st.just("us"),
    name=WORDS,
    picture=st.sampled_from([*names(), "#", "e\n#\n#", "#" * 64]),
    side=...,
    band=st.integers(0, 4),
    astern=...,
    turned_away=...,
    fore=...,
    aft=...,
    hull=st.none() | st.floats(0, 1),
    fires=st.integers(0, 9),
    engines=...,
    fate=...,
    covered_by=st.just("") | IDS,
    note=WORDS,
)
SCENES = st.builds(
    Scene,
    SHIPS,
    st.lists(SHIPS, max_size=40).map(lambda ships: tuple(replace(ship, id=str(n)) for n, ship in enumerate(ships))),
    st.lists(st.builds(Salvo, IDS, IDS, IDS, st.integers(1, 9), st.integers(0, 9), st.floats(0, 1))).map(tuple),
    target=IDS,
    warp=...,
)
BEATS = st.builds(Beat, st.sampled_from(Kind), IDS, IDS, st.booleans(), st.integers(0, 200), st.integers(0, 200), WORDS)
CAPTIONS = st.builds(
    Caption,
    st.lists(st.integers(1, 6)).map(tuple),
    st.sampled_from([6, 20]),
    WORDS,
    WORDS,
    WORDS,
    st.booleans(),
    WORDS,
    WORDS,
    WORDS,
)


def drawn(draw, *what, size=(110, 16)):
    canvas = Canvas.blank(*size)
    draw(canvas, *what)
    return canvas


def cells(canvas):
    return [cell for row in zip(canvas.marks, canvas.inks, strict=True) for cell in zip(*row, strict=True)]


def unlike(one, other):
    return sum(a != b for a, b in zip(cells(one), cells(other), strict=True))


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    SCENES, SCENES, BEATS, CAPTIONS, st.floats(0, 1), st.sampled_from(Depth), st.integers(0, 196), st.integers(0, 28)
)
def test_anything_draws_at_any_size_and_stays_in_its_panel(before, after, beat, caption, now, depth, width, height):
    canvas = Canvas.blank(width + 2, height + 2)
    panel = canvas.part(1, 1, width, height)
    draw_scene(panel, before, depth, print)
    draw_beat(panel, before, after, beat, now, depth)
    draw_caption(panel.part(height=5), caption, now, now > 0.5, depth)
    assert {cell_len(row) for row in canvas.text().split("\n")} == {width + 2}
    assert not any(canvas.inks[0] + canvas.inks[-1] + [row[0] + row[-1] for row in canvas.inks])


@pytest.mark.parametrize("kind", Kind)
def test_a_beat_is_seen_and_then_settles_without_a_jump(kind):
    fate = {Kind.DESTROY: Fate.WRECK, Kind.ESCAPE: Fate.GONE, Kind.SURRENDER: Fate.SURRENDERED}.get(kind, Fate.ACTIVE)
    after = replace(DUEL, contacts=(replace(FOE, band=3, fore=Shield.BARE, fate=fate),))
    beat, settled = Beat(kind, "us", "foe", shields=4, hull=9), drawn(draw_scene, after, Depth.FULL)
    middle, late, last = (drawn(draw_beat, DUEL, after, beat, now, Depth.FULL) for now in (0.6, 0.999, 1))
    assert unlike(last, settled) == 0
    # Only its words are left by then, and the bottom rows are clear of them.
    clear = 14 if kind is Kind.SURRENDER else 9
    assert late.marks[clear:] == settled.marks[clear:]
    plain = drawn(draw_beat, DUEL, after, Beat(Kind.MOVE, "us"), 0.6, Depth.FULL)
    assert unlike(middle, settled if kind is Kind.MOVE else plain) > 20


@pytest.mark.parametrize("kind", Kind)
def test_a_beat_brightens_the_screen_at_most_three_times_a_second(kind):
    beat, frames = Beat(kind, "us", "foe", shields=4, hull=9), round(SCRIPTS[kind].seconds * 30)
    shots = (drawn(draw_beat, DUEL, DUEL, beat, n / frames, Depth.NONE, size=(76, 9)) for n in range(frames + 1))
    lit = [shot.text().count("█") for shot in shots]
    rises = [b > a for a, b in pairwise(lit) if abs(b - a) > 76 * 9 / 50]
    assert sum(now and not last for last, now in pairwise([False, *rises])) <= 3 * SCRIPTS[kind].seconds


def test_each_state_of_a_shield_has_its_own_shape_without_colour():
    scenes = (replace(DUEL, ours=replace(OURS, fore=state)) for state in Shield)
    assert len({drawn(draw_scene, scene, Depth.NONE, size=(76, 9)).text() for scene in scenes}) == len(Shield)


def test_thirty_contacts_are_each_named_and_can_be_clicked():
    clicked = []
    canvas = drawn(draw_scene, SWARM, Depth.FULL, clicked.append, size=(136, 18))
    for ship in SWARM.contacts:
        y, row = next((y, row) for y, row in enumerate(canvas.text().split("\n")) if ship.name in row)
        x = row.index(ship.name) + 3
        spots = (
            spot for spot in reversed(canvas.hotspots) if spot.left <= x < spot.right and spot.top <= y < spot.bottom
        )
        next(spots).act(0, 0)
    assert clicked == [ship.id for ship in SWARM.contacts]


def test_a_kill_moves_nobody():
    first, *rest = SWARM.contacts
    after = replace(SWARM, contacts=(replace(first, fate=Fate.WRECK), *rest), target="w12")
    assert arrange(after, 136, 36) == arrange(SWARM, 136, 36)


def test_the_verdict_waits_for_the_die():
    caption = Caption((17,), 20, "Tamsin fires", "24 against 12", "HIT")
    rolling, landed = (drawn(draw_caption, caption, now, now == 1, Depth.FULL, size=(76, 1)).text() for now in (0.3, 1))
    assert "HIT" not in rolling and "24" not in rolling
    assert " ".join(landed.split()) == "17 HIT Tamsin fires: 24 against 12"


def test_a_banner_is_large_for_latin_names_and_plain_for_others():
    assert drawn(draw_banner, "Hi", "", size=(8, 3)).text() == "█  █ ▀█▀\n█▀▀█  █ \n▀  ▀ ▀▀▀"
    assert "█" in drawn(draw_banner, "Łucja Strauß-Núñez", "", size=(110, 4)).text()
    assert drawn(draw_banner, "Ирина", "", size=(40, 4)).text().strip() == "Ирина"
