"""How the players' seats spend one fight: on what action, waiting, or down."""

from collections.abc import Iterable

from rules.actions.commands import Move
from rules.engine import driver
from rules.mechanics.condition import fate, level_number
from rules.play.turn import Turn
from rules.simulation.tally import Tally
from rules.state.people import INCAPACITATED, Person
from rules.state.ships import Status
from rules.state.world import World

VOLLEY = "volley"  # a turn that was given up to shoot in another's volley


def is_out(world: World, person: Person) -> bool:
    """Those whose ship has got away are not, and nor are boarders whose prize has struck."""
    if person.gone or level_number(world, person.ground) >= INCAPACITATED:
        return True
    lost = fate(world, person)
    return lost == Status.DESTROYED or (lost == Status.SURRENDERED and world.ships[person.aboard].side == person.side)


class Attendance:
    def __init__(self, world: World, seats: Iterable[str]) -> None:
        self.world = world
        self.decisions = 0  # the turns that the seats took for themselves
        self._turns = dict.fromkeys(seats, 0)
        self._spent: list[tuple[str, str, bool]] = []
        self._missed: list[tuple[str, bool]] = []
        self._round = world.round
        self._yet_to_act = set(self._turns)
        self._began_down = self._out(self._turns)
        self._fired: set[str] = set()  # in a volley, which costs them their next turn
        self._newcomers = set(self._turns) - self._began_down  # they are in the fight, and have had no second turn
        self._out_early: set[str] = set()
        self._stood = (-1, (0, 0))  # the place of the turn under way, and the square on which it began

    def _out(self, seats: Iterable[str]) -> set[str]:
        return {seat for seat in seats if is_out(self.world, self.world.people[seat])}

    def play(self, turn: Turn, move: Move) -> None:
        world, person, order = self.world, turn.actor, move.order
        seat, turns = person.relieves or person.id, world.turns
        if self._stood[0] != world.place:
            self._stood = world.place, person.at
        moved, hits = person.at != self._stood[1], len(turn.events)
        driver.play(turn, move)
        if seat in self._turns and not move.action.free and turns != world.turns:  # or handed over by Urgent Command
            self.decisions += 1
            idle = order.idle or order.name == "dodge"  # the autopilot dodges only for want of anything better
            if idle and moved:
                self._spend(seat, "move", False)
            else:
                self._spend(seat, f"chair {order.name}" if order.chair else order.name, idle)
        if order.name == "concentrate":
            self._fired.update(each.id for each in move.values[1] if each is not person)
        if self._newcomers and (len(turn.events) > hits or person.deck or world.winner):
            fallen = self._out(self._newcomers)
            self._out_early |= fallen
            self._newcomers -= fallen
        while self._round < world.round:
            self._end_round()

    def _spend(self, seat: str, action: str, idle: bool) -> None:
        self._spent.append((seat, action, idle))
        self._yet_to_act.discard(seat)
        self._fired.discard(seat)
        self._turns[seat] += 1
        if self._turns[seat] > 1:
            self._newcomers.discard(seat)

    def _end_round(self) -> None:
        down = self._out(self._turns) if self.world.decks or self._yet_to_act else set()
        for seat in tuple(self._yet_to_act):
            if seat in self._fired and not self.world.people[seat].ground.loses_turn:
                self._spend(seat, VOLLEY, False)
            else:
                self._missed.append((seat, seat in down or seat in self._began_down))
        self._round += 1
        self._yet_to_act, self._began_down = set(self._turns), down

    def add_to(self, tally: Tally) -> None:
        """The last round is cut short, so it is missed only by those who were down as it began."""
        tally.turns.update(self._spent)
        tally.missed.update([*self._missed, *((seat, True) for seat in self._yet_to_act & self._began_down)])
        tally.out_early.update(self._out_early)
        tally.totals["out early"] += bool(self._out_early)
