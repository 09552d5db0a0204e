"""Concentrating fire on what single shots cannot hurt, and coordinating it first where that pays."""

from collections.abc import Iterator
from itertools import islice

from rules.actions import menu
from rules.actions.away.concentrate import crowding, leadership, leadership_test
from rules.autopilot.away.appraisal import chance, volley_harm
from rules.autopilot.away.attacks import POOR_CHANCE, VOLLEY_CROWDING, is_hard
from rules.autopilot.away.situation import Plan, Situation
from rules.base.orders import Order
from rules.base.words import counted
from rules.knowledge.deck_view import Figure
from rules.mechanics.attacks import band_of
from rules.mechanics.condition import damage_of
from rules.mechanics.geometry import distance
from rules.state.people import Person

MOST_SHOOTERS = 6
NEARBY = 8  # metres
PATIENCE = 3  # rounds, in one of which nobody is waited for
LEAST_HARM = 0.08  # for which it is worth spending several people's turns
# A led volley takes two rounds, but the squad dodges through the first.
LED_ROUNDS = 1.6


def _shooters(now: Situation, target: Figure) -> Iterator[Person]:
    """Allies who are set to kill and well placed, or as well as they can be. Others will get ready in their turns."""
    me, scene = now.me, now.scene
    for ally in scene.volley_shooters(me, target):
        sheet, gun = ally.sheet, ally.weapon
        # A player's turn is not the autopilot's to give away, and a leader's is promised to their squad.
        if not (sheet and gun) or sheet is me or sheet.ground.squad or (me.autopilot and not sheet.autopilot):
            continue
        aimed = chance(scene.shot(sheet, gun, ally.at, target, VOLLEY_CROWDING)) >= POOR_CHANCE
        placed = aimed or not scene.can_walk(sheet) or band_of(gun, distance(ally.at, target.at)) <= 1
        if ally.leader or (placed and damage_of(sheet.ground, gun).mean >= gun.damage.mean):
            yield sheet


def _harm(now: Situation, target: Figure, party: list[Person], penalty: int) -> float:
    shots = []
    for each in party:
        gun = now.scene.weapons(each)[0]
        shots.append((chance(now.scene.shot(each, gun, each.at, target, penalty)), damage_of(each.ground, gun)))
    return volley_harm(shots, target)


def _leader(now: Situation, target: Figure) -> Person:
    """The best of those who have a shot, and whom the same hands play."""
    able = (each.sheet for each in now.scene.volley_shooters(now.me, target) if each.sheet and not each.leader)
    ours = (each for each in able if each.autopilot == now.me.autopilot)
    return max((now.me, *ours), key=lambda each: leadership(each)[1])


def _volleys(now: Situation, target: Figure) -> Iterator[Plan]:
    me, scene = now.me, now.scene
    leads = bool(me.ground.squad)
    others = sorted(islice(_shooters(now, target), 2 * MOST_SHOOTERS), key=lambda each: each.ground.leader != me.id)
    party = [me] * scene.can_shoot(scene.figures[me.id].weapon, me.at, target.at) + others
    leader = _leader(now, target)
    skill = leadership(leader)[1]
    obeyed = chance(leadership_test(menu.preview(scene.view, leader.id))) if skill else 0
    # A pair is a poor volley, so it waits while others are on their way.
    coming = any(distance(each.at, me.at) <= NEARBY and each.sheet not in party for each in scene.squad_for(me))
    least = 3 if coming and not leads and scene.view.round % PATIENCE else 2
    for size in range(least, min(MOST_SHOOTERS, len(party)) + 1):
        shooters = party[:size]
        ids = tuple(each.id for each in shooters)
        harm = _harm(now, target, shooters, crowding(me, shooters))
        if harm >= LEAST_HARM or (leads and harm):
            why = f"single shots cannot hurt {target.name}, but {counted(size, 'shot')} together can"
            yield Plan(harm + leads, Order("concentrate", (target.id, *ids), why), target)
        if obeyed and not leads:
            led = obeyed * _harm(now, target, shooters, max(0, size - skill)) + (1 - obeyed) * harm
            if led >= LEAST_HARM:
                easier = f"a volley at {target.name} would be {min(size, skill)} easier"
                lead = Order("coordinate", tuple(each for each in ids if each != me.id), f"next turn, {easier}")
                wait = Order("dodge", (), f"under {leader.name}, {easier}")
                yield Plan(led / LED_ROUNDS, lead if leader is me else wait, target)


def best(now: Situation, attack: Plan | None) -> Plan | None:
    """A volley at the target of their own best attack, once they are ready for it, or at any for a waiting squad."""
    ready = attack and attack.target and attack.order.name == "dodge"
    if now.me.ground.squad:
        targets = now.targets
    elif attack and attack.target and ready and is_hard(now, attack.target):
        targets = [attack.target]
    else:
        return None
    plan = max(
        (each for target in targets for each in _volleys(now, target)), key=lambda each: each.worth, default=None
    )
    return plan._replace(worth=plan.worth + attack.worth) if plan and attack else plan
