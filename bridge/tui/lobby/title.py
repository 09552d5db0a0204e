"""The title screen: continue, the tutorial, the scenarios, the editor and the rules."""

from __future__ import annotations  # Textual reads the signatures of callbacks, which name `Scenario`

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from bridge import preparation
from bridge.campaigns import folder as campaigns
from bridge.campaigns import listing
from bridge.saves import autosave, removed, saved_games
from bridge.tui.kit import appearance
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.prompts import Entry, Menu, Row
from bridge.tui.lobby.cards import TUTORIAL, paint_card, scenario_rows
from bridge.tui.lobby.poster import paint_poster
from bridge.tui.lobby.screen import WIDEST, Lobby
from rules.public.game import Game, seat_table
from rules.public.words import counted
from scenarios.format.problems import Problems
from scenarios.library import catalog, our_own

if TYPE_CHECKING:
    from scenarios.loading import Scenario


class TitleScreen(Lobby[None]):
    CLOSES = False

    def __init__(self, open_game: Callable[[Game, bool, bool], None]) -> None:
        super().__init__()
        self.open_game = open_game
        self.show_main_menu()

    @cached_property
    def _stand_ins(self) -> dict[catalog.Kind, catalog.Entry]:
        return our_own.remembered()

    def show_main_menu(self) -> None:
        saves, drafts = saved_games.paths(), len(list(catalog.drafts_folder().glob("*.json")))
        editing = f"{counted(drafts, 'draft')} to finish" if drafts else "your own crews, ships, decks and stories"
        rows = [
            Row("Tutorial", partial(self._play, TUTORIAL), "t", note="a first fight, one station at a time"),
            Row("Scenarios", self.choose_scenario, "s", note="choose a fight, and who plays whom"),
            Row("Campaigns", self._campaigns, "m", note="one ship and crew, from episode to episode"),
            Row("Quick encounter", self._quick_encounter, "f", note="our ship, the enemies, the range, and fight"),
            Row("Editor", self._editor, "e", note=editing),
            Row("Rules", self._rules, "r", note="every rule, and where it comes from"),
            Row("Light or dark", lambda: appearance.switch(self.app), "l"),
            Row("Pace", lambda: self.tell(appearance.next_pace(self.app)), "p", note="full, brisk or off"),
            Row("Quit", lambda: self.app.exit(), "q"),
        ]
        if saves:
            latest = saved_games.describe(saves[0])
            note = latest.problem or f"{latest.title}, {latest.summary}"
            rows.insert(0, Row("Continue", partial(self._resume, latest.path), "c", note=note))
        if saves or any(removed.folder().glob(f"*{saved_games.SUFFIX}")):
            saved = partial(self._saves, "Saved games", self._resume)
            rows.insert(-6, Row("Saved games", saved, "g", note=f"{len(saves)} kept"))
        self._campaign = next(map(listing.describe, campaigns.paths()), None)
        if ours := self._campaign:
            rows.insert(0, Row(ours.name, partial(self._open, ours.path), "o", note=ours.problem or "our campaign"))
        self.prompts = [Menu("", rows)]

    def paint_above(self, canvas: Canvas) -> None:
        prompt = self.prompts[-1]
        if len(self.prompts) > 1 and isinstance(prompt, Menu) and prompt.current:
            canvas, below = canvas.split_down(canvas.height - 5)
            self._paint_card(below, prompt.current)
        elif (ours := self._campaign) and ours.card.lines:
            room = canvas.part(y=max(0, canvas.height - 10))
            canvas = canvas.part(height=canvas.height - paint_card(room, ours.name, ours.card.lines))
        paint_poster(canvas, appearance.palette_of(self.app).depth)

    def _paint_card(self, canvas: Canvas, row: Row) -> None:
        """The whole of what the list has room only to begin."""
        width = min(WIDEST, canvas.width)
        card = canvas.part((canvas.width - width) // 2, 0, width)
        card.frame(row.label, "story").paragraph(row.note, "story")

    def _resume(self, path: Path) -> None:
        self.open_game(autosave.resume(path), True, True)

    def _saves(self, title: str, choose: Callable[[Path], None]) -> None:
        files = []
        for each in map(saved_games.describe, saved_games.paths()):
            note = each.problem or (each.summary if each.label == each.title else f"{each.title}, {each.summary}")
            played = f"{each.played:%Y-%m-%d %H:%M}"
            files.append(
                (Row(each.label, partial(choose, each.path), dice=played, note=note, detail=each.name), each.path)
            )
        self._show_files(title, saved_games.SUFFIX, files, [], partial(self._saves, title, choose))

    def _show_files(
        self, title: str, suffix: str, files: list[tuple[Row, Path]], others: list[Row], again: Callable[[], None]
    ) -> None:
        from bridge.tui.lobby.tidying import show_files

        def changed() -> None:
            self.show_main_menu()
            again()

        show_files(self, title, suffix, files, others, changed)

    def _campaigns(self) -> None:
        files = [
            (Row(each.name, partial(self._open, each.path), note=each.problem or each.card.next), each.path)
            for each in map(listing.describe, campaigns.paths())
        ]
        ours = " and ".join(each.title for each in self._stand_ins.values()) or "the first episode's ship and crew"
        rows = [Row("New campaign…", self._found, note=f"with {ours}")]
        if saved_games.paths():
            adopt = partial(self._saves, "Go on from which game?", self._found)
            rows.append(Row("From a saved game…", adopt, note="a new campaign, whose first episode is that game"))
        self._show_files("Campaigns", campaigns.SUFFIX, files, rows, self._campaigns)

    def _found(self, save: Path | None = None) -> None:
        from bridge.campaigns.keeping import Keeper
        from scenarios.loading import own_party

        def named(name: str) -> None:
            chosen = {} if save else {kind: each.name for kind, each in self._stand_ins.items()}
            keeper = Keeper.found(name, own_party(crew=chosen.get("crews"), ship=chosen.get("ships")))
            if save:
                keeper.adopt(save)
            self._open(keeper.path)

        self.prompts.append(Entry("What is the campaign called?", named))

    def _open(self, path: Path) -> None:
        from bridge.campaigns.keeping import Keeper
        from bridge.tui.lobby.campaign import CampaignScreen

        def left(playing: tuple[Game, bool] | None) -> None:
            if playing:
                game, resumed = playing
                self.open_game(game, resumed, True)
            else:
                self.show_main_menu()
                self.redraw()

        self.app.push_screen(CampaignScreen(Keeper(path)), left)

    def go_on_from(self, save: Path | None) -> None:
        """To the game's campaign, or else to a fight with the crew that it left."""
        from bridge.campaigns.listing import campaign_of

        if path := save and campaign_of(save):
            self._open(path)
        else:
            self.choose_scenario(save)

    def choose_scenario(self, after: Path | None = None) -> None:
        rows = scenario_rows(partial(self._play, after=after))
        choices = []
        if not after and (self._stand_ins or any(catalog.files(kind, bundled=False) for kind in our_own.KINDS)):
            for kind, noun in our_own.KINDS.items():
                now = self._stand_ins.get(kind)
                label = f"Our {noun}: {now.title}" if now else f"Bring our own {noun}…"
                choices.append(Row(label, partial(self._stand_in, kind), note=f"in place of each scenario's {noun}"))
        title = "The next fight" if after else "Scenarios"
        self.prompts.append(Menu(title, choices + rows, search=True, cursor=len(choices)))

    def _stand_in(self, kind: catalog.Kind) -> None:
        def choose(entry: catalog.Entry | None) -> None:
            self._stand_ins.pop(kind, None)
            self._stand_ins |= {kind: entry} if entry else {}
            our_own.remember(self._stand_ins)
            del self.prompts[1:]
            self.choose_scenario()

        entries = sorted(catalog.listing(kind), key=lambda each: each.bundled)
        rows = [Row(each.title, partial(choose, each), note=each.problem or each.summary) for each in entries]
        rows.insert(0 if kind in self._stand_ins else len(rows), Row("The scenario's own", partial(choose, None)))
        self.prompts.append(Menu(f"Which {our_own.KINDS[kind]}?", rows, search=True))

    def _play(self, name: str, after: Path | None = None) -> None:
        from scenarios.loading import load

        chosen = {} if after or name == TUTORIAL else {kind: each.name for kind, each in self._stand_ins.items()}
        scenario = load(name, crew=chosen.get("crews"), ship=chosen.get("ships"))
        if after:
            preparation.carry_on(scenario, after)
        self._seat(scenario, refit=after is not None)

    def _seat(self, scenario: Scenario | None, refit: bool = False) -> None:
        if scenario:
            seat_table(scenario.world, preparation.any_seed())
            if scenario.name == TUTORIAL:
                self._begin(scenario, None, True)
            else:
                self.muster(scenario, refit)

    def muster(self, scenario: Scenario, refit: bool, path: Path | None = None) -> None:
        from bridge.tui.lobby.muster import MusterScreen

        self.app.push_screen(MusterScreen(scenario.world, refit), partial(self._begin, scenario, path))

    def _begin(self, scenario: Scenario, path: Path | None, ready: bool | None) -> None:
        if ready:
            self.attempt(lambda: self.open_game(autosave.start(scenario, path), False, scenario.name != TUTORIAL))

    def _editor(self) -> None:
        from bridge.tui.editor.home import EditorScreen

        self.app.push_screen(EditorScreen(), self._edited)

    def _quick_encounter(self) -> None:
        from bridge.tui.editor.quick import QuickEncounterScreen

        self.app.push_screen(QuickEncounterScreen(), self._edited)

    def _edited(self, scenario: Scenario | None) -> None:
        self._stand_ins = our_own.remembered()  # they may have been renamed or removed
        self.show_main_menu()
        self._seat(scenario)

    def _rules(self) -> None:
        from bridge.tui.game.screen import KEYS
        from bridge.tui.rulebook import RulesScreen
        from scenarios.building.house_rules import group_tables

        tables = group_tables(None, problems := Problems())
        problems.refuse()
        self.app.push_screen(RulesScreen(tables, KEYS))
