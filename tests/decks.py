"""Fights on a deck, drawn as maps."""

import random

from tests.table import Table


def scenario(picture, deck="", extra="", **sheets):
    """A capital letter is someone who stands on the floor, and their id in lower case. They act in that order.

    A to M are troopers of the players', and N to Z guards. A keyword gives one of them more of a ground sheet.
    """
    rows = picture.split()
    squares = {mark.lower(): (x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark.isupper()}
    floor = "\n".join("".join("." if mark.isupper() else mark for mark in row) for row in rows)
    text = f'[decks.hall]\n{deck}\nmap = """\n{floor}\n"""\n'
    for place, (id, (x, y)) in enumerate(sorted(squares.items())):
        like, side = ("trooper", "players") if id <= "m" else ("guard", "foes")
        text += (
            f'[people.{id}]\nlike = "{like}"\nname = "{id.upper()}"\nside = "{side}"\ndeck = "hall"\nat = "{x},{y}"\n'
        )
        text += f"ground = {{ initiative = {30 - place}, {sheets.get(id, '')} }}\n".replace(",  }", " }")
    return text + extra


def fight(picture, deck="", extra="", autopilot="none", table_dice=False, **sheets):
    return Table(scenario(picture, deck, extra, **sheets), autopilot=autopilot, table_dice=table_dice)


def crowded(size=100, people=60, seed=0):
    """Rooms with doors, cover and gaps. Half of those in them are the players', in parties of six."""
    draw = random.Random(seed)
    rows = [draw.choices(".o~#", (92, 4, 1, 3), k=size) for _ in range(size)]
    for y in range(size):
        for x in range(size):
            edge = {x, y} & {0, size - 1}
            if edge or (x % 20 == 0 and y % 10 > 2) or (y % 20 == 0 and x % 10 > 2):
                rows[y][x] = "#"
    text = ""
    for party in range(people // 6 + bool(people % 6)):
        like, side = (("trooper", "players"), ("guard", "foes"))[party % 2]
        x, y = draw.randrange(1, size // 10 - 1) * 10 + 5, draw.randrange(1, size // 10 - 1) * 10 + 5
        x, y = x + party % 3, y + party // 3 % 4
        for row in rows[y - 1 : y + 2]:
            row[x - 1 : x + 2] = "..."
        text += f'[people.party{party}]\nlike = "{like}"\nname = "{like.title()} {chr(65 + party)}"\nside = "{side}"\n'
        text += f'deck = "hold"\nat = "{x},{y}"\ncount = {min(6, people - 6 * party)}\n'
    picture = "\n".join(map("".join, rows))
    return f'title = "Crowd"\n[decks.hold]\nmap = """\n{picture}\n"""\n{text}'
