"""The words on the viewscreen. The most urgent are placed first, and one that has no free place is left out."""

from collections.abc import Iterable
from math import ceil

from bridge.tui.kit.text import fit, short_name, width_of
from bridge.tui.viewscreen.colours import AMBER, DIM, FAINT, GREEN, RED, TEAL, TEXT
from bridge.tui.viewscreen.layout import Pose
from bridge.tui.viewscreen.pixels import Pixels, Point
from bridge.tui.viewscreen.scene import BANDS, Fate, Salvo, Scene, Shield, Ship, Side

NAME_COLOURS = {Side.OURS: TEXT, Side.ALLY: GREEN, Side.NEUTRAL: 0xE8D8B0, Side.HOSTILE: 0xFF8A78}
FATES = {Fate.WRECK: "wreck", Fate.SURRENDERED: "⚑ surrendered"}

type Words = tuple[str, int, bool]  # text, colour, and whether it is a chip


def place(pixels: Pixels, centre: float, rows: Iterable[int], *words: Words) -> bool:
    """In the first of the rows that is free."""
    width = sum(width_of(text) for text, _, _ in words)
    x = max(0, min(pixels.width - width, round(centre - width / 2 + 0.4)))
    row = next((row for row in rows if pixels.is_free(x, row, width)), None)
    if row is not None:
        for text, colour, chip in words:
            x = pixels.write(x, row, text, colour, bold=colour != DIM, chip=chip)
    return row is not None


def _name(pixels: Pixels, ship: Ship, pose: Pose, chosen: bool) -> None:
    room = min(pixels.width, max(pose.room - 1, 18 if chosen else 0))
    name = short_name(ship.name.upper() if room > 20 else ship.name, room - 2 if chosen else room)
    if room < min(7, width_of(ship.name)) and len(parts := ship.name.split()) > 1:
        name = fit(parts[0][0] + parts[-1], room)
    colour = DIM if ship.fate is Fate.WRECK else NAME_COLOURS[ship.side]
    words: list[Words] = [(f" {name} ", AMBER, True) if chosen else (name, colour, False)]
    spare = room - width_of(words[0][0])
    if (note := FATES.get(ship.fate, ship.note)) and width_of(note) < spare:
        words.append((f" {note}", DIM if ship.fate is Fate.WRECK else AMBER, False))
        spare -= width_of(note) + 1
    if ship.hull is not None and ship.fate is Fate.ACTIVE and (length := min(10, spare - 1)) >= 4:
        left = max(0, min(length - (ship.hull < 1), ceil(ship.hull * length)))
        health = GREEN if ship.hull > 0.5 else AMBER if ship.hull > 0.25 else RED
        words += [(" " + "■" * left, health, False), ("□" * (length - left), FAINT, False)]
    row = min(pixels.height // 2 - 1, int(pose.at.imag + pose.radii.imag) // 2 + 1)
    if room >= 3:
        place(pixels, pose.at.real, (row, row - 1) if chosen else (row,), *words)


def _brackets(pixels: Pixels, pose: Pose) -> None:
    for dx, dy, mark in ((-1, -1, "┏"), (1, -1, "┓"), (-1, 1, "┗"), (1, 1, "┛")):
        x, row = int(pose.at.real + dx * pose.radii.real), int(pose.at.imag + dy * pose.radii.imag) // 2
        if pose.radii.real > 8:
            x, mark = (x, mark + "━") if dx < 0 else (x - 1, "━" + mark)
        if pixels.is_free(x, row, len(mark)):
            pixels.write(x, row, mark, AMBER)


def draw_labels(pixels: Pixels, scene: Scene, poses: dict[str, Pose], salvos: list[tuple[Salvo, Point]]) -> None:
    ships = [ship for ship in (scene.ours, *scene.contacts) if ship.fate is not Fate.GONE]
    ships.sort(key=lambda ship: (ship.id != scene.target, ship.fate is Fate.WRECK))
    for ship in ships:
        _name(pixels, ship, poses[ship.id], ship.id == scene.target)
    for salvo, at in sorted(salvos, key=lambda pair: (pair[0].target != scene.ours.id, pair[0].due)):
        what = "torpedo" if salvo.count == 1 else f"{salvo.count} torpedoes"
        text = f" {what if pixels.width > 70 else f'●×{salvo.count}'} in {salvo.due} "
        row, incoming = int(at.imag) // 2, salvo.target == scene.ours.id
        step = (1 if at.imag > pixels.height / 2 else -1) * (3 if pixels.height > 24 else 2)
        place(
            pixels,
            at.real,
            (row + step, row - step, *sorted(range(pixels.height // 2), key=lambda y: abs(y - row))[1:]),
            (text, RED if incoming else TEAL, incoming),
        )
    bands: dict[tuple[int, bool], list[float]] = {}
    for ship in ships:
        pose = poses[ship.id]
        if ship is not scene.ours:
            bands.setdefault((ship.band, ship.astern), []).append(pose.at.real)
        if ship.id == scene.target and pose.radii.imag > 2:
            _brackets(pixels, pose)
        if ship.fate is Fate.ACTIVE and not ship.covered_by and (pose.radii.imag > 7 or ship is scene.ours):
            ahead = -1 if pose.turn > 0.5 else 1
            for state, way in ((ship.fore, ahead), (ship.aft, -ahead)):
                if state is Shield.BARE:
                    row = int(pose.at.imag - pose.radii.imag * 0.7) // 2
                    place(pixels, pose.at.real + way * (pose.radii.real - 2), (row,), ("BARE", RED, False))
    for (band, _), columns in bands.items():
        centre, reach = (min(columns) + max(columns)) / 2, int(max(columns) - min(columns))
        for text in (
            f"╭{f' {BANDS[band]} '.center(reach, '─')}╮",
            BANDS[band],
            BANDS[band].replace("POINT-BLANK", "P-B")[:3],
        ):
            if place(pixels, centre, (0,), (text, DIM, False)):
                break
