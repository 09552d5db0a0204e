"""What a new file holds: something that can be played at once, to change into what the group wants."""

from bridge.tui.editor.drafts import Draft, Subject
from bridge.tui.editor.entries import BLANK_MAP, callsign
from bridge.tui.editor.tree import Data
from rules.public.sheets import EXTRAS
from rules.public.words import BRIDGE_STATIONS
from scenarios.library import catalog, our_own
from scenarios.library.catalog import Kind

STATIONS = [station.value for station in BRIDGE_STATIONS]


def _ours(kind: Kind, otherwise: str) -> str:
    """The one that the group takes into bundled scenarios, or else their newest."""
    if chosen := our_own.remembered().get(kind):
        return chosen.path.stem
    own = [path for path in catalog.files(kind, bundled=False).values() if path.is_file()]
    return max(own, key=lambda path: path.stat().st_mtime).stem if own else otherwise


def our_ship() -> str:
    return _ours("ships", "cruiser")


def our_crew() -> str:
    return _ours("crews", "resolute")


def episode() -> Draft:
    ours = {"like": our_ship(), "side": "players", "officers": our_crew()}
    return Draft(
        "scenarios", {"extras": list(EXTRAS), "ships": {"ours": ours}, "scenes": {"opening": {"title": "Opening"}}}
    )


def new(kind: Subject) -> Draft:
    data: Data = {}
    if kind == "ships":
        data = {"like": "cruiser"}
    elif kind == "crews":
        data = {"people": {each: {"stations": [each], "ground": {"weapon": "hand-phaser"}} for each in STATIONS}}
    elif kind == "weapons":
        data = {"skill": "energy_weapon", "damage": "2d6+4", "ranges": [2, 10, 25, 50]}
    elif kind == "decks":
        data = {"map": BLANK_MAP}
    elif kind == "scenarios":
        ours = {"like": our_ship(), "side": "players", "officers": our_crew()}
        theirs = {"name": callsign(0), "like": "cruiser", "side": "enemies"}
        data = {"extras": list(EXTRAS), "ships": {"ours": ours, callsign(0).lower(): theirs}}
    return Draft(kind, data, path=catalog.house_rules_file() if kind == "house-rules" else None)
