"""The scenes of an episode, as the GM sees them: each with its note, and where it leads."""

from collections.abc import Iterator

from bridge.tui.game.console.outline import Item, Kind, Section, Thing, marked
from bridge.tui.game.console.wording import conditions_in_words, spoken
from bridge.tui.kit.text import Line, wrapped
from rules.public.sheets import Scene, World


def called(scene: Scene) -> str:
    return scene.title or spoken(scene.id)


def _kind(scene: Scene) -> str:
    return f"ending, {scene.ending}" if scene.ending else "talk" if scene.talk else "fight"


def section(world: World, scenes: dict[str, Scene], width: int, brief: bool) -> Section:
    items, path = [], world.episode.path if world.episode else []
    for id, scene in scenes.items():
        now = id == path[-1]
        mark = "▶ " if now else "✓ " if id in path else "· "
        lines: list[Line] = [[(mark, "gm"), (called(scene), "bold" if now else "text"), (f" {_kind(scene)}", "dim")]]
        onward = dict.fromkeys(called(scenes[target]) for _, target in scene.leads)
        if onward and (now or not brief):
            lines += marked(("→ ", "faint"), ", ".join(onward), width, "dim", most=2)
        items.append(Item(Thing(Kind.SCENE, id), lines))
    return "Scenes", items


def _lines(world: World, scenes: dict[str, Scene], scene: Scene, width: int) -> Iterator[Line]:
    if scene.note:
        yield from marked(("✎ ", "story"), scene.note, width, "italic story")
    for way, target in scene.leads:
        yield from marked(("→ ", "gm"), f"{called(scenes[target])} ({way})", width)
    for paragraph in (each for each in scene.paragraphs if each.text.strip()):
        when = f"If {conditions_in_words(world, paragraph.when)}: " if paragraph.when else ""
        yield from wrapped(when + " ".join(paragraph.text.split()), width, "dim")


def sheet(world: World, scenes: dict[str, Scene], id: str, width: int) -> tuple[str, str, list[Line]]:
    return called(scenes[id]), _kind(scenes[id]), list(_lines(world, scenes, scenes[id], width))
