"""A post of their own, for a doctor, a security chief or anyone else with no bridge station."""

from collections.abc import Sequence

from rules.actions.starship.params import SHIPMATE, skill_check
from rules.base.acts import Act
from rules.base.orders import ADDED, Station
from rules.base.words import counted, find
from rules.knowledge.sight import Sight
from rules.knowledge.view import View
from rules.mechanics.bridge_checks import Check
from rules.mechanics.condition import is_active, level, level_number
from rules.mechanics.ratings import damage_word
from rules.play import staffing
from rules.play.action import Param, action
from rules.play.damage import mend
from rules.play.deeds import did
from rules.play.effects import start_effect
from rules.play.people import tended
from rules.play.rolling import roll_check
from rules.play.ships import set_damage
from rules.play.turn import Turn
from rules.state.effects import NamedEffect
from rules.state.people import BONUSES, KILLED, RANKS, Person
from rules.state.ships import Ship

HELP = 2
BRIEFED_ROUNDS = 5
TEAM_ACTIONS = ("fire", "strike", "dodge", "autofire", "concentrate", "aid")


def _aboard(turn: Turn) -> dict[str, Person]:
    """Those of their side who are on this ship, and on no deck."""
    here = (each for each in turn.world.people.values() if each.aboard == turn.ship.id and not each.deck)
    return {each.id: each for each in here if each.side == turn.actor.side and not each.gone}


def _someone_aboard(turn: Turn, word: str) -> Person:
    return find(word, _aboard(turn), "one aboard called")


def _at_their_best(turn: Turn, deed: str, skills: Sequence[str], attributes: Sequence[str], dc: int) -> Check:
    sheet = turn.actor.bridge
    return skill_check(turn, deed, max(skills, key=sheet.__getitem__), max(attributes, key=sheet.__getitem__), dc)


def _beyond_treatment(turn: Turn, patient: Person) -> str | None:
    if level_number(turn.world, patient.ground) == KILLED:
        return f"{patient.name} is dead"
    return None if patient.ground.wounds or patient.ground.stun else f"{patient.name} is not hurt"


def _patients(turn: Turn) -> list[str]:
    hurt = [each for each in _aboard(turn).values() if not _beyond_treatment(turn, each)]
    return [each.id for each in sorted(hurt, key=lambda each: -level_number(turn.world, each.ground))]


def _treatment_outlook(view: View, turn: Turn, patient: Person) -> str:
    healed = counted(min(patient.ground.wounds, patient.ground.resistance), "wound")
    return f"now {level(turn.world, patient)}; heals {healed}, and more each step"


@action(
    Station.POST,
    "treat",
    "Treat",
    Param("PERSON", "person", _someone_aboard, _patients, ask="Treat whom?"),
    key="t",
    origin=ADDED,
    needs=lambda turn: None if _patients(turn) else "nobody aboard is hurt",
    blocked=_beyond_treatment,
    check=lambda turn, who: skill_check(
        turn, f"treats {who.name}", "medicine", "intelligence", turn.world.tables.post_dc
    ),
    outlook=_treatment_outlook,
)
def treat(turn: Turn, patient: Person) -> None:
    """Medicine + intelligence against DC {t.post_dc}, for someone aboard who is on no deck. Success clears their stun
    and removes as many wounds as their resistance, and as many again for each step. An officer who is fit again
    takes back their station [A]."""
    roll = roll_check(turn)
    if not roll.success:
        return
    sheet = patient.ground
    healed, stun = min(sheet.wounds, sheet.resistance * (1 + roll.steps)), sheet.stun
    sheet.wounds, sheet.stun = sheet.wounds - healed, 0
    tended(turn, patient, healed, stun)
    staffing.reconcile(turn)


def worst_damage(ship: Ship) -> str:
    """The most damaged system, or else the hull, or nothing."""
    system = max(ship.damage, key=ship.damage.__getitem__)
    return system if ship.damage[system] else "hull" if ship.hull < ship.max_hull else ""


def _control_check(turn: Turn) -> Check:
    tables, part = turn.world.tables, worst_damage(turn.ship)
    dc = tables.hull_repair_dc if part == "hull" else tables.repair_dc[turn.ship.damage[part] - 1]
    return _at_their_best(turn, f"leads damage control to the {part}", ("engineering", "physical"), BONUSES, dc)


def _control_outlook(view: View, turn: Turn) -> str:
    part = worst_damage(turn.ship)
    if part == "hull":
        return f"mends {view.tables.hull_repair} hull"
    return f"{part} from {damage_word(turn.ship.damage[part])} to {damage_word(turn.ship.damage[part] - 1)}"


@action(
    Station.POST,
    "damage-control",
    "Lead damage control",
    key="d",
    origin=ADDED,
    needs=lambda turn: None if worst_damage(turn.ship) else "nothing is damaged",
    check=_control_check,
    outlook=_control_outlook,
)
def damage_control(turn: Turn) -> None:
    """The better of engineering and physical + their best bonus, against the DC of a Repair. Success takes one level
    off the most damaged system, or with none mends {t.hull_repair} hull. Steps add nothing [A]."""
    ship, part = turn.ship, worst_damage(turn.ship)
    if not roll_check(turn).success:
        return
    if part == "hull":
        mend(turn, "hull", turn.world.tables.hull_repair, 1)
    else:
        set_damage(turn, ship, part, ship.damage[part] - 1)
        did(turn, Act.REPAIRS, turn.actor, system=part, amount=ship.damage[part], detail=damage_word(ship.damage[part]))


@action(
    Station.POST,
    "assist",
    "Assist",
    SHIPMATE,
    key="a",
    origin=ADDED,
    check=lambda turn, who: _at_their_best(turn, f"assists {who.name}", RANKS, BONUSES, turn.world.tables.post_dc),
    outlook=lambda view, turn, who: f"+{HELP} on their next turn, and +1 each step",
)
def assist(turn: Turn, officer: Person) -> None:
    """Their best rank + their best bonus, against DC {t.post_dc}. Success gives an officer +2 to their checks, and +1
    for each step, until the end of the round of that officer's next turn. Two helpers give no more than one [A]."""
    roll, world = roll_check(turn), turn.world
    if roll.success:
        last_round = world.round + (officer.id not in world.bridge_order.waiting)
        start_effect(
            turn, NamedEffect("assisted", "assisted", HELP + roll.steps, target=officer.id, last_round=last_round)
        )


def _nowhere_to_go(turn: Turn) -> str | None:
    sight, decks = Sight(turn.world, turn.actor.side), turn.world.decks.values()
    boardable = any(sight.sees(deck) or deck.ship in sight.ships for deck in decks)
    return None if boardable else "there is no deck to fight on"


def _team(turn: Turn) -> list[str]:
    return [id for id, each in _aboard(turn).items() if is_active(turn.world, each) and not each.relieves]


@action(
    Station.POST,
    "brief",
    "Prepare a team:",
    Param("PERSON", "person", _someone_aboard, _team, many=True, ask="Who is on the team?"),
    key="p",
    origin=ADDED,
    needs=_nowhere_to_go,
    check=lambda turn, team: _at_their_best(turn, "prepares a team", RANKS, BONUSES, turn.world.tables.post_dc),
    outlook=lambda view, turn, team: f"+1 to fight and +1 armor, for {BRIEFED_ROUNDS} rounds",
)
def brief(turn: Turn, team: Sequence[Person]) -> None:
    """Their best rank + their best bonus, against DC {t.post_dc}. For 5 rounds, those named have +1 armor, and +1 to
    attack, dodge and give first aid on a deck [A]."""
    if roll_check(turn).success:
        last_round = turn.world.round + BRIEFED_ROUNDS - 1
        for each in team:
            effect = NamedEffect("prepared", "prepared", 1, [*TEAM_ACTIONS], armor=1, last_round=last_round)
            effect.target = each.id
            start_effect(turn, effect)
