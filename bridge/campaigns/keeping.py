"""Keeping a campaign's file: it is replaced whole at each change, and catches up from the game being played."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from copy import deepcopy
from pathlib import Path
from typing import TYPE_CHECKING, Self

from pydantic import TypeAdapter

from bridge.campaigns import folder, words
from bridge.campaigns.folder import Card, Replay
from bridge.campaigns.reading import read_into
from bridge.campaigns.record import Campaign, Chapter
from bridge.saves import autosave, removed, saved_games
from bridge.saves.errors import SaveError
from bridge.saves.store import Save
from rules.public.game import Game, seat
from rules.public.sheets import Party
from rules.public.words import Refused
from scenarios.library.catalog import one_line
from scenarios.library.writing import write

if TYPE_CHECKING:
    from scenarios.loading import Scenario

FILE = TypeAdapter(Campaign)
LONGEST_NAME = 60


class Keeper:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.refresh()

    @classmethod
    def found(cls, name: str, party: Party) -> Self:
        path = _free_path(name)
        _write(Campaign(name=one_line(name)[:LONGEST_NAME], party=party), path, new=True)
        return cls(path)

    def refresh(self) -> None:
        try:
            self.campaign = FILE.validate_json(folder.text_of(self.path))
        except ValueError:
            raise folder.damaged(self.path) from None
        if self.campaign.card.is_stale:
            self._catch_up()

    def _catch_up(self) -> None:
        """A save that cannot be had leaves the record as it last knew the game."""
        campaign = self.campaign
        if not (chapter := campaign.last) or chapter.closed or not (path := save_of(chapter)):
            return
        revision = saved_games.revision(path)  # before it is read, so that a step taken meanwhile is caught next time
        try:
            game = autosave.resume(path)
        except SaveError:
            return
        assert isinstance(game.store, Save)
        with closing(game.store):
            campaign.party, chapter.save = read_into(chapter, game), str(path)
        campaign.card.revision = revision
        with suppress(Refused):  # the save still holds it all
            _write(campaign, self.path)

    @contextmanager
    def changing(self) -> Iterator[Campaign]:
        """The file as it is now, whatever other windows have done. All of the change is kept, or none."""
        self.refresh()
        campaign = deepcopy(self.campaign)
        yield campaign
        _write(campaign, self.path)
        self.campaign = campaign

    @contextmanager
    def between_episodes(self) -> Iterator[Campaign]:
        """The first such change closes the last chapter, so that its save cannot undo it."""
        with self.changing() as campaign:
            _refuse_if_under_way(campaign)
            if campaign.last:
                campaign.last.closed = True
            yield campaign

    def end_the_episode(self) -> None:
        """As it stands, though it is not decided."""
        with self.changing() as campaign:
            if campaign.last:
                campaign.last.closed = True

    def rename(self, name: str) -> None:
        path = self.path if folder.path_for(name) == self.path else _free_path(name)
        with self.changing() as campaign:
            campaign.name = one_line(name)[:LONGEST_NAME]
        self.path = removed.move(self.path, path)

    def resume(self) -> Game:
        self.refresh()
        if not (chapter := self.campaign.under_way):
            raise Refused("no episode is under way.")
        if not (path := save_of(chapter)):
            raise Refused(f"the save of {chapter.title} is missing. Get it back, or end the episode as it stands.")
        return autosave.resume(path)

    def cast(self, scenario: Scenario, replay: Replay | None = None) -> None:
        """Seat the party in a scenario that has not begun. Nothing is written until `begin`."""
        self.refresh()
        campaign, place = self.campaign, self.campaign.place_of(scenario.name)
        if place is None or replay in (None, Replay.AGAIN):
            _refuse_if_under_way(campaign)
        if place is not None and replay is None:
            raise Refused(
                f"{campaign.name} has played {campaign.chapters[place].title}. Add --replay aside to leave the "
                "campaign as it is, --replay again to add to it, or --replay rewind to go back to before that episode."
            )
        party = campaign.party if place is None or replay is Replay.AGAIN else campaign.chapters[place].before
        seat(scenario.world, party)
        scenario.follows = save_of(campaign.chapters[-1]) if campaign.chapters else None

    def begin(self, scenario: Scenario, replay: Replay | None = None, save: Path | None = None) -> Game:
        """The game of a scenario that was `cast`, as the campaign's next chapter."""
        place = self.campaign.place_of(scenario.name)
        game = autosave.start(scenario, save)
        if replay is Replay.ASIDE:
            return game
        try:
            with self.changing() as campaign:
                if place is not None and replay is Replay.REWIND:
                    removed.keep_a_copy(self.path)
                    campaign.party, campaign.chapters = campaign.chapters[place].before, campaign.chapters[:place]
                _add_chapter(campaign, game)
        except Refused:
            autosave.close(game)
            raise
        return game

    def adopt(self, save: Path) -> None:
        """A game that was played on its own becomes the next chapter."""
        game = autosave.resume(save)
        try:
            with self.changing() as campaign:
                _add_chapter(campaign, game)
        finally:
            autosave.close(game)


def _add_chapter(campaign: Campaign, game: Game) -> None:
    assert isinstance(game.store, Save)
    _refuse_if_under_way(campaign)
    if campaign.last:
        campaign.last.closed = True
    heading, path = game.store.heading, game.store.path.absolute()
    chapter = Chapter(heading.scenario, heading.title, str(path), saved_games.identity(path), campaign.party)
    campaign.chapters.append(chapter)
    campaign.party, campaign.card.revision = read_into(chapter, game), ""


def _refuse_if_under_way(campaign: Campaign) -> None:
    if chapter := campaign.under_way:
        raise Refused(f"{chapter.title} is still under way. Finish it, or end it as it stands.")


def _free_path(name: str) -> Path:
    if (path := folder.path_for(name)).exists():
        raise Refused(f"there is already a campaign called {path.stem}. Choose another name.")
    return path


def _write(campaign: Campaign, path: Path, new: bool = False) -> None:
    live = campaign.last.save if campaign.last and not campaign.last.closed else ""
    told = words.previously(campaign), words.hurt(campaign.party), words.up_next(campaign)
    campaign.card = Card(*told, live, campaign.card.revision)
    try:
        write(path, FILE.dump_json(campaign).decode(), new=new)
    except OSError as error:
        raise Refused(f"cannot write {path}: {error.strerror}. The campaign is as it was.") from None


def save_of(chapter: Chapter) -> Path | None:
    """Wherever it has been renamed to, or removed to."""
    places = (Path(chapter.save), *saved_games.paths(), *removed.paths())
    return next((path for path in places if saved_games.identity(path) == chapter.game), None)
