"""Concentrated fire, with and without a leader."""

from collections.abc import Sequence
from fractions import Fraction

from rules.actions.away.combat import kick
from rules.actions.away.params import SHOOTERS, TARGET, held, moderate_test
from rules.base import odds
from rules.base.acts import Act
from rules.base.events import Audience
from rules.base.orders import Station
from rules.base.words import listed, percent
from rules.knowledge.sight import Sight
from rules.knowledge.view import View
from rules.mechanics.attacks import cannot_fire, gun_of, shot_test
from rules.mechanics.condition import active_on, damage_of, is_active, on_stun
from rules.mechanics.ground_checks import PoolTest, best_skill
from rules.play.action import action
from rules.play.deeds import did
from rules.play.hiding import give_away
from rules.play.people import release_squad, throw_apart, wound
from rules.play.rolling import roll_check
from rules.play.turn import Turn
from rules.state.people import Person
from rules.state.world import World

LEADERSHIP = {"command": "presence", "planetary_tactics": "intellect"}


def _cannot_be_named(turn: Turn, people: Sequence[Person]) -> str | None:
    actor = turn.actor
    if len({each.id for each in people}) < len(people):
        return "name each shooter once"
    for each in people:
        if each.side != actor.side or not is_active(turn.world, each):
            return f"{each.name} is not an active ally"
        if each.ground.leader not in ("", actor.id):
            return f"{each.name} is waiting for {turn.world.people[each.ground.leader].name}'s word"
    return None


def _all_led(leader: Person, shooters: Sequence[Person]) -> bool:
    return all(each is leader or each.id in leader.ground.squad for each in shooters)


def _cannot_concentrate(turn: Turn, target: Person, shooters: Sequence[Person]) -> str | None:
    actor = turn.actor
    if len(shooters) < 2:
        return "it takes two or more shooters"
    if all(each is not actor for each in shooters) and not _all_led(actor, shooters):
        return f"{actor.name} must be among the shooters"
    for each in shooters:
        if each is target:
            return f"{target.name} cannot be their own target"
        if each.ground.loses_turn:
            return f"{each.name} has already given up their next turn"
        if obstacle := cannot_fire(turn.world, each, target):
            return obstacle
    return _cannot_be_named(turn, shooters)


def crowding(leader: Person, shooters: Sequence[Person]) -> int:
    """+1 for every shooter, less the skill of a leader who has coordinated them all."""
    return max(0, len(shooters) - (leader.ground.squad_bonus if _all_led(leader, shooters) else 0))


def volley_test(world: World, shooter: Person, target: Person, penalty: int) -> PoolTest:
    return shot_test(world, shooter, target, "joins the volley at", penalty, "concentrate")


def pierce_chance(world: World, target: Person, shooters: Sequence[Person], penalty: int, soak: int) -> Fraction:
    """The chance that this volley gets through. The GM's modifier falls on its first shot."""
    shots = [
        (
            volley_test(world, each, target, penalty).chance(world.modifier if index == 0 else 0),
            damage_of(each.ground, gun_of(world, each)),
        )
        for index, each in enumerate(shooters)
    ]
    return odds.pierce_chance(shots, soak)


def leadership(person: Person) -> tuple[str, int]:
    skill = best_skill(person, *LEADERSHIP)
    return skill, person.ground.skills.get(skill, 0)


def _volley_outlook(view: View, turn: Turn, target: Person, shooters: Sequence[Person]) -> str:
    """The chance as things stand, and then with a leader or without one."""
    world, actor = turn.world, turn.actor
    soak, penalty = view.soak_of(target.id), crowding(actor, shooters)
    if soak is None:
        return f"+{penalty} each; resistance unknown until a hit"

    def through(penalty: int) -> str:
        return percent(float(pierce_chance(world, target, shooters, penalty, soak)))

    outlook = f"{through(penalty)} to get through {soak}"
    if penalty < len(shooters):
        return f"{outlook}; {through(len(shooters))} with no leader"
    allies = (each for each in active_on(world, actor.deck) if each.side == actor.side)
    leader = max((actor, *allies), key=lambda each: leadership(each)[1])
    led = max(0, len(shooters) - leadership(leader)[1])
    return f"{outlook}; {through(led)} led by {leader.name}" if led < penalty else outlook


@action(
    Station.AWAY, "concentrate", "Concentrate on", TARGET, SHOOTERS,
    key="c",
    seen=True,
    needs=held,
    blocked=_cannot_concentrate,
    check=lambda turn, target, shooters: volley_test(turn.world, shooters[0], target, crowding(turn.actor, shooters)),
    outlook=_volley_outlook,
)  # fmt: skip
def concentrate(turn: Turn, target: Person, shooters: Sequence[Person]) -> None:
    """Two or more allies who could each fire at the target, the acting character among them. Each makes their own
    test, at +1 Difficulty for every shooter. The hits are added up, and resistance and armor come off once [W].
    Each of the others loses their next turn. The sum is stun only if every hit was [R]. A leader who has
    coordinated the shooters may leave the shooting to them [R]."""
    world, leader = turn.world, turn.actor
    penalty = crowding(leader, shooters)
    hits: list[tuple[Person, int]] = []
    turn.audience = "table"  # the players see the shooters in their sight, even if the leader is not
    for shooter in shooters:
        give_away(turn, shooter)
        shooter.ground.loses_turn = shooter is not leader
        roll = roll_check(turn, volley_test(world, shooter, target, penalty))
        kick(turn, shooter, target)
        if roll.success:
            damage, working = turn.throw(shooter, damage_of(shooter.ground, gun_of(world, shooter)), "deals damage")
            did(turn, Act.ADDS_DAMAGE, shooter, target, amount=damage, working=f"Rolled {working}.")
            hits.append((shooter, damage))
    if not hits:
        return
    total = sum(damage for _, damage in hits)
    working = " + ".join(str(damage) for _, damage in hits) + (f" = {total}" if len(hits) > 1 else "")
    stun = all(on_stun(shooter.ground, gun_of(world, shooter)) for shooter, _ in hits)
    wound(turn, leader, target, total, stun, working)
    for shooter, damage in hits:
        if gun_of(world, shooter).impact:
            throw_apart(turn, shooter, target, damage)


def leadership_test(turn: Turn) -> PoolTest:
    skill = leadership(turn.actor)[0]
    return moderate_test(turn, "coordinate", "coordinates the fire", LEADERSHIP[skill], skill)


def _cannot_coordinate(turn: Turn, shooters: Sequence[Person]) -> str | None:
    alone = all(each is turn.actor for each in shooters)
    return "name at least one ally" if alone else _cannot_be_named(turn, shooters)


@action(
    Station.AWAY, "coordinate", "Coordinate", SHOOTERS,
    key="o",
    calm=False,
    needs=held,
    blocked=_cannot_coordinate,
    check=lambda turn, shooters: leadership_test(turn),
    outlook=lambda view, turn, shooters: f"next turn's volley is up to {leadership(turn.actor)[1]} easier",
)  # fmt: skip
def coordinate(turn: Turn, shooters: Sequence[Person]) -> None:
    """Prepares concentrated fire. A test of command (presence) or planetary tactics (intellect), whichever is
    higher, against {t.moderate}. Until the leader acts again or falls, those named can only dodge or pass. If the
    test succeeded, and no one else joins in, the next turn's concentration penalty falls by the leader's level in
    that skill [W], to at least 0 [R]."""
    world, leader = turn.world, turn.actor
    roll = roll_check(turn)
    release_squad(world, leader)
    squad = [each for each in shooters if each is not leader]
    for each in squad:
        each.ground.leader = leader.id
    sheet = leader.ground
    sheet.squad, sheet.squad_round = [each.id for each in squad], world.round
    sheet.squad_bonus = leadership(leader)[1] if roll.success else 0
    to: Audience = turn.audience if all(map(Sight(world).sees, squad)) else "gm"
    did(turn, Act.GATHERS, leader, to=to, amount=sheet.squad_bonus, detail=listed([each.name for each in squad]))
