"""Choosing who joins a volley, or waits for one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from bridge.tui.game import orders
from bridge.tui.game.session import Session
from bridge.tui.game.stations.away.board import Board
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.prompts import Checklist, Row, give_keys
from rules.public.decks import USUAL_VOLLEY, Figure, crowding
from rules.public.game import ACTIONS, Action, damage_of, menu
from rules.public.sheets import Person

COLUMN = 38


@dataclass
class Squad(Checklist):
    """The outlook of those who are ticked stands above the list."""

    def rows_for(self, width: int) -> int:
        return super().rows_for(width) + 1

    @property
    def detail(self) -> str:
        return self.current.detail if self.current else ""

    def draw(self, canvas: Canvas, ink: str) -> None:
        outlook = self.preview(self.ticked) if self.preview else ""
        canvas.button(0, 0, lambda: self.done(self.ticked), ("Enter", f"bold {ink}"), ": ", (outlook, "bold"))
        super().draw(canvas.part(y=1), ink)


def _squad(session: Session, action: Action, words: Sequence[str], people: list[Figure], ticked: list[str]) -> Squad:
    @cache
    def outlook(*chosen: str) -> str:
        offer = menu.price(session.view, menu.preview(session.view, session.up), action, (*words, *chosen))
        odds = offer.outlook if action.name == "concentrate" else orders.odds_line(offer).split(" · ")[0]
        return offer.obstacle or (odds if action.name == "concentrate" else f"{odds} that {offer.outlook}")

    return Squad(
        action.title, give_keys([Row(each.name, rule=action.name) for each in people]), column_width=COLUMN,
        words=[each.id for each in people], ticked=ticked, preview=lambda chosen: outlook(*chosen) if chosen else "",
        done=lambda chosen: orders.gather(session, action, [*words, *chosen]),
    )  # fmt: skip


def volley_prompt(session: Session, board: Board, leader: Person, target: Figure) -> Squad:
    scene = board.scene
    people = scene.volley_shooters(leader, target)
    party = [each for each in scene.volley_party(leader, target) if any(each == able.id for able in people)]
    squad = _squad(session, ACTIONS["concentrate"], [target.id], people, party)
    squad.title, outlook = f"Concentrate on {target.name}", squad.preview

    def with_each_shot(chosen: list[str]) -> str:
        """Everyone's own chance changes with the number of shooters."""
        penalty = crowding(leader, [each.sheet for each in people if each.sheet and each.id in chosen])
        for row, each in zip(squad.rows, people, strict=True):
            if each.sheet and each.weapon:
                price = scene.shot(each.sheet, each.weapon, each.at, target, penalty).price(session.view.modifier)
                row.chance = price.chance if each.id in chosen else None
                row.note = str(damage_of(each.sheet.ground, each.weapon))
                dice, difficulty = (text.partition(" against ") for text in (price.dice, price.working))
                row.detail = f"{each.name}: {dice[0]} against {difficulty[2]}"
        return outlook(chosen) if outlook else ""

    squad.preview = with_each_shot
    return squad


def coordination_prompt(session: Session, board: Board, leader: Person) -> Squad:
    """Those who have a shot at the target are ticked, since nobody who waits can move to get one."""
    people = board.scene.squad_for(leader)
    target = board.target
    able = [each.id for each in people if target and board.scene.can_shoot(each.weapon, each.at, target.at)]
    squad = _squad(session, ACTIONS["coordinate"], [], people, able[: USUAL_VOLLEY - 1])
    squad.title, squad.note = "Who waits for the word?", "they can only dodge or pass"
    for row, each in zip(squad.rows, people, strict=True):
        if each.sheet and each.weapon:
            row.note = str(damage_of(each.sheet.ground, each.weapon)) + ", no shot" * bool(
                target and each.id not in able
            )
    return squad
