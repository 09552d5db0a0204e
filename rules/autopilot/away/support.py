"""First aid, and cutting the gravity."""

from rules.actions import menu
from rules.actions.away.combat import aid_test
from rules.actions.away.zero_g import SUIT_SKILLS, sabotage_test
from rules.autopilot.away.appraisal import chance
from rules.autopilot.away.situation import Plan, Situation
from rules.base.orders import Order
from rules.base.words import percent
from rules.knowledge.deck_view import Figure
from rules.mechanics.condition import is_fixed, level_number
from rules.mechanics.geometry import STEPS, distance, within, written
from rules.state.decks import AT_REST, Square
from rules.state.people import INCAPACITATED, KILLED, Ground, Person

REVIVAL = 1.2
LEVEL_MENDED = 0.08
FAIR_HOPE = 0.25  # of first aid, below which it waits until the fight is won
FREE_FALL = 0.12  # what the zero-G penalty takes from someone
HELPLESS = 0.5  # and what floating takes from someone who must walk to fight


def _is_near(now: Situation, square: Square) -> bool:
    """One move might bring them beside it."""
    return distance(now.me.at, square) <= now.scene.speed(now.me) + 1


def _beside(now: Situation, square: Square, worth: float, deed: Order) -> Plan | None:
    """The deed, or first the move that brings them within a metre."""
    if within(now.scene.deck, now.me.at, square):
        return Plan(worth, deed)
    near = now.stands_beside(square, (*STEPS, AT_REST))
    if not near:
        return None
    return Plan(worth, Order("move", (written(max(near, key=lambda each: now.appeal(1, each))),), deed.why))


def _mending(now: Situation, patient: Person) -> float:
    world, sheet = now.scene.view.world, patient.ground
    before = level_number(world, sheet)
    if sheet.aided or before == KILLED:
        return 0
    after = level_number(world, Ground(resistance=sheet.resistance, wounds=max(0, sheet.wounds - sheet.resistance)))
    return 0 if after >= INCAPACITATED else REVIVAL if before >= INCAPACITATED else LEVEL_MENDED * (before - after)


def first_aid(now: Situation) -> Plan | None:
    me, plans = now.me, []
    for figure in now.scene.figures.values():
        patient = figure.sheet
        if not patient or figure.side != me.side or not (figure.wounds or figure.stun):
            continue
        if _is_near(now, figure.at) and (gain := _mending(now, patient)):
            hope = chance(aid_test(menu.preview(now.scene.view, me.id), patient))
            why = f"{percent(hope)} to {'patch up' if figure.active else 'revive'} {figure.name}"
            if hope >= FAIR_HOPE or (hope and not now.enemies):
                plans.append(_beside(now, figure.at, hope * gain, Order("aid", (figure.id,), why)))
    return max(filter(None, plans), key=lambda plan: plan.worth, default=None)


def _our_loss(sheet: Ground) -> float:
    used_to_it = any(sheet.skills.get(skill) for skill in SUIT_SKILLS)
    penalty = 0 if sheet.zero_g_training or not sheet.free_fall else FREE_FALL / 4 if used_to_it else FREE_FALL
    return penalty + HELPLESS / 2 * (not is_fixed(sheet))


def _their_loss(enemy: Figure) -> float:
    """Their boots and training are secret, so this goes by what they hold."""
    gun = enemy.weapon if enemy.weapon and enemy.weapon.ranges else None
    return FREE_FALL + (HELPLESS if not gun else FREE_FALL * gun.kinetic)


def sabotage(now: Situation) -> Plan | None:
    deck, me = now.scene.deck, now.me
    if deck.generator is None or not deck.gravity or not _is_near(now, deck.generator):
        return None
    ours = [me, *(each.sheet for each in now.allies if each.sheet)]
    gain = sum(map(_their_loss, now.enemies)) - sum(_our_loss(each.ground) for each in ours)
    why = "free fall would hurt them more than us"
    if ["sabotage"] in now.errands:
        gain, why = max(gain, 0) + 2, "it is what we came for"
    worth = gain * chance(sabotage_test(menu.preview(now.scene.view, me.id)))
    return _beside(now, deck.generator, worth, Order("sabotage", (), why)) if worth > 0 else None
