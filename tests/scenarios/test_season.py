"""The bundled season, walked down every branch through line mode."""

import re
import tomllib

import pytest

from rules.engine.game import Game, seat_table
from rules.engine.history import Memory
from rules.story.choices import choices
from scenarios.building.reinforcements import FileLibrary
from scenarios.library import catalog
from scenarios.loading import load
from tests.table import Table

SEASON = {name: path for name, path in sorted(catalog.files("scenarios", bundled=True).items()) if "quiet-hour" in name}
TEXTS = {name: path.read_text(encoding="utf-8") for name, path in SEASON.items()}
SETTING = re.compile(r'set flags\.([\w-]+)|"flags\.([\w-]+)" =')
THREE = "warship-officers"


def flags_set(text):
    return {one or other for one, other in SETTING.findall(text)}


def flags_read(text):
    return set(re.findall(r"flags\.([\w-]+)", SETTING.sub("", text)))


class Walk:
    """Takes each way out of each scene once, and undoes it."""

    def __init__(self, name, crew, flags):
        world = seat_table(load(name, crew=crew).world, 1, "none")
        world.party.flags |= dict.fromkeys(flags, 3)
        self.table = Table(game=Game(Memory(), FileLibrary(), world))
        self.taken, self.reached, self.endings, self.lengths = set(), set(), set(), set()
        self.explore()

    def ways(self):
        world = self.table.game.world
        if not world.episode.now.talk:
            return [("end players", "continue"), ("end draw", "continue")]
        offers = [takers[0][1] for takers in choices(world).values()]
        return [
            (*luck, f"do {offer.stunt.id}")
            for offer in offers
            if offer.tries_left != 0
            for luck in ([("dice 20",), ("dice 1",)] if offer.stunt.skill else [()])
        ]

    def explore(self):
        game = self.table.game
        scene, path = game.world.episode.scene, game.world.episode.path
        self.reached.add(scene)
        for event in game.log(gm=True):
            assert not re.search(r"[{}]|\[if|skipped", event.text(True)), path
        if game.world.is_over:
            assert game.world.episode.now.ending, f"{path} stops short"
            self.endings.add(scene)
            self.lengths.add(len(path))
            return
        ways = self.ways()
        assert ways, f"{path} is a dead end"
        for way in ways:
            if (scene, way) not in self.taken:
                self.taken.add((scene, way))
                self.table.play("; ".join(way))
                self.explore()
                self.table.play("; ".join("undo" for _ in way))


@pytest.mark.parametrize("crew", [None, THREE], ids=["bundled crew", "crew of three"])
@pytest.mark.parametrize("name", SEASON)
def test_every_branch_leads_to_an_ending(name, crew):
    """The bundled crew come to it fresh, and the three with all that earlier episodes can have left them."""
    earlier = {flag for other in SEASON if crew and other < name for flag in flags_set(TEXTS[other])}
    walk, scenes = Walk(name, crew, earlier), tomllib.loads(TEXTS[name])["scenes"]
    assert walk.reached == set(scenes)
    assert len(walk.endings) > 1
    assert walk.lengths <= {3, 4, 5, 6}
    if crew:
        talks = {id: scene for id, scene in scenes.items() if not {"like", "decks"} & set(scene)}
        written = {(id, f"do {choice}") for id, scene in talks.items() for choice in scene.get("actions", ())}
        assert written <= {(scene, way[-1]) for scene, way in walk.taken}


def test_each_choice_is_remembered_and_each_memory_was_chosen():
    texts = list(TEXTS.values())
    assert len(texts) == 5
    for number, text in enumerate(texts):
        assert flags_read(text) <= flags_set("".join(texts[: number + 1]))
        assert flags_set(text) <= flags_read("".join(texts[number:]))


def test_a_choice_for_a_post_falls_to_the_captain_only_if_nobody_has_one():
    table = Table(TEXTS["quiet-hour-1"])
    assert "Ada" in table.play("scene saved; do passengers")
    table = Table(TEXTS["quiet-hour-1"] + '[people.lio]\nname = "Lio"\nship = "resolute"\nstations = "post"')
    assert "Lio" in table.play("scene saved; do passengers")
