"""Pictures of ships: rows of characters, seen from above, with the bow to the right."""

from functools import cache, lru_cache
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "bundled" / "pictures"
LEGEND = {
    ".": "space",
    "+": "bright hull",
    "#": "hull",
    "=": "shaded hull",
    "-": "seam",
    "a": "accent",
    "o": "window",
    "e": "engine",
    "w": "weapon",
}
WIDEST, TALLEST = 64, 32
UNKNOWN = "unknown"  # of any ship that has not been scanned


@cache
def names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in FOLDER.glob("*.txt")))


@lru_cache(maxsize=256)
def picture(text: str) -> str:
    """Even rows with no margin, from a bundled picture's name or from a drawing. Raises `ValueError` otherwise."""
    text = text.lower()
    if text.strip() in names():
        text = (FOLDER / f"{text.strip()}.txt").read_text(encoding="utf-8")
    rows = text.replace(" ", ".").splitlines()
    if strange := sorted(set("".join(rows)) - set(LEGEND)):
        if len(rows) == 1:
            raise ValueError(f"There is no picture called {text.strip()!r}. Draw one, or choose {', '.join(names())}.")
        legend = ", ".join(f"{mark} for {meaning}" for mark, meaning in LEGEND.items())
        raise ValueError(f"A picture cannot have {strange[0]!r} in it. Use {legend}.")
    drawn = [y for y, row in enumerate(rows) if row.strip(".")]
    if not drawn:
        raise ValueError("The picture is empty.")
    margin = min(len(rows[y]) - len(rows[y].lstrip(".")) for y in drawn)
    rows = [row[margin:].rstrip(".") for row in rows[drawn[0] : drawn[-1] + 1]]
    width = max(map(len, rows))
    if width > WIDEST or len(rows) > TALLEST:
        raise ValueError(f"A picture can be at most {WIDEST} wide and {TALLEST} high, not {width} by {len(rows)}.")
    return "\n".join(row.ljust(width, ".") for row in rows)


def read(text: str) -> str:
    """As the state keeps it: a bundled picture's name, a tidy drawing, or nothing."""
    name = "-".join(text.lower().replace("_", " ").split())
    return name if not name or name in names() else picture(text)


def likeliest(kind: str, crewed: bool) -> str:
    """For a ship that has none, by the words of its type."""
    words = f"-{'-'.join(kind.lower().split())}-"
    return next((name for name in names() if f"-{name}-" in words), "cruiser" if crewed else "hulk")
