"""Which weapon, at whom, and when to lock instead."""

from collections.abc import Iterator

from rules.actions.starship.tactical import ready_banks, ready_launcher
from rules.autopilot.starship.chances import chance, successes
from rules.autopilot.starship.estimates import hull_left
from rules.autopilot.starship.gunnery import expected
from rules.autopilot.starship.picture import PATIENCE, Foe, Option, Picture, is_prize
from rules.knowledge.timing import next_turn_of
from rules.state.ships import BEST_LOCK, LONG, OFFLINE

TOO_SLOW = 0.6  # against a ship that phasers might finish before it fires again
AMPLE_TORPEDOES = 7
WILL_BRACE = 0.6  # the chance that an officer who could brace has nothing better to do
LAST_TORPEDO = 0.5  # the share of its damage that a scarce torpedo is worth if kept for a better shot


def options(picture: Picture) -> Iterator[Option]:
    if not picture.foes or picture.ship.damage["weapons"] >= OFFLINE:
        return
    shots: list[Option] = []
    for foe in picture.foes:
        if not foe.spared:
            shots += _shots(picture, foe)
    gunner = picture.yet_to_act("tactical")
    before_the_gunner = gunner is not None and gunner is not picture.officer
    if before_the_gunner and shots:
        _leave_the_best(picture, shots)
    yield from shots
    # A ship locks once a round, and the gunner may have nothing else to do.
    if not before_the_gunner and all(shot[0] < 3 for shot in shots):
        yield from _lock(picture, picture.foes[0])


def _leave_the_best(picture: Picture, shots: list[Option]) -> None:
    """The Tactical officer is still to act, and should have the pick of the weapons."""
    _, name, (target,), _ = max(shots)
    ship, now = picture.ship, picture.view.round
    spare = sum(each.arc == ship.facing[target] and each.fired != now for each in ship.launchers) > 1
    if not (name == "torpedoes" and spare and ship.torpedoes > 2):
        shots[:] = [shot for shot in shots if shot[1] != name]


def _shots(picture: Picture, foe: Foe) -> Iterator[Option]:
    view, ship, duel = picture.view, picture.ship, foe.duel
    lock = ship.lock if ship.lock_target == foe.id else 0
    need = view.attack_dc(ship.id, foe.id) - view.aim(ship, picture.officer, foe.id)
    hits, them = chance(need), duel.them
    exposed = them.cover is None and not them.screen.holds(them.arc)
    where = f"{foe.name}'s unshielded {them.arc}" if exposed else foe.name
    banks = [] if view.at_warp else ready_banks(ship, foe.id, view.round)
    if banks:
        worth = 0.0
        for bank in banks:
            worth += duel.charts.blow(view.current_wr(ship, bank), them, them.arc)
        bear = "a bank bears" if len(banks) == 1 else f"{len(banks)} banks bear"
        yield foe.weight * hits * worth, "phasers", (foe.id,), f"{bear} on {where}"
    if ship.torpedoes and ready_launcher(ship, foe.id, view.round) and not (duel.us.banks and is_prize(picture, foe)):
        if view.named_effects:
            need = view.attack_dc(ship.id, foe.id) - view.aim(ship, picture.officer, foe.id, "torpedoes")
            hits = chance(need)
        sent = min(successes(need), hits * ship.torpedoes)
        waited_enough = lock == BEST_LOCK or view.round > PATIENCE or 3 * ship.hull < ship.max_hull
        kept = 0 if waited_enough else LAST_TORPEDO * max(0, 1 - ship.torpedoes / AMPLE_TORPEDOES)
        worth = duel.charts.blow(duel.us.torpedo_wr, them, them.arc) * (sent - kept * (sent + 1 - hits))
        if banks and exposed and hull_left(view, foe.contact, ship) < duel.dealt:
            worth *= TOO_SLOW
        if "brace" in view.extras:
            worth *= 1 - _chance_of_bracing(picture, foe) / 2
        yield foe.weight * worth, "torpedoes", (foe.id,), f"a launcher bears on {where}"


def _chance_of_bracing(picture: Picture, foe: Foe) -> float:
    """That it is braced as a salvo strikes: it already is, or its Shields officer has a turn in time."""
    view = picture.view
    keeper = next((each for each in foe.contact.officers if "shields" in view.character(each).stations), None)
    if keeper is None:
        return 0.0
    wait = next_turn_of(view, keeper) - view.segment
    in_time = sum(face + foe.duel.band >= wait for face in range(1, 7)) / 6
    braced = picture.effect("brace", foe.id) is not None
    return in_time * (WILL_BRACE if len(foe.contact.officers) > 1 else 0) + (1 - in_time) * braced


def _lock(picture: Picture, foe: Foe) -> Iterator[Option]:
    """It is worth what +1 adds to the shot that we hope to get."""
    ship = picture.ship
    if ship.lock_target == foe.id and ship.lock >= BEST_LOCK:
        return
    hoped = foe.duel
    if not hoped.dealt:
        nearer = hoped.bands[min(hoped.band, LONG)]
        hoped = max(nearer, *nearer.positions, key=lambda there: there.dealt)
    volley = hoped.ours._replace(gunners=1)
    worth = expected(volley, hoped.we_need - 1) - expected(volley, hoped.we_need)
    yield worth, "lock", (foe.id,), "there is no good shot now, and a lock improves the next"
