"""The console's panes, what is picked in them, and the keys and clicks that pick."""

from functools import partial

from bridge.tui.game import questions
from bridge.tui.game.console import outline, scenes
from bridge.tui.game.console.bar import COLUMN, Bar
from bridge.tui.game.console.deck_map import SquarePrompt, chart_of, draw_map
from bridge.tui.game.console.outline import THE_GAME, Kind, Section, Thing
from bridge.tui.game.console.panes import Pane
from bridge.tui.game.console.sheets import sheet
from bridge.tui.game.console.verbs import Verbs
from bridge.tui.game.panels.plot import draw_plot
from bridge.tui.game.session import Session
from bridge.tui.game.stations.away.chart import Chart
from bridge.tui.game.stations.talk import continue_rows
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.keys import Shortcut, family
from bridge.tui.kit.prompts import Menu, Row
from bridge.tui.kit.text import Line
from rules.public.decks import written
from rules.public.sheets import Square
from rules.public.words import PLAYERS

THREE_COLUMNS = (120, 18)  # the least room for them
ANY_WIDTH = 40


class Overview:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._picked = THE_GAME
        self._deck = ""  # the one whose map was asked for
        self._corners: dict[str, Square | None] = {}
        self._cast = Pane("The fight", "Nobody is in it.", self.pick)
        self._story = Pane("The story", "No objectives, events or notes yet. J keeps a note.", self.pick)

    # Picking

    def _sections(self, story: bool, width: int = ANY_WIDTH, brief: bool = True) -> list[Section]:
        view = self.session.view

        def make() -> list[Section]:
            if not story:
                return list(outline.cast(view, width))
            return [
                *outline.story(view, width, brief),
                scenes.section(view.world, self.session.game.scenes, width, brief),
            ]

        return self.session.memo(("outline", story, width, brief), make)

    def _groups(self) -> list[list[Thing]]:
        sections = (*self._sections(story=False), *self._sections(story=True))
        return [[THE_GAME], *([item.thing for item in items] for _, items in sections if items)]

    @property
    def picked(self) -> Thing:
        if self._picked != THE_GAME and not any(self._picked in group for group in self._groups()):
            self._picked = THE_GAME
        return self._picked

    def pick(self, thing: Thing) -> None:
        self._picked = thing
        if thing.kind is Kind.DECK:
            self._deck = thing.id
        elif thing.kind is Kind.PERSON and (deck := self.session.view.world.people[thing.id].deck):
            self._deck = self._deck and deck
        else:
            self._deck = ""
        self.session.rebuild_prompt()

    def _step(self, by: int) -> None:
        things = [thing for group in self._groups() for thing in group]
        self.pick(things[(things.index(self.picked) + by) % len(things)])

    def _next_group(self, by: int) -> None:
        groups = self._groups()
        now = next(index for index, group in enumerate(groups) if self.picked in group)
        self.pick(groups[(now + by) % len(groups)][0])

    def _next_deck(self, by: int) -> None:
        """Past the last, the map is put away."""
        decks = ["", *self.session.view.world.decks]
        deck = decks[(decks.index(self._deck if self._deck in decks else "") + by) % len(decks)]
        self.pick(Thing(Kind.DECK, deck) if deck else THE_GAME)

    def _square_clicked(self, chart: Chart, square: Square) -> None:
        """Someone there is picked. An empty square takes whoever is picked, or else offers what can be done to it."""
        session, scene, picked = self.session, chart.board.scene, self.picked
        self._deck = scene.deck.id
        if figure := scene.figure_at(square):
            thing = Thing(Kind.PERSON, figure.id)
            self.pick(Thing(Kind.DECK, scene.deck.id) if thing == picked else thing)
        elif picked.kind is Kind.PERSON:
            session.submit(f"place {picked.id} {scene.deck.id} {written(square)}")
        else:
            chart.board.point(square)
            session.rebuild_prompt()
            title = f"{scene.deck.name}, {written(square)}: {scene.deck.terrain(square).title.lower()}"
            session.ask(Menu(title, Verbs(session).for_a_square(scene.deck, written(square)), column_width=COLUMN))

    # Asking

    def _turn_rows(self) -> list[Row]:
        """For a turn that is the GM's to play, or a fight that is over."""
        session = self.session
        if session.view.world.in_talk and not session.question:
            return [Row("The choices", partial(session.show_tab, "talk"))]
        if session.view.winner and not session.question:
            return [*continue_rows(session), Row("The debrief", partial(session.show_tab, "debrief"))]
        if not session.up:
            return []
        person = session.view.character(session.up)
        rows = []
        if person.autopilot and not session.question and (advice := questions.advice_row(session)):
            detail = f"{person.name} would: {advice.label}. {advice.detail}"
            rows.append(Row("Accept the move", partial(session.submit, "accept"), detail=detail))
        if person.side != PLAYERS or person.autopilot:
            detail = f"{session.view.billing(person.id)} is waiting for you"
            rows.append(Row("Play their turn", session.take_the_turn, detail=detail))
        return rows

    def bar(self) -> Bar:
        session, verbs, picked = self.session, Verbs(self.session), self.picked
        rows, title = verbs.of(picked), "Rulings" if picked == THE_GAME else self._sheet(ANY_WIDTH)[0]
        turn = session.memo("turn rows", self._turn_rows) if picked == THE_GAME else []
        waiting = "a question is open, so most take effect after it" if session.question else ""
        note = (turn[0].detail if turn else "") or waiting or outline.dice_in_waiting(session.view.world)
        rows = [*turn, *rows]
        more = partial(session.ask, Menu(title, rows, column_width=COLUMN, note=waiting))
        return Bar(title, rows, [] if picked == THE_GAME else verbs.for_the_game(), more=more, note=note)

    def shortcuts(self) -> list[Shortcut]:
        session, bar = self.session, self.session.prompt
        if not isinstance(bar, Bar):  # a guess at a row's key must not take back the table's last move
            return [Shortcut("u", partial(session.tell, "to undo, first leave this question with Esc."))]
        turn = session.memo("turn rows", self._turn_rows)
        first = turn[0] if turn and self.picked == THE_GAME else None
        unpick = partial(self.pick, THE_GAME)
        leave = Shortcut("escape", self._leave, "put the secrets away")
        return [
            *([Shortcut("enter", first.choose, first.label.lower())] if first and first.choose else []),
            *([Shortcut("space", turn[-1].choose)] if turn and turn[-1].choose else []),
            *family({"down wheel-down": 1, "up wheel-up": -1}, self._step, "↑↓", "pick"),
            *family({"tab": 1, "shift+tab": -1}, self._next_group, hint="next group"),
            Shortcut("right enter", bar.more, "menu"),
            *([] if session.console else [leave]),
            Shortcut("escape left" if session.console else "left", unpick, "" if self.picked == THE_GAME else "unpick"),
            *family({"]": 1, "[": -1}, self._next_deck, hint="map" if session.view.world.decks else ""),
        ]

    def _leave(self) -> None:
        self.pick(THE_GAME)
        self.session.close_secrets()

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        prompt = self.session.prompt
        if isinstance(prompt, SquarePrompt):
            draw_map(canvas, prompt.chart, prompt.choose, "")
        elif canvas.width >= THREE_COLUMNS[0] and canvas.height >= THREE_COLUMNS[1]:
            self._draw_three_columns(canvas)
        else:
            self._draw_two_columns(canvas)

    def _draw_three_columns(self, canvas: Canvas) -> None:
        cast, rest = canvas.split_across(max(38, canvas.width * 32 // 100))
        middle, story = rest.split_across(rest.width - canvas.width * 28 // 100)
        self._draw_list(cast, story=False, airy=True)
        self._draw_list(story, story=True, airy=True)
        if self.picked.kind is Kind.SCENE:
            self._draw_sheet(middle)
            return
        # The order needs few rows, and so leaves room for both the ships and a deck.
        rows = len(self._sheet(middle.width)[2]) + 2 if self.picked == THE_GAME else middle.height * 2 // 5
        charts, below = middle.split_down(middle.height - min(rows, middle.height * 2 // 5))
        session, deck = self.session, self._deck_shown(roomy=True)
        if session.ship and not (deck and self.picked != THE_GAME and self.picked.kind in (Kind.DECK, Kind.PERSON)):
            plot, charts = charts.split_down(charts.height * 45 // 100 if deck else charts.height)
            inside = plot.frame("Ranges", note=f"from {session.ship.name}")
            draw_plot(inside, session, session.ship, lambda id: self.pick(Thing(Kind.SHIP, id)))
        if deck:
            self._draw_map(charts, deck)
        self._draw_sheet(below if deck or session.ship else middle)

    def _draw_two_columns(self, canvas: Canvas) -> None:
        """A sheet takes the place of the list that it was not picked from."""
        left, right = canvas.split_across(min(canvas.width * 48 // 100, 46))
        in_story, airy = self.picked.kind not in (Kind.GAME, Kind.SHIP, Kind.DECK, Kind.PERSON), canvas.height > 16
        self._draw_sheet(left) if in_story else self._draw_list(left, story=False, airy=airy)
        if deck := self._deck_shown(roomy=False):
            self._draw_map(right, deck)
        elif in_story or self.picked == THE_GAME:
            self._draw_list(right, story=True, airy=airy)
        else:
            self._draw_sheet(right)

    def _deck_shown(self, roomy: bool) -> str:
        """With room, a map shows unasked: that of whoever is picked or up, the players', or else the first."""
        world, picked = self.session.view.world, self.picked
        wanted = [self._deck]
        if roomy and picked.kind is not Kind.SHIP:
            people = (world.people.get(each) for each in (picked.id if picked.kind is Kind.PERSON else "", world.actor))
            wanted += [each.deck for each in people if each]
            wanted += [each.deck for each in world.people.values() if each.side == PLAYERS]
            wanted += world.decks if picked == THE_GAME or not self.session.ship else []
        return next((each for each in wanted if each in world.decks), "")

    def _draw_list(self, canvas: Canvas, story: bool, airy: bool) -> None:
        sections = self._sections(story, canvas.width - 4, brief=not airy)
        if story and airy and sum(len(item.lines) for _, items in sections for item in items) > canvas.height - 6:
            sections = self._sections(story, canvas.width - 4, brief=True)
        (self._story if story else self._cast).draw(canvas, sections, self.picked, airy)

    def _sheet(self, width: int) -> tuple[str, str, list[Line]]:
        session, picked = self.session, self.picked
        if picked.kind is Kind.SCENE:
            return scenes.sheet(session.view.world, session.game.scenes, picked.id, width - 4)
        return session.memo(("sheet", picked, width), partial(sheet, session.view, picked, width - 4))

    def _draw_sheet(self, canvas: Canvas) -> None:
        title, note, lines = self._sheet(canvas.width)
        canvas.frame(title, "faint" if self.picked == THE_GAME else "gm", note).lines(lines)

    def _draw_map(self, canvas: Canvas, deck: str) -> None:
        session, picked = self.session, self.picked
        chart = session.memo(("map", deck), partial(chart_of, session.view, deck, self._corners.get(deck)))
        hint = "click someone, or a square"
        if picked.kind is Kind.PERSON:
            person = session.view.world.people[picked.id]
            hint = f"a click puts {person.name} there"
            chart.board.point(person.at if person.deck == deck else chart.board.cursor)
        draw_map(canvas, chart, partial(self._square_clicked, chart), hint)
        self._corners[deck] = chart.corner
