"""Where campaigns are kept, and what a list says of each. This loads no game, so that the title stays quick."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum, auto
from pathlib import Path

from bridge.saves import saved_games
from rules.public.words import Refused, keyword, suggestion
from scenarios.library.catalog import data_folder

FORMAT = 1
SUFFIX = ".campaign"


class Replay(StrEnum):
    """What playing an episode a second time means for the campaign."""

    ASIDE = auto()  # nothing
    AGAIN = auto()  # it is the next chapter
    REWIND = auto()  # it takes the place of the first time, and of all since


@dataclass(slots=True)
class Card:
    """A campaign in a few words. It is written afresh with the record, from which it follows."""

    previously: str = ""
    hurt: str = ""
    next: str = ""
    save: str = ""  # of the game that can still change the record
    revision: str = ""  # of that save, when it was last read

    @property
    def is_stale(self) -> bool:
        return bool(self.save) and (not self.revision or saved_games.revision(Path(self.save)) != self.revision)

    @property
    def lines(self) -> list[tuple[str, str]]:
        labelled = (("Previously", self.previously), ("Hurt", self.hurt), ("Next", self.next))
        return [(label, text) for label, text in labelled if text]


@dataclass(slots=True)
class Listed:
    path: Path
    name: str
    card: Card = field(default_factory=Card)
    problem: str = ""


def _changed_at(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return 0


def folder() -> Path:
    return data_folder() / "campaigns"


def paths() -> list[Path]:
    """The latest played first."""
    return sorted(folder().glob(f"[!.]*{SUFFIX}"), key=_changed_at, reverse=True)


def path_for(name: str) -> Path:
    from scenarios.library.naming import slug

    if not (stem := slug(name)):
        raise Refused("a campaign's name needs a letter or a digit.")
    return folder() / f"{stem}{SUFFIX}"


def locate(name: str) -> Path:
    if (path := path_for(name)).is_file():
        return path
    known = {keyword(each.stem): each for each in paths()}
    if found := known.get(keyword(name)):
        return found
    advice = suggestion(name, known) if known else "`bridgewatch campaign NAME --new` starts one."
    raise Refused(f"there is no campaign called {name[:60]}. {advice}")


def damaged(path: Path) -> Refused:
    return Refused(f"{path} is damaged, or is not a campaign. It has been left untouched.")


def text_of(path: Path) -> str:
    """Of a campaign whose format this release knows."""
    try:
        text = path.read_text("utf-8-sig")
        newer = json.loads(text)["format"] > FORMAT
    except OSError as error:
        raise Refused(f"cannot read {path}: {error.strerror}.") from None
    except ValueError, TypeError, LookupError, RecursionError:
        raise damaged(path) from None
    if newer:
        raise Refused(f"{path} is from a newer Bridgewatch. Upgrade to open it.")
    return text
