"""Inventing a quick encounter."""

import asyncio
from itertools import product

import pytest

from bridge.tui.editor import inventions
from bridge.tui.editor.quick import QuickDraft, QuickEncounterScreen
from rules.simulation.fights import Arena

OURS = {"ship": "cruiser", "officers": "resolute"}
PARTS = [(key, name) for key, table in inventions.TABLES.items() for name in table]


def examined(**fields):
    draft = QuickDraft("scenarios", {})
    found = draft.examine(OURS | fields)
    return found.problems, found.world


@pytest.mark.parametrize("enemies", inventions.ENEMIES)
def test_every_part_makes_a_sound_fight_with_every_enemy(enemies):
    for place, objective, twist in zip(*inventions.TABLES.values(), strict=True):
        problems, world = examined(enemies=enemies, place=place, objective=objective, twist=twist)
        assert problems == []
        assert twist in world.story.events and objective in world.story.objectives
        assert inventions.TWISTS[twist].note in world.notes[0] and inventions.TWISTS[twist].note not in world.briefing
        assert Arena(world).fight(0, 0).round < 50


def test_the_parts_fit_together_and_round_the_names_that_a_gm_gives():
    enemies = [{"like": "raider", "name": "Wreckage"}, {"like": "raider", "name": "Latecomer", "count": 2}]
    for place, objective, twist in product(*inventions.TABLES.values()):
        problems, world = examined(enemies=enemies, ship_name="Recorder", place=place, objective=objective, twist=twist)
        assert problems == []
        assert world.ships["wreckage"].side == "enemies"


async def test_an_invented_encounter_is_played_at_a_fair_difficulty(opened):
    async with opened(QuickEncounterScreen) as app:
        await app.keys(*["down"] * 12)
        await app.click_on("Invent one")
        async with asyncio.timeout(10):  # so the forecast follows, with no further key
            while app.screen.checked is not app.screen.draft.data:
                await asyncio.sleep(0.01)
        await app.keys("ctrl+r")
    scenario = app.results[0]
    assert scenario.world.difficulty == "fair"
    assert scenario.world.briefing and scenario.world.story.objectives and scenario.world.story.events


def test_an_unknown_choice_is_a_problem_at_its_field():
    problems, _ = examined(enemies=[{"like": "raider"}], difficulty="brutal", place=3)
    assert [each.where for each in problems] == [("place",), ("difficulty",)]
