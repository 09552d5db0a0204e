import re
from html.parser import HTMLParser

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bridge import export
from bridge.export.moments import best_moments
from rules.base.words import Refused
from tests.table import BRIDGE, GROUND, Table

SKIRMISH = """
skip tac; dice 11 3 4 5 11 4 4 4; phasers raider
skip foe; dice 15 4 5; phasers resolute
skip tac; dice 11 4 4 4 2; phasers raider
"""


class Page(HTMLParser):
    """What a browser would make of a log."""

    def __init__(self, game, format, gm=False):
        super().__init__()
        self.tags, self.words = [], []
        text = export.render(game, format, gm)
        self.feed(text if format == "html" else MarkdownIt("gfm-like", {"linkify": False}).render(text))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, [name for name, _ in attrs]))

    def handle_data(self, data):
        self.words.append(data)

    @property
    def text(self):
        return "".join(self.words)


def played(script, scenario=BRIDGE):
    table = Table(scenario)
    table.play(script)
    return table.game


def chart(game, ship, gm):
    section = export.render(game, "markdown", gm).split(f"### {ship} ")[1].split("##")[0]
    return [(n, int(hull), int(shields)) for n, hull, shields in re.findall(r"\| (\w+) .*` (\d+) .*` (\d+)", section)]


def moments(game):
    return dict(best_moments(game.record(), game.view()))


@pytest.mark.parametrize("format", ["markdown", "html"])
@pytest.mark.parametrize("gm", [False, True])
def test_every_line_of_the_log_is_there_in_order(format, gm):
    game = played(SKIRMISH + "narrate The lights dim.; note It is a trap.; end players")
    text = Page(game, format, gm).text
    assert "Victory, in 2 rounds." in text
    assert ("It is a trap." in text) == gm
    rest = text[text.rindex("Round 1") :]
    for event in game.log(gm):
        rest = rest[rest.index(event.text(gm)) + 1 :]


def test_the_chart_has_true_values_only_of_ships_that_the_reader_knows():
    game = played(SKIRMISH)
    ours = [("start", 60, 40), ("1", 60, 31), ("2", 60, 31)]
    assert chart(game, "resolute", gm=False) == chart(game, "resolute", gm=True) == ours
    assert chart(game, "raider", gm=True) == [("start", 45, 30), ("1", 45, 6), ("2", 39, 0)]
    assert chart(game, "raider", gm=False) == [("start", 0, 0), ("1", 0, 24), ("2", 6, 30)]
    assert {"shields 31, round 1", "hull −6, round 2"} <= set(Page(game, "html").words)


def test_a_reinforcement_is_charted_from_its_arrival():
    game = played("skip foe; pass; add scout; skip foe; pass; skip cap")
    assert [point[0] for point in chart(game, "Jackal", gm=True)] == ["2", "3"]


def test_each_officer_has_their_best_moment():
    game = played("""
        dice 15; brilliance; dice 20; scan raider; answer sr wr; reinforce fore; dice 14; evade; answer no
        set raider.shields 0; dice 2 1 1 1 1 1; phasers raider 1; answer cap
        set resolute.hull 50; dice 13 2 3; repair hull; dice 15; phasers resolute
        set raider.hull 3; skip tac; dice 12 1 1 1 1 2; phasers raider
    """)
    assert moments(game) == {
        "cap": "Round 1: has 22 banked when tac needs it.",
        "sen": "Round 1: scans raider.",
        "shi": "Stood their watch.",
        "hel": "Round 1: slips 1 shot that would have hit.",
        "tac": "Round 2: destroys raider with 1 phaser hit, for 6.",
        "eng": "Round 1: restores 5 to resolute's hull.",
    }


def test_a_reinforced_arc_that_is_hit_is_a_moment_and_friendly_fire_is_none():
    game = played("""
        skip shi; reinforce fore; pass; dice 1 1; phasers shuttle
        damage raider 20; pass; dice 11 6; phasers resolute
    """)
    assert moments(game)["shi"] == "Round 1: has the fore shields reinforced, which spares us about 4."
    assert moments(game)["tac"] == "Stood their watch."


def test_a_deck_fight_has_moments_and_a_table_of_harm():
    game = played("set one.wounds 10; dice 5 1 1 6 6; fire one; skip two; dice 5 1 1 1; fire gun", GROUND)
    assert moments(game)["lead"] == "Round 1: brings down one, for 10."
    assert "| gun | players | 6 | injured |\n| one | drones | 10 | incapacitated |" in export.render(game)
    assert "Wounds and stun taken" in Page(game, "html").text


@pytest.mark.parametrize(("faces", "won"), [("18 20", False), ("18 19", True)])
def test_an_opposed_roll_is_a_moment_only_if_it_wins(faces, won):
    assert (
        "our fore to raider's aft" in moments(played(f"skip hel; dice {faces}; maneuver raider fore aft"))["hel"]
    ) == won


def test_a_shot_that_would_have_missed_anyway_is_no_moment_for_the_helm():
    game = played("skip hel; dice 14; evade; skip foe; dice 2; phasers resolute")
    assert moments(game)["hel"] == "Stood their watch."


@pytest.mark.parametrize("format", ["markdown", "html"])
def test_the_log_says_what_decided_the_fight(format):
    text = Page(played(SKIRMISH + "set raider.hull 1; skip tac; dice 2 11 1 1 1 1 1; phasers raider"), format).text
    assert "It was decided in round 3, when resolute's phaser destroyed raider." in text
    assert "We hit with 4 of 6 attacks, for 41; they hit with 1 of 1 attack, for 9." in text


def test_nobody_is_brought_down_twice():
    game = played("set one.wounds 10; dice 5 1 1 6 6; fire one; dice 5 1 1 6 6; fire one", GROUND)
    assert moments(game)["gun"] == "Stood their watch."


@pytest.mark.parametrize("format", ["markdown", "html"])
def test_objectives_are_listed_with_their_state(format):
    game = played("set raider.hull 0", f'{BRIDGE}[objectives.win]\ntext = "Stop it"\nmet = "raider.status = destroyed"')
    assert re.search("met:? Stop it", Page(game, format).text, re.IGNORECASE)


def with_words(words):
    table = Table()
    table.play(SKIRMISH)
    for line in ("set title", "set raider.name", "set tac.name", "set raider.note", "seat cap", "narrate", "note"):
        assert not table.say(f"{line} {words}").startswith("error:")
    table.game.world.briefing = words
    table.play("dice 1; attempt science intelligence 99 it; pass; skip tac; dice 11 1 1 1 1 1; phasers raider 1")
    return table.game


@settings(max_examples=15)
@given(
    st.text("\\`*_[]()<>&|~#!-+=1.:/\"' a{}", min_size=1, max_size=12).map(lambda t: " ".join(t.split())).filter(bool)
)
@example("<script>alert(1)</script> [a](b) ![c](d) &amp; | *e*")
@example("1. a")
@example("---")
@example("</title></style>")
@example("山田 Иван")
def test_names_and_notes_stay_text(words):
    game, plain = with_words(words), with_words("WORDS")
    for format in ("markdown", "html"):
        page, plain_page = Page(game, format, gm=True), Page(plain, format, gm=True)
        assert page.tags == plain_page.tags
        assert page.text == plain_page.text.replace("WORDS", words)


def test_the_page_loads_nothing():
    tags = Page(played(SKIRMISH), "html").tags
    assert not {"script", "link", "img"} & {tag for tag, _ in tags}
    assert not {"src", "href"} & {name for _, names in tags for name in names}


def test_each_export_gets_a_file_of_its_own(data_folder):
    game = played("set title ../../A/B")
    paths = [export.write(game, "html", False), export.write(game, "html", False), export.write(game, "markdown", True)]
    assert len(set(paths)) == 3
    assert {path.parent for path in paths} == {data_folder / "logs"}
    assert paths[2].name.endswith("-gm.md")
    assert paths[0].read_text(encoding="utf-8") == export.render(game, "html", False)


def test_a_file_that_exists_or_cannot_be_made_is_refused(tmp_path):
    kept = tmp_path / "kept.md"
    kept.write_text("mine")
    with pytest.raises(Refused, match="already exists"):
        export.write(played(""), path=kept)
    with pytest.raises(Refused, match="cannot write the log to"):
        export.write(played(""), path=kept / "below.md")
    assert kept.read_text() == "mine"
