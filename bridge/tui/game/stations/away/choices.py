"""What the acting character can do with the cursor where it is. The first choice is the one that Enter takes."""

from functools import cached_property, partial
from itertools import chain, takewhile
from math import dist

from bridge.tui.game import orders
from bridge.tui.game.session import Session
from bridge.tui.game.stations.away.board import Board
from bridge.tui.kit.prompts import Row, give_keys
from rules.public.decks import (
    COMPASS,
    STEPS,
    Figure,
    by_route,
    direction,
    distance,
    followers,
    leadership,
    route,
    shortest_path,
    within,
    written,
)
from rules.public.game import ACTIONS, actions_at, damage_of, menu, ways
from rules.public.sheets import AT_REST, DO, DOOR, GAP, WALKABLE, Person, Square
from rules.public.words import Station

WAYS = {step: way for way, step in COMPASS.items()}
# As they are listed, after the first choice.
LISTING = (
    "acclimate", "grab", "fire", "autofire", "strike", "aid", "sabotage", "march", "move", "run", "jump", "leap",
    "dodge", "concentrate", "coordinate", "aim", "pin", "setting", "boots", "wield",
)  # fmt: skip
AT_A_TARGET = ("fire", "autofire", "strike", "concentrate")
ONLY_LISTED = ("hand", "drop", "wait", "linger")  # they have no key, and are slow to price in a crowd
TAKEN_KEYS = "einquv" + "".join(each.key for each in actions_at(Station.AWAY))
AT_A_SQUARE = ("march", "move", "run", "leap", "jump")


class Choices:
    def __init__(self, session: Session, board: Board, actor: Person) -> None:
        self.session, self.board, self.actor = session, board, actor
        self._turn = menu.preview(session.view, actor.id)
        self._routes: dict[str, Square] = {}  # where each walk in calm ends, by its label
        self._rows: dict[tuple[str, ...], Row] = {}
        # These work, but get no room on a small screen.
        self.seldom = {"attempt"}
        self.seldom |= {"boots"} if board.deck.gravity else set()
        self.seldom |= set() if leadership(actor)[1] else {"coordinate"}
        self.seldom |= {"dodge", "coordinate"} if session.view.calm else set()

    def _row(self, name: str, *words: str) -> Row:
        if (name, *words) not in self._rows:
            offer = menu.price(self.session.view, self._turn, ACTIONS[name], words)
            self._rows[name, *words] = orders.offer_row(self.session, offer, offer.action.key)
        return self._rows[name, *words]

    @cached_property
    def _anywhere(self) -> dict[str, Row]:
        """Those that have nothing to do with the cursor."""
        actions = menu.actions_for(self.session.view, self.actor.id)
        rest = (each for each in actions if each.name not in (*AT_A_TARGET, *AT_A_SQUARE, *ONLY_LISTED, "pass"))
        rows = {each.name: orders.action_row(self.session, self.actor.id, each, "") for each in rest}
        give_keys([row for name, row in rows.items() if name not in ACTIONS], TAKEN_KEYS)  # those from files
        return rows

    def _volley(self, target: Figure) -> Row:
        """Priced for the likeliest shooters, who can be changed before it is fired."""
        row = self._row("concentrate", target.id, *self.board.scene.volley_party(self.actor, target))
        row.label, row.dice, row.chance = f"Concentrate on {target.name}…", "", None
        row.choose = partial(orders.gather, self.session, ACTIONS["concentrate"], [target.id])
        return row

    def _at_the_target(self) -> dict[str, Row]:
        target = self.board.target
        if target is None:
            return {}
        rows = {name: self._row(name, target.id) for name in AT_A_TARGET if name != "concentrate"}
        return rows | {"concentrate": self._volley(target)}

    def _pick_a_square(self, name: str) -> Row:
        """Its key brings the cursor back to the character, to choose a square from there."""
        opening = self._row(name)
        if not opening.enabled:
            return opening

        def start() -> None:
            self.board.point(self.actor.at)
            self.session.tell(f"choose a square with the arrows, and then press {opening.key.upper()}.")

        return Row(opening.label, start, opening.key, note="choose a square with the cursor", rule=name)

    def _at_the_square(self, every: bool) -> dict[str, Row]:
        square, here = self.board.cursor, self.actor.at
        free = square not in self.board.scene.standing
        names = ("move", "march" if self.session.view.calm else "run", "leap")
        out_of_reach = free and not (every or self.session.view.calm or square in self.board.steps)
        rows = {}
        for name in names:
            if out_of_reach and name != "leap":  # the reason takes a search of the whole deck
                rows[name] = Row(ACTIONS[name].title, None, ACTIONS[name].key, rule=name, enabled=False)
            else:
                rows[name] = self._row(name, written(square)) if free else self._pick_a_square(name)
        way = (WAYS[direction(here, square)],) if square != here else ()
        return rows | {"jump": self._row("jump", *way)}

    def _towards(self, goal: Square) -> Row | None:
        """As far along the route as one move or run goes."""
        here, steps = self.actor.at, self.board.steps
        plans = ((self.board.deck, WALKABLE), (hoped := ways(self.board.deck, locks=True), WALKABLE + GAP))
        routes = (by_route(deck, [goal], [here, *steps], marks) for deck, marks in plans)
        nearest = next(chain.from_iterable(routes), [here])
        if here in nearest:
            return next(filter(None, map(self._door, shortest_path(hoped, here, goal, ())[:1])), None)
        square = min(nearest, key=lambda each: (steps[each], abs(each[0] - goal[0]) + abs(each[1] - goal[1])))
        step = self._row("run" if self.actor.ground.moved else "move", written(square))
        figure = self.board.scene.figure_at(goal)
        way = f"{'beside' if distance(square, goal) <= 1 else 'towards'} {figure.name if figure else written(goal)}"
        return Row(step.label, step.choose, note=", ".join(filter(None, (way, step.note))), rule=step.rule)

    def _walk(self, square: Square) -> Row:
        """In calm. The team comes along, if there is one."""
        return self._row("march" if followers(self.session.view.world, self.actor) else "move", written(square))

    def _stroll(self, goal: Square) -> Row | None:
        """In calm: up to what can be worked there, or else as far towards it as the way is known."""
        board, here = self.board, self.actor.at
        beside = [each for dx, dy in STEPS if within(board.deck, each := (goal[0] + dx, goal[1] + dy), goal)]
        beside = sorted(beside, key=partial(dist, here)) if self._is_worked(goal) else [goal]
        hoped = shortest_path(ways(board.deck, locks=True), here, goal, ())
        known = list(takewhile(lambda each: board.deck.mark(each) in WALKABLE + DOOR, hoped))
        for square in chain(beside, reversed(known)):
            if square not in board.scene.standing and (row := self._walk(square)).enabled:
                self._routes[row.label] = square
                return (
                    row
                    if square == goal
                    else Row(row.label, row.choose, note=f"towards {written(goal)}", rule=row.rule)
                )
        return self._door(hoped[len(known)]) if len(known) < len(hoped) else None

    def route(self, row: Row) -> list[Square]:
        """The steps of a walk in calm."""
        end = self._routes.get(row.label)
        return route(self.session.view.world, self.actor, end) if end else []

    def _is_worked(self, square: Square) -> bool:
        board = self.board
        fixed = square in board.consoles or square in board.things or square == board.deck.generator
        return fixed or board.deck.terrain(square).door == "locked" or square in board.scene.standing

    def _door(self, square: Square) -> Row | None:
        if self.board.deck.terrain(square).door in ("closed", "locked"):
            row = self._row("open", written(square))
            return row if row.enabled else None
        return None

    def _work(self, square: Square, rows: dict[str, Row]) -> Row | None:
        """Whatever can be done to the door, the console or the things there, from where they stand."""
        offered = (each.stunt for each in self.session.view.openings.get(self.actor.id, ()))
        names = [f"{DO} {each.id}" for each in offered if each.at == square]
        names += ["pick"] if square in self.board.things and distance(square, self.actor.at) <= 1 else []
        return next((rows[name] for name in names if name in rows and rows[name].enabled), self._door(square))

    def _is_futile(self, target: Figure) -> bool:
        gun = self.board.eye and self.board.eye.weapon
        return bool(gun and target.soak is not None and damage_of(self.actor.ground, gun).highest <= target.soak)

    def _likeliest(self, rows: dict[str, Row]) -> Row:
        figure, sheet, square = self.board.pointed_at, self.actor.ground, self.board.cursor
        if sheet.leader or (square == self.actor.at and figure and figure.id == self.actor.id):
            idle = "march" if self.session.view.calm else "dodge"
            return rows["grab" if sheet.drift != AT_REST and rows["grab"].enabled else idle]
        calm = self.session.view.calm
        if not (figure and figure.active) and (work := self._work(square, rows)):
            return work
        if figure and figure.active and figure.side != self.actor.side:
            volley = ["concentrate"] * bool(sheet.squad or self._is_futile(figure))
            names = [*volley, "fire", "strike"]
        elif figure and figure.side == self.actor.side and (figure.wounds or figure.stun):
            names = ["aid"]
        elif square == self.board.deck.generator and rows["sabotage"].enabled:
            names = ["sabotage"]
        elif calm and figure and figure.active:
            return self._row("as", figure.id)
        else:
            names = (
                ["run" if sheet.moved else "move"] if square in self.board.steps and not self._is_worked(square) else []
            )
        for name in names:
            if rows[name].enabled:
                return rows[name]
        if walk := self._stroll(square) if calm else self._towards(square):
            return walk
        if figure is None:
            names = [
                name
                for name in ("leap", "jump")[:: -1 if self.board.scene.floats(self.actor) else 1]
                if rows[name].enabled
            ]
        return rows[next(iter(names), "run" if sheet.moved and self.board.deck.gravity else "move")]

    def rows(self, every: bool = False) -> list[Row]:
        """The actions, possible or not. Those that are slow to price, and their reasons, are only among `every`."""
        rows = self._anywhere | self._at_the_target() | self._at_the_square(every)
        for action in menu.actions_for(self.session.view, self.actor.id) if every else ():
            if action.name in ONLY_LISTED:
                rows[action.name] = orders.action_row(self.session, self.actor.id, action, "")
        figure = self.board.pointed_at
        if figure and figure.side == self.actor.side and (figure.wounds or figure.stun):
            rows["aid"] = self._row("aid", figure.id)
        for name in AT_A_TARGET:
            action = ACTIONS[name]
            rows.setdefault(name, Row(action.title, None, action.key, note="no enemy is here", enabled=False))
        first = self._likeliest(rows)
        if not (every or first.enabled or first.note):
            return self.rows(every=True)
        others = sorted(rows, key=lambda name: LISTING.index(name) if name in LISTING else len(LISTING))
        others.sort(key=lambda name: name in ACTIONS)  # a scenario's own are what the table is looking for
        rest = (rows[name] for name in others if rows[name] is not first)
        # The general row for opening a door would repeat the first, and its key would never be reached.
        return [first, *(row for row in rest if every or not row.rule == first.rule == "open")]
