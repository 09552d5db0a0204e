"""A preview, the autopilot's estimate and the roll come from the same functions."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from rules.autopilot.starship.picture import Picture
from tests.table import BRIDGE, Table

SETTINGS = (
    "raider.reinforced fore", "raider.reinforced aft", "shuttle.covering raider", "raider.covering shuttle",
    "raider.raised false", "raider.shields 0", "shuttle.shields 0", "raider.facing.resolute aft", "raider.sr 0",
    "raider.damage.shields 2", "resolute.damage.weapons 1", "resolute.lock 3", "resolute.range.raider short",
)  # fmt: skip


@settings(max_examples=80)
@given(st.lists(st.sampled_from(SETTINGS), max_size=4), st.integers(0, 30), st.integers(0, 30))
def test_with_full_knowledge_the_menu_shows_what_is_rolled(changes, wr, sr):
    table = Table()
    table.play(f"set shuttle.shields 9; set shuttle.sr {sr}; set resolute.wr {wr}; skip tac")
    table.play("; ".join(f"set {each}" for each in changes))
    row = next(line for line in table.say("actions raider").splitlines() if "phasers raider" in line)
    working, dc, dice = re.search(r"d20(.*) against DC (\d+).* (\d)d6", row).groups()
    bonus = sum(int(each.replace("−", "-").replace(" ", "")) for each in re.findall(r"[+−] \d+", working))
    table.play("dice 19 1 1 1 1 1 1; phasers raider 1")
    assert 6 - int(table.get("dice")) == int(dice)
    assert re.search(rf"= {19 + bonus}\b.*DC {dc}\b", table.say("log"))


def test_a_ship_that_is_reinforced_and_covered_takes_what_the_menu_says():
    table = Table()
    table.play("set shuttle.shields 9; set shuttle.sr 10; set raider.reinforced fore; set shuttle.covering raider")
    assert "3d6 a hit" in table.play("skip tac; actions raider")
    table.play("dice 19 1 1 1; phasers raider 1; expect shuttle.shields 6; expect dice 0")


def test_the_autopilot_reckons_with_hesitation():
    def needed(table, officer):
        view = table.game.view(gm=True)
        person = view.own_person(officer)
        return Picture(view, person, view.own_ship(person.ship)).foes[0].duel

    table = Table(f'extras = ["hail"]\n{BRIDGE}')
    theirs, ours = needed(table, "foe").we_need, needed(table, "cap").they_need
    table.play("dice 19; hail raider")
    assert (needed(table, "foe").we_need, needed(table, "cap").they_need) == (theirs + 2, ours + 2)
