"""Before a game: the briefing, and who plays whom."""

from functools import partial

from bridge import preparation
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.prompts import Entry, Menu, Row, give_keys
from bridge.tui.kit.text import wrap, wrapped
from bridge.tui.lobby.difficulty import DifficultyChoice
from bridge.tui.lobby.screen import WIDEST, Lobby
from bridge.tui.seats import Seats
from rules.public.game import choose_extras
from rules.public.sheets import World
from rules.public.words import PLAYERS, listed
from scenarios.campaign import condition_lines, is_badly_hurt, refit_lines, rescue_lines


class MusterScreen(Lobby[bool]):
    """It changes the world's seats in place, and is dismissed with True to begin."""

    def __init__(self, world: World, refit: bool = False) -> None:
        super().__init__()
        self.world, self.refit = world, refit
        self.extras = world.extras
        crew = [each for each in world.people.values() if each.side == PLAYERS]
        self.seats = Seats(lambda: crew, self._submit, lambda prompt: self.prompts.append(prompt))
        self.difficulty = DifficultyChoice(self, world, self._list)
        self.menu = Menu("Who plays whom?")
        self._list()
        if refit and is_badly_hurt(world) and not self.locked_out:
            self.menu.point_at(next(row for row in self.menu.rows if row.choose == self._refit))

    def _list(self) -> None:
        begin = Row("Begin", self.difficulty.begin, "b", note="the autopilot plays every empty seat")
        alone = Row("Play just one…", self._play_one, "o", note="and leave the rest to the autopilot")
        refit = Row("Refit…", self._refit, "r", note="the GM says what is mended between the fights")
        refits = [refit] if self.refit and refit_lines(self.world) else []
        rescues = [
            Row(label, partial(self._submit, *lines), note="missing") for label, lines in rescue_lines(self.world)
        ]
        if self.locked_out and (refits or rescues):
            how = "the table is locked: for a refit, the GM starts this fight from the console."
            refits, rescues = [Row("Refit", partial(self.tell, how), "r", note="on the GM's console only")], []
        self.menu.rows = [begin, *refits, *rescues, *self.seats.rows(), self.difficulty.row(), *self._rules(), alone]
        self.prompts = [self.menu]

    def _rules(self) -> list[Row]:
        """A switch, where the scenario has added rules to turn off."""

        def switch() -> None:
            choose_extras(self.world, [] if self.world.extras else self.extras)
            self._list()

        if self.world.extras:
            return [Row("Rules", switch, "w", "with added rules", note="switch to rules as written")]
        return [Row("Rules", switch, "w", "as written", note=f"switch on {listed(self.extras)}")] if self.extras else []

    def _submit(self, *lines: str) -> None:
        preparation.prepare(self.world, *lines)
        self._list()

    def _refit(self) -> None:
        def mend(*lines: str) -> None:
            self._submit(*lines)
            if refit_lines(self.world):
                self._refit()
            else:
                self.menu.cursor = 0

        refits = refit_lines(self.world)
        rows = [Row("Everything", partial(mend, *(line for _, lines in refits for line in lines)))]
        rows += [Row(label, partial(mend, *lines)) for label, lines in refits]
        typed = Entry("Which value, and how much?", lambda text: mend(f"set {text}"), preview=lambda text: example)
        example = f"Such as: {refits[0][1][0].removeprefix('set ')}"
        self.prompts.append(Menu("Refit", give_keys([*rows, Row("In part…", lambda: self.prompts.append(typed))])))

    def _play_one(self) -> None:
        people = self.seats.people()

        def keep(chosen: str) -> None:
            self._submit(*(f"seat {each.id} {'a player' if each.id == chosen else 'autopilot'}" for each in people))
            self.menu.cursor = 0

        rows = [Row(each.name, partial(keep, each.id), dice=", ".join(each.stations)) for each in people]
        self.prompts.append(Menu("Whom do you play?", give_keys(rows)))

    def paint_above(self, canvas: Canvas) -> None:
        width, briefing = min(WIDEST, canvas.width), self.world.briefing.strip()
        canvas = canvas.part((canvas.width - width) // 2, width=width)
        if self.refit and (state := condition_lines(self.world)):
            briefing = briefing.removesuffix(preparation.condition(self.world)).strip()
            canvas = self._paint_party(canvas, state)
        if briefing and canvas.height > 2:
            lines = [[(line, "story")] for line in wrap(briefing, width - 4)]
            card = canvas.part(y=max(0, canvas.height - len(lines) - 2))
            card.frame(self.world.title, "story", "briefing").lines(lines)

    def _paint_party(self, canvas: Canvas, state: list[str]) -> Canvas:
        """Just over the menu. The result is the room above it."""
        ink = "bad" if is_badly_hurt(self.world) else "warn" if refit_lines(self.world) else "good"
        lines = wrapped(" ".join(state), canvas.width - 4, f"bold {ink}")
        above, card = canvas.split_down(max(0, canvas.height - len(lines) - 2))
        card.frame("Badly hurt" if is_badly_hurt(self.world) else "How we stand", ink).lines(lines)
        return above
