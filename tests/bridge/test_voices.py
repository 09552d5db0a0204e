"""Officers' reports and commanders' answers."""

import re

import pytest

from bridge import voices
from rules.state.voices import VOICES, Occasion
from scenarios.format.problems import ScenarioError
from tests.screens import playing
from tests.table import BRIDGE, Table


def scenario(keys=""):
    return 'extras = ["hail"]\n' + BRIDGE.replace('side = "raiders"\n', f'side = "raiders"\n{keys}\n', 1)


VEX = scenario('commander = "Vex"\nlines.hailed = "Not today, {them} {0}."\nlines.scorns = []')
BREACH = "set raider.shields 1; skip tac; dice 19 1 1 1; phasers raider 1"


def test_every_occasion_has_several_lines_with_blanks_that_can_be_filled():
    books = voices.bundled()
    assert set(books) == {"officers", *VOICES}
    for voice in VOICES:
        assert set(books[voice]) | set(books["officers"]) == set(Occasion)
    for lines in (lines for book in books.values() for lines in book.values()):
        assert len(lines) > 1
        assert not [line for line in lines if "{" in voices.BLANK.sub("", line)]


def test_a_scenario_replaces_or_silences_a_line():
    assert "Vex (raider): “Not today, resolute {0}.”" in Table(VEX).play("dice 15; hail raider")
    assert "Vex" not in Table(VEX).play("dice 1; hail raider")


def test_an_unknown_occasion_is_refused():
    with pytest.raises(ScenarioError, match="hailed"):
        Table(scenario('lines.haild = "Hello"'))


def test_a_lost_shield_and_a_defeat_are_answered_only_by_a_named_commander():
    assert re.findall(r"(?m)^    (.*?): “", Table(VEX).play(BREACH)) == ["sen", "Vex (raider)"]
    assert re.findall(r"(?m)^    (.*?): “", Table(scenario()).play(BREACH)) == ["sen"]
    assert "Vex (raider): “" in Table(VEX).play("surrender raider")


def test_voices_stay_off_and_change_nothing_else():
    loud, quiet = Table(VEX), Table(VEX)
    spoken = loud.play(BREACH)
    Table().play("voices off")
    assert quiet.play(BREACH).splitlines() == [line for line in spoken.splitlines() if "“" not in line]
    assert quiet.game.world == loud.game.world


async def test_the_log_carries_them_until_they_are_turned_off():
    table = Table(VEX)
    table.play("dice 15; hail raider")
    async with playing(table.game) as player:
        assert "Not today" in player.text
        await player.choose("voices")
        assert "Not today" not in player.text
