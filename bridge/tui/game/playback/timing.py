"""How long each cue lasts, so that nobody is kept waiting and nothing flashes."""

from bridge.pace import Pace
from bridge.tui.game.playback.cues import Cue
from bridge.tui.viewscreen.beats import SCRIPTS
from bridge.tui.viewscreen.moment import Kind

OWN_ACTION, WHOLE_STEP = 1.45, 3.9  # seconds at most
SHORTEST = 0.35  # no more than three beats begin in a second
LEGIBLE = 0.5  # when there are too many cues, some are left out before the rest get shorter than this
DICE, WORDS, WALK, SHOT = 0.4, 0.55, 0.55, 0.75
LANDS = 0.45  # the progress at which a shot on a deck arrives
BRISK = 0.5
ENDINGS = (Kind.DESTROY, Kind.SURRENDER, Kind.ESCAPE)


def _wish(cue: Cue) -> float:
    shown = SCRIPTS[cue.beat.kind].seconds if cue.beat else WORDS if not cue.deck else SHOT if cue.rolls else WALK
    return shown + (DICE if cue.rolls else 0)


def _worth(cue: Cue, first: Cue, last: Cue) -> tuple[bool, bool, int, bool, bool]:
    """A deck's cue shows those left out before it as well, so the last one stays."""
    harm = cue.beat.hull + cue.beat.shields if cue.beat else 0
    needed = (cue is first and cue.own) or (cue is last and bool(cue.deck))
    return needed, cue.kind in ENDINGS, harm, bool(cue.beat), bool(cue.rolls)


def _squeeze(cues: list[Cue], seconds: float) -> None:
    spare = sum(each.seconds - SHORTEST for each in cues)
    share = min(1, (seconds - SHORTEST * len(cues)) / spare) if spare else 1
    for each in cues:
        each.seconds = SHORTEST + (each.seconds - SHORTEST) * share


def _best(cues: list[Cue], most: int) -> list[Cue]:
    kept = set(map(id, sorted(cues, key=lambda cue: _worth(cue, cues[0], cues[-1]), reverse=True)[:most]))
    return [each for each in cues if id(each) in kept]


def timed(cues: list[Cue], pace: Pace, reserved: float = 0) -> list[Cue]:
    """Those that there is time for, with their `seconds`. `reserved` is for what is shown after them."""
    rate = BRISK if pace is Pace.BRISK else 1
    whole, least = WHOLE_STEP * rate - reserved, max(SHORTEST, LEGIBLE * rate)
    for cue in cues:
        cue.seconds = max(SHORTEST, _wish(cue) * rate)
    action = [each for each in cues if each.own and each.kind not in ENDINGS]
    shown = _best(action, int(OWN_ACTION * rate / least))
    _squeeze(shown, OWN_ACTION * rate)
    surplus = set(map(id, action)) - set(map(id, shown))
    cues = _best([each for each in cues if id(each) not in surplus], int(whole / least))
    _squeeze(cues, whole)
    return cues
