"""Campaigns, through the command line and the screens."""

import io
import shutil
from pathlib import Path

import pytest

from bridge.campaigns import folder, listing
from bridge.campaigns.keeping import Keeper
from bridge.cli import run
from bridge.saves import removed, saved_games
from tests.screens import playing

HERE = Path(__file__).parent
PLAY = ("play", "--campaign", "watch", "--plain", "--gm", "--seed", "1")
FIRST = "set ours.hull 31\nset ada.wounds 3\ndice 20\ndo answer\n"


@pytest.fixture
def command(capsys, monkeypatch):
    def command(*arguments, lines="", status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO(lines))
        got = run(list(map(str, arguments)))
        said = "".join(capsys.readouterr())
        assert got == status, said
        return said

    return command


@pytest.fixture
def fresh(command, data_folder):
    shutil.copytree(HERE / "series", data_folder / "scenarios")
    command("campaign", "Watch", "--new")
    return folder.locate("watch")


@pytest.fixture
def played(command, fresh):
    command(*PLAY, "watch-1", lines=FIRST)
    return fresh


def test_the_next_episode_has_the_damage_wounds_and_flags_of_the_last(command, played):
    shown = command("campaign", "watch")
    assert "Previously: First Watch, won. The liner is safe." in shown
    assert "Hurt: Heron (hull 31 of 50) and Ada (3 wounds)." in shown
    assert "Next: Second Watch." in shown
    assert "Ada (ada): Served in 1 episode and passed 1 of 1 check." in shown
    said = command(*PLAY, lines="get ours.hull\n")
    assert "They remember you." in said and "31" in said
    assert "Next: Go on with Second Watch." in command("list")


def test_a_record_that_missed_its_game_catches_up_from_the_save_under_any_name(command, fresh):
    command(*PLAY, "watch-1")
    behind = fresh.read_bytes()
    [save] = saved_games.paths()
    save.rename(save.with_stem("other"))
    command("resume", "other", "--plain", "--gm", lines=FIRST)
    assert fresh.read_bytes() == behind
    assert listing.describe(fresh).card.previously == "First Watch, won. The liner is safe."


def test_nothing_begins_while_an_episode_is_under_way(command, fresh):
    command(*PLAY, "watch-1", lines="set ours.hull 7\n")
    assert "still under way" in command(*PLAY, "watch-2", status=2)
    assert "still under way" in command("campaign", "watch", "--refit", status=2)
    assert "Resuming First Watch" in command(*PLAY)
    assert "hull 7 of 50" in command("campaign", "watch", "--end")


@pytest.mark.parametrize(("replay", "chapters", "hull"), [("aside", 1, 31), ("again", 2, 31), ("rewind", 1, 50)])
def test_a_replay_changes_the_campaign_only_as_it_is_told(command, played, replay, chapters, hull):
    assert "--replay" in command(*PLAY, "watch-1", status=2)
    command(*PLAY, "watch-1", "--replay", replay)
    campaign = Keeper(played).campaign
    assert (len(campaign.chapters), campaign.party.ship.hull) == (chapters, hull)
    assert [Keeper(each).campaign.party.ship.hull for each in removed.paths()] == ([31] if replay == "rewind" else [])


def test_what_is_done_in_dock_is_played_with_and_outlasts_an_undo(command, played):
    changes = ("--refit", "--advance", "ada science", "--advance", "ship cloak", "--set", "ada.bridge.charisma 4")
    assert "Hurt" not in command("campaign", "watch", *changes, "--join", "medic")
    command("resume", "--plain", "--gm", lines="undo\n")
    assert "no advance to take" in command("campaign", "watch", "--advance", "ada science", status=2)
    command(*PLAY)
    game = Keeper(played).resume()
    ada, ship = game.world.people["ada"], game.world.ships["ours"]
    game.store.close()
    assert (ada.bridge["science"], ada.bridge["charisma"], ada.ground.wounds, ship.hull) == (3, 4, 0, 50)
    assert "cloak" in ship.actions and game.world.party.ids == ["ada", "medic"]


def test_a_refused_change_keeps_none_of_those_before_it(command, played):
    command("campaign", "watch", "--refit", "--set", "nobody.wounds 1", status=2)
    assert Keeper(played).campaign.party.ship.hull == 31


def test_every_bundled_advance_can_be_taken(command, played, data_folder):
    from scenarios.advancement import advancement, in_force

    terms = advancement()
    generous = in_force().read_text("utf-8").replace("each_officer = 1", "each_officer = 99")
    (data_folder / "advancement.toml").write_text(generous.replace("the_ship = 1", "the_ship = 99"), "utf-8")
    wishes = [*(f"--advance=ada {id}" for id in terms.officers), *(f"--advance=ship {id}" for id in terms.ship)]
    command("campaign", "watch", *wishes)
    party = Keeper(played).campaign.party
    assert (party.ship.hull, party.ship.max_hull, list(party.ship.actions)) == (41, 60, ["tractor-beam", "cloak"])
    ada = party.members["ada"].person
    assert list(ada.actions) == ["technobabble", "spit-and-wire"] and ada.ground.skills["dodge"] == 1


def test_someone_rescued_can_join_and_nobody_unseen_is_offered(command, played):
    command(*PLAY, lines="continue\nend players\n")
    shown = command("campaign", "watch")
    assert "May join: Pell." in shown and "Stowaway" not in shown
    assert "Pell (pell): Has yet to serve." in command("campaign", "watch", "--join", "pell")


def test_the_log_tells_the_story_before_the_rolls_and_keeps_secrets(command, played):
    for format in ("markdown", "html"):
        log = command("log", "--campaign", "watch", "--format", format)
        assert log.index("A liner calls.") < log.index("Service records") < log.index("DC 10")
        assert "It is a trap" not in log
    saved_games.paths()[0].unlink()
    assert "The liner is safe." in command("log", "--campaign", "watch")


@pytest.mark.parametrize("text", ["", "[]", '{"format": 1}', '{"format": 1, "name": 3}', '{"format": 99}'])
def test_a_file_that_cannot_be_read_is_named_and_left_alone(command, fresh, text):
    fresh.write_text(text)
    assert str(fresh) in command("list")
    assert ("newer" if "99" in text else "damaged") in command(*PLAY, status=2)
    assert "already" in command("campaign", "WATCH", "--new", status=2)
    assert fresh.read_text() == text


def test_a_file_of_format_1_opens_whole_and_plays_on(command, fresh):
    shutil.copy(HERE / "format-1.campaign", fresh)
    shown = command("campaign", "watch")
    assert "Heron (hull 31 of 50)" in shown and "passed 1 of 1 check. Advances: Talent: Technobabble." in shown
    assert "They remember you." in command(*PLAY)


async def test_the_title_opens_on_the_campaign_and_leads_to_its_next_episode(played):
    async with playing() as player:
        assert all(text in player.text for text in ("First Watch, won", "Ada (3 wounds)", "Second Watch"))
        await player.press("o")
        player.tap("r", "e", "a", "a")
        player.type("science")
        player.tap("escape", "e", "a")
        player.type("charisma")
        player.type("5")
        player.tap("escape")
        await player.press("p", "b")
        ada = player.game.world.people["ada"]
        assert (ada.ground.wounds, ada.bridge["science"], ada.bridge["charisma"]) == (0, 3, 5)
    assert Keeper(played).campaign.under_way.title == "Second Watch"


def test_games_and_campaigns_are_named_removed_and_got_back(command, played):
    assert "First Watch.  (episode, 10 min, easy, won)" in command("list")
    command("rename", saved_games.paths()[0].stem, "Our first")
    command("rename", "watch", "Dog Watch", "--campaign")
    command("remove", "our-first")
    assert "DC 10" in command("log", "--campaign", "dog watch")
    command("remove", "dog watch", "--campaign")
    assert not saved_games.paths() and not folder.paths()
    command("campaign", "Dog Watch", "--new")
    for name in command("restore").split():
        command("restore", name)
    assert "The liner is safe." in command("log", "our-first")
    assert "Previously" in command("campaign", "dog-watch-2") and "Previously" not in command("campaign", "dog-watch")
    assert "already" in command("rename", "dog-watch-2", "dog watch", "--campaign", status=2)


def test_only_a_saved_game_is_removed(command, played, tmp_path):
    (letter := tmp_path / "letter.txt").write_text("Dear Ada")
    for name in (letter, tmp_path, ""):
        command("remove", name, status=2)
    assert letter.exists() and saved_games.paths()


async def test_the_title_names_removes_and_gets_back_a_game(played):
    async with playing() as player:
        player.tap("g", "ctrl+n")
        player.type("Liner")
        player.tap("delete")
        assert not saved_games.paths()
        player.tap("enter", "enter")
        assert [path.stem for path in saved_games.paths()] == ["liner"] and "First Watch, scene 2" in player.text


def test_the_dock_changes_only_what_it_is_told_to(command, fresh):
    command(*PLAY, "border-patrol", lines="set tamsin.wounds 99\nset noor.present false\nset resolute.hull 0\n")
    before = Keeper(fresh).campaign.party
    shown = command("campaign", "watch", "--end", "--refit")
    assert Keeper(fresh).campaign.party == before
    assert all(word in shown for word in ("Resolute (lost)", "Tamsin (killed)", "Noor (missing)"))
    assert "Noor (missing)" not in command("campaign", "watch", "--set", "noor.present true")
