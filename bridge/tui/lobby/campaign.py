"""A campaign's own screen: where the story stands, the next episode, and all that happens between two."""

from collections.abc import Callable
from functools import partial

from bridge import preparation
from bridge.campaigns import dock, words
from bridge.campaigns.folder import Replay
from bridge.campaigns.keeping import Keeper
from bridge.campaigns.record import SHIP, Campaign
from bridge.tui.kit import appearance
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.prompts import Entry, Menu, Prompt, Row, give_keys
from bridge.tui.lobby.cards import paint_card, scenario_rows
from bridge.tui.lobby.muster import MusterScreen
from bridge.tui.lobby.poster import paint_poster
from bridge.tui.lobby.screen import Lobby
from rules.public.game import Game, paths, seat_table
from rules.public.words import counted
from scenarios.building.reinforcements import FileLibrary
from scenarios.campaign import refit_lines, rescue_lines
from scenarios.format.problems import ScenarioError
from scenarios.loading import Scenario, load

LOCKED_DOCK = "the table is locked, so the GM does this from the console."


class CampaignScreen(Lobby[tuple[Game, bool]]):
    """It is dismissed with a game to play, and whether that is resumed."""

    def __init__(self, keeper: Keeper) -> None:
        super().__init__()
        self.keeper = keeper
        self._records: Menu | None = None
        self._list()

    @property
    def campaign(self) -> Campaign:
        return self.keeper.campaign

    def _list(self) -> None:
        campaign, rows = self.campaign, []
        if chapter := campaign.under_way:
            rows += [
                Row("Go on", lambda: self.dismiss((self.keeper.resume(), True)), "p", note=chapter.title),
                Row("End it as it stands…", self._ask_to_end, "x", note="and keep the ship and crew as they are now"),
            ]
        else:
            if entry := words.what_follows(campaign):
                rows.append(Row("Play", partial(self._choose, entry.name), "p", note=entry.title))
            rows += [Row("Choose an episode…", self._episodes, "s", note="or any fight"), *self._dock_rows()]
        if campaign.chapters:
            rows += [
                Row("Service records…", self._service, "v", note="what each of the crew has done"),
                Row("Captain's log", self._write_log, "l", note="write the story so far as a page"),
            ]
        self.prompts = [Menu("", rows)]

    def _dock_rows(self) -> list[Row]:
        world, rows = dock.in_dock(self.campaign.party), []
        if mending := [*refit_lines(world), *rescue_lines(world)]:
            rows.append(Row("Mend and refit…", self._refit, "r", note=f"{counted(len(mending), 'thing')} to see to"))
        try:
            if owed := dock.owed(self.campaign):
                rows.append(Row("Advance…", self._advancing, "a", note=f"{len(owed)} may choose"))
        except ScenarioError as error:
            rows.append(Row("Advance…", partial(self.tell, error.problems[0], "bad"), "a", note="its file is broken"))
        if world.people:
            rows.append(Row("Sign someone on…", self._signing, "j", note="who was rescued, or from the library"))
            rows.append(Row("Edit a sheet…", self._sheets, "e", note="for the GM"))
        for row in rows if self.locked_out else ():
            if row.choose in (self._refit, self._signing, self._sheets):
                row.choose, row.note = partial(self.tell, LOCKED_DOCK), "on the GM's console only"
        return rows

    def paint_above(self, canvas: Canvas) -> None:
        campaign, records = self.campaign, self._records
        if self.prompt is records and records and (row := records.current):
            tall = paint_card(canvas, row.label, [("", line) for line in words.service_record(campaign, row.alias)])
        else:
            tall = paint_card(canvas, campaign.name, campaign.card.lines, counted(len(campaign.chapters), "episode"))
        paint_poster(canvas.part(height=canvas.height - tall), appearance.palette_of(self.app).depth)

    def _ask(self, prompt: Prompt) -> None:
        self.prompts.append(prompt)

    def _change(self, change: Callable[[Campaign], object], said: str = "") -> None:
        with self.keeper.between_episodes() as campaign:
            change(campaign)
        self._list()
        self.tell(said)

    # The next episode

    def _episodes(self) -> None:
        self._ask(Menu("Which episode?", scenario_rows(self._choose), search=True))

    def _choose(self, name: str) -> None:
        scenario = load(name)
        if (place := self.campaign.place_of(scenario.name)) is None:
            self._muster(scenario, None)
            return
        play, lost = partial(self._muster, scenario), counted(len(self.campaign.chapters) - place, "episode")
        rows = [
            Row("Play it aside", partial(play, Replay.ASIDE), "a", note="the campaign stays as it is"),
            Row("Play it as the next", partial(play, Replay.AGAIN), "n", note="with the crew as they are now"),
            Row("Go back to before it", partial(play, Replay.REWIND), "g", note=f"drops {lost}; a copy is kept"),
        ]
        self._ask(Menu(f"You have played {self.campaign.chapters[place].title}", rows))

    def _muster(self, scenario: Scenario, replay: Replay | None) -> None:
        def begin(ready: bool | None) -> None:
            self._list()
            if ready:
                self.attempt(lambda: self.dismiss((self.keeper.begin(scenario, replay), False)))
            self.redraw()

        self.keeper.cast(scenario, replay)
        seat_table(scenario.world, preparation.any_seed())
        self.app.push_screen(MusterScreen(scenario.world), begin)

    def _ask_to_end(self) -> None:
        def end() -> None:
            self.keeper.end_the_episode()
            self._list()

        rows = [Row("No", self.prompts.pop, "n"), Row("Yes", end, "y", note="more play in its save will not count")]
        self._ask(Menu("End the episode here?", rows))

    # In dock

    def _refit(self) -> None:
        def mend(*lines: str) -> None:
            self._change(lambda campaign: dock.rule(campaign, *lines))
            self._refit()

        world = dock.in_dock(self.campaign.party)
        rows = [Row(label, partial(mend, *lines)) for label, lines in (*refit_lines(world), *rescue_lines(world))]
        if refit_lines(world):
            rows.insert(0, Row("Mend everything", partial(self._change, dock.refit, "All is mended."), "e"))
        if rows:
            self._ask(Menu("Mend and refit", give_keys(rows)))

    def _advancing(self) -> None:
        if rows := [Row(name, partial(self._advances, who, name)) for who, name in dock.owed(self.campaign).items()]:
            self._ask(Menu("Who advances?", give_keys(rows)))

    def _advances(self, who: str, name: str) -> None:
        def take(id: str, label: str) -> None:
            self._change(lambda campaign: dock.advance(campaign, who, id), f"{name} gains: {label}.")
            self._advancing()

        offered = dock.advances_for(self.campaign, who).items()
        rows = [Row(each.name or id, partial(take, id, each.name or id), note=each.text) for id, each in offered]
        self._ask(Menu(f"What does {name} gain?", rows, search=True))

    def _signing(self) -> None:
        def sign(name: str) -> None:
            self._change(lambda campaign: dock.sign_on(campaign, name), f"{name} joins the crew.")

        rows = [Row(name, partial(sign, name), note="met last time") for name in dock.candidates(self.campaign)]
        rows += [Row(name, partial(sign, name), note="from the library") for name in FileLibrary().person_names()]
        self._ask(Menu("Who joins?", rows, search=True))

    def _sheets(self) -> None:
        world = dock.in_dock(self.campaign.party)
        names = {id: each.name for table in (world.ships, world.people) for id, each in table.items()}
        self._ask(Menu("Whose sheet?", give_keys([Row(name, partial(self._sheet, id)) for id, name in names.items()])))

    def _sheet(self, id: str, at: str = "") -> None:
        def put(slot: paths.Slot, text: str) -> None:
            self._change(lambda campaign: dock.rule(campaign, f"set {slot.path} {text}"))
            self._sheet(id, slot.path)

        def ask(slot: paths.Slot) -> None:
            hint = f"Now {slot.value_in_words}. {', '.join(slot.choices[:12])}"
            self._ask(Entry(slot.label, partial(put, slot), preview=lambda text: hint))

        owner, slots = dock.sheet_of(self.campaign.party, id)
        label = f"{owner}'s "
        rows = [Row(each.label.removeprefix(label), partial(ask, each), dice=each.value_in_words) for each in slots]
        cursor = next((index for index, each in enumerate(slots) if each.path == at), 0)
        self._ask(Menu(owner, rows, search=True, cursor=cursor))

    # Looking back

    def _service(self) -> None:
        names = words.roll_call(self.campaign)
        if (ship := self.campaign.party.ship) and any(words.service_record(self.campaign, SHIP)):
            names[SHIP] = ship.name
        self._records = Menu("Service records", [Row(name, alias=id) for id, name in names.items()], column_width=24)
        self._ask(self._records)

    def _write_log(self) -> None:
        from bridge import export
        from bridge.campaigns import log

        text = log.render(self.campaign, "html")
        self.tell(f"The log is in {export.write_text(text, self.campaign.name, 'html')}")
