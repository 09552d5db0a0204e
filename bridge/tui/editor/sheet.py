"""The screen of one form, which keeps, checks and saves its draft."""

import asyncio
import atexit
import sys
from collections.abc import Callable
from functools import partial

from textual.timer import Timer

from bridge.tui.editor import bringing, drawing, previews
from bridge.tui.editor.drafts import NOUNS, PLAYABLE, Draft, Findings
from bridge.tui.editor.form import Form
from bridge.tui.editor.layout import Cell
from bridge.tui.editor.outlook import Outlook
from bridge.tui.editor.scenes import scene_at
from bridge.tui.editor.screen import ERROR, HEADING, SHORT, Dialog, EditingScreen
from bridge.tui.editor.tree import Data
from bridge.tui.kit.appearance import palette_of
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.keys import Key, Shortcut, obey
from bridge.tui.kit.text import Line, Link, sentence, wrapped
from rules.public.sheets import Ship
from rules.public.simulation import fights_of, one_fight
from rules.public.words import Refused, counted, printable
from scenarios.format.problems import ScenarioError
from scenarios.library.catalog import Kind
from scenarios.loading import Scenario

type TryOut = Callable[[Kind, str], SheetScreen]  # the screen on which a ship or a crew gets a fight

SETTLE = 0.06  # seconds after a change, so that its key is drawn before the checks begin
KEEP_EVERY = 0.25  # seconds, while text is being typed


class SheetScreen(EditingScreen[Scenario | None]):
    def __init__(self, draft: Draft, buttons: tuple[Cell, ...] = (), try_out: TryOut | None = None) -> None:
        super().__init__()
        self.try_out = try_out
        self.draft, self.form = draft, Form(draft, buttons)
        self.page = drawing.PageDrawing(self.form)
        self.outlook = Outlook(self._repaint) if draft.kind == "scenarios" else None
        self.checked: Data | None = None
        self.saved_as = self._toml = ""
        self._ships: list[Ship] = []
        self._library: list[Ship] = []
        self._kept: Data = draft.saved
        self._unkept = ""  # why the draft could not be written
        self._keeping: Timer | None = None
        self._checking = False
        self._left = False
        self._findings, self._scene = Findings([]), scene_at(())
        self._was_wide = self.wide

    def paint_body(self, canvas: Canvas) -> None:
        form, outlook = self.form, self.outlook
        if self.wide:
            page, side = canvas.split_across(max(80, canvas.width * 13 // 20))
            advice, side = side.split_down(9)
            forecast, side = side.split_down(8 * bool(outlook))
            self._paint_file(side)
            page = self._paint_preview(page)
        else:
            page, side = canvas.split_down(canvas.height - (8 if outlook and canvas.height >= SHORT else 4))
            advice, forecast = side.split_down(4)
        title = " › ".join(printable(str(step)) for step in form.page) or NOUNS[self.draft.kind]
        self.page.paint(page.frame(sentence(title), "shields"))
        if self.page.more:
            page.put(1, page.height - 1, f" {self.page.more} more ", "dim")
        advice = advice.frame("Help")
        advice.lines(wrapped(self._unkept, advice.width, ERROR) + drawing.help_lines(form, advice.width))
        if outlook and forecast.height:
            forecast = forecast.frame("Forecast", note=outlook.subtitle)
            forecast.lines(outlook.lines(forecast.width, forecast.height))

    def _paint_preview(self, canvas: Canvas) -> Canvas:
        """Below the form, where that leaves it room for its rows and a list of options. The result is what is left."""
        room = canvas.height - len(self.form.rows) - 2 - drawing.MOST_OPTIONS // 2
        if room < 5:
            return canvas
        depth = palette_of(self.app).depth
        title, lines = previews.preview(self.form, self._ships, self._library, canvas.width - 4, room - 2, depth)
        canvas, below = canvas.split_down(canvas.height - min(room, len(lines) + 2) * bool(lines))
        if lines:
            below.frame(title).lines(lines)
        return canvas

    def _paint_file(self, canvas: Canvas) -> None:
        form, path = self.form, self.draft.path
        if canvas.height < 3:
            return
        if problems := form.problems:
            canvas = canvas.frame("Problems", "bad")
            canvas.lines(drawing.problem_lines(form, canvas.width, lambda index: form.reveal(problems[index].where)))
        else:
            canvas = canvas.frame("The file", note=printable(path.name) if path else "")
            canvas.lines(drawing.toml_lines(self._toml, canvas.width, canvas.height))

    def on_mount(self) -> None:
        if self.outlook:
            self.call_after_refresh(self.run_worker, self.outlook.run)

    def heading(self) -> tuple[Line, Line]:
        left = [(NOUNS[self.draft.kind].upper(), HEADING), (f"  {self.draft.name}", "bold")]
        draft = self.draft
        if draft.changed:
            return left, [*self.faults(), Link(" ● not saved", "warn", self.save)]
        state = "new" if not draft.text else "saved" if draft.path else "saving makes your own copy"
        return left, [*self.faults(), (f" {state}", "dim")]

    def faults(self) -> Line:
        count = len(self.form.problems)
        return [Link(f" ! {counted(count, 'problem')} ", ERROR, self.form.next_problem)] if count else []

    def _commands(self) -> list[Shortcut]:
        """While a cell is typed in, the plain keys are text, and the hints are about the typing."""
        form = self.form
        keys = [
            Shortcut(
                "! ctrl+e",
                partial(self._after_typing, self._next_problem),
                "problem" if form.problems else "",
                "Next problem",
            ),
            Shortcut("ctrl+s", partial(self._after_typing, self.save), "save", "Save"),
            Shortcut(
                "ctrl+r", partial(self._after_typing, self.play), "play" if self.draft.kind in PLAYABLE else "", "Play"
            ),
            Shortcut("/ ctrl+p", partial(self._after_typing, self.show_commands), "more"),
        ]
        if self.draft.kind in ("crews", "people") or form.page[:1] == ("people",):
            suggest = partial(self._after_typing, partial(bringing.suggest_ground_sheets, form))
            keys.append(Shortcut("ctrl+g", suggest, "ground sheet", "Suggest ground sheets from the bridge sheets"))
        if form.typing:
            keys = [Shortcut(each.keys.split()[-1], each.act, help=each.help) for each in keys]
        return [
            *keys,
            Shortcut("escape", lambda: None if form.back() else self.leave(), "cancel" if form.typing else "back"),
        ]

    def shortcuts(self) -> list[Shortcut]:
        return [*self.form.shortcuts(), *self._commands()]

    def _after_typing(self, act: Callable[[], object]) -> None:
        self.form.commit()
        act()

    def press(self, key: Key) -> None:
        if remarks := bringing.paste(self.form, key.pasted):
            self.report(remarks)
        elif not obey(self._commands(), key):
            self.form.press(key)

    def tell(self, text: str, ink: str = "") -> None:
        self.form.notice, self.message = text, ("", "")

    def report(self, text: str) -> None:
        """At the foot, which has more room than the help."""
        super().tell(text)

    def redraw(self) -> None:
        if not self._left:
            self._follow()
        super().redraw()

    def _repaint(self) -> None:
        if self.in_front:
            super().redraw()

    def _follow(self) -> None:
        """Do whatever a key or a click has left to be done."""
        if self.form.typing:
            self._keeping = self._keeping or self.set_timer(KEEP_EVERY, self._keep_typed)
        else:
            self.keep()
        if self.checked is not self.draft.data and not self._checking:
            self._checking = True
            self.run_worker(self._check())
        if self._scene != scene_at(self.form.page) and self._findings.world:
            self._ask_for_a_forecast()
        if cell := self.form.wanted:
            self.form.wanted = None
            self.open_cell(cell)

    def _keep_typed(self) -> None:
        self._keeping = None
        self.keep()

    def keep(self) -> None:
        if (data := self.form.latest) is self._kept or self._left:
            return
        self._kept = data
        try:
            self.draft.keep(data)
            self._unkept = ""
        except OSError as error:
            self._unkept = f"Your changes are not on disk: {error.strerror}."

    async def _check(self) -> None:
        while self.checked is not self.draft.data:
            await asyncio.sleep(SETTLE)
            data = self.draft.data
            findings = await asyncio.to_thread(self.draft.examine, data)
            if data is self.draft.data:
                self._found(data, findings)
                if self.wide and not findings.problems:
                    self._toml = await asyncio.to_thread(self.draft.toml, data)
                    if self._ships and not self._library:
                        self._library = await asyncio.to_thread(previews.classes)
                    self._repaint()
        self._checking = False

    def on_resize(self) -> None:
        if self.wide != self._was_wide:
            self._was_wide, self.checked = self.wide, None  # only a wide screen shows the file
            self.redraw()

    def _found(self, data: Data, findings: Findings) -> None:
        self.checked = data
        if findings.world:
            self._ships = list(findings.world.ships.values())
        self.form.show(findings.problems)
        self._findings = findings
        self._ask_for_a_forecast()
        self._repaint()

    def _ask_for_a_forecast(self) -> None:
        """Of an episode, for the fight whose page is open. Elsewhere it says which scenes are not joined up."""
        _, world, advice = self._findings
        self._scene = scene_at(self.form.page)
        if not self.outlook:
            return
        if not (world and world.episode):
            self.outlook.ask(world)
        elif self._scene and self._scene[1] in fights_of(world):
            try:
                self.outlook.ask(one_fight(world, str(self._scene[1])))
            except Refused as reason:
                self.outlook.ask(None, str(reason))
        else:
            loose = " ".join(f"{each.where[1]}: {each.message}" for each in advice)
            self.outlook.ask(None, loose or "Every scene can be reached and left. Open a fight for its forecast.")

    def _check_now(self) -> None:
        """Afresh, since the library may have changed too."""
        self._found(self.draft.data, self.draft.examine(self.draft.data))

    def _next_problem(self) -> None:
        self._check_now()
        self.form.next_problem()

    def open_cell(self, cell: Cell) -> None:
        def closed(_: object) -> None:
            self.form.lay_out()
            self.redraw()

        if cell.shape.form == "prose":
            from bridge.tui.editor.prose import ProseScreen

            self.app.push_screen(ProseScreen(self.draft, cell, self.keep), closed)
            return
        if cell.shape.form == "picture":
            from bridge.tui.editor.pictures import PictureScreen

            self.app.push_screen(PictureScreen(self.draft, cell, self.keep), closed)
            return
        from bridge.tui.editor.maps import map_screen

        if screen := map_screen(self.draft, cell, self.keep):
            self.app.push_screen(screen, closed)
        else:
            self.form.start_typing()

    @property
    def assurance(self) -> str:
        return " Your work is kept as a draft." if self.draft.changed and not self._unkept else ""

    def sound(self, verb: str) -> bool:
        self._check_now()
        own = [problem for problem in self.form.problems if not problem.file]
        if own:
            self.form.reveal(own[0].where)
            self.form.notice = f"Mend this before you {verb}." + self.assurance
            if self.form.cell not in self.form.errors:
                self.form.notice += f" {own[0]}"
        return not own

    def save(self) -> bool:
        if not self.sound("save"):
            return False
        suggested = bringing.complete_new_crew(self.draft)
        try:
            self.form.notice = self.saved_as = self.draft.save() + suggested
        except (OSError, ScenarioError) as error:
            reason = f"{error.strerror}." if isinstance(error, OSError) else error.problems[0]
            self.form.notice = f"Not saved: {reason}{self.assurance}"
            return False
        self._kept, self._unkept = self.draft.data, ""
        self.form.lay_out()
        return True

    def play(self) -> None:
        draft = self.draft
        if draft.kind not in PLAYABLE:
            return
        unsaved = draft.changed or not (draft.path or draft.kind == "scenarios")
        if unsaved and not self.save():
            return
        if draft.kind == "scenarios":
            self.start()
        elif draft.path and self.try_out:
            self.app.push_screen(self.try_out(draft.kind, draft.path.stem), self.hand_on)

    def start(self) -> None:
        if self.sound("play"):
            try:
                self.dismiss(self.draft.scenario())
            except ScenarioError as error:
                self.form.notice = error.problems[0]

    def leave(self) -> None:
        if not self.draft.changed:
            self.dismiss(None)
            return
        self._check_now()
        sound = all(problem.file for problem in self.form.problems)
        text = "It has changes that are not saved." + " It cannot be saved until its problems are mended." * (not sound)
        answers = {"s": "Save"} if sound else {}
        answers |= {} if self._unkept else {"k": "Keep it as a draft, to finish later"}
        answers |= {"e": "Go on editing", "d": "Discard the changes"}
        self.app.push_screen(Dialog(self.draft.name or "Leave", text, answers), self._answered)

    def _answered(self, answer: str | None) -> None:
        if answer == "d":
            self._left = True
            self.draft.forget()
        if answer in ("d", "k") or (answer == "s" and self.save()):
            self.dismiss(None)

    def on_unmount(self) -> None:
        if self._unkept:
            self._kept = {}  # to try once more
        self.keep()
        if self._unkept and not self._left and self.form.latest != self.draft.saved:
            text = self.draft.toml(self.form.latest)
            atexit.register(
                partial(print, f"# This could not be saved. Copy it to a file.\n{text}", file=sys.__stderr__)
            )
        self._left = True
