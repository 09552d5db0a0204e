"""Random lines, made from the definitions of the actions, so that a new action is tried without being listed here."""

from rules.actions import menu
from rules.actions.catalogue import ACTIONS
from rules.actions.commands import needs_the_chair
from rules.base.orders import Order
from rules.base.words import Refused
from rules.state.effects import SHIFTS
from rules.story import paths

RULINGS = [each for each in ACTIONS.values() if not each.uses_a_character]
RARE = {"end": 0.1, "remove": 0.4, "surrender": 0.3, "release": 0.3, "objective": 0.3, "set": 8}
WEIGHTS = [RARE.get(each.name, 1) for each in RULINGS]
WORDS = (
    "Ada",
    "山田",
    "Иван [/b] {0}",
    "autopilot",
    "players",
    "neutral",
    "pirates",
    "fore aft:14:far",
    "helm captain",
)


def try_line(game, line):
    try:
        game.submit(line, gm=True)
    except Refused:
        return False
    return True


def any_line(game, rng, rulings=0.15):
    """Mostly a legal one. Only trying it can tell for certain."""
    world = game.world
    if rng.random() < rulings or world.winner:
        return "later " * bool(game.question) + _order(
            menu.preview(game.view(gm=True), library=game.library), rng.choices(RULINGS, WEIGHTS)[0], rng
        )
    if game.question:
        return any_answer(game.question, rng)
    return "accept" if rng.random() < 0.2 else any_action(game, rng)


def any_answer(question, rng):
    if rng.random() < 0.1:
        return "accept"
    if question.kind == "dice":
        return "answer " + " ".join(str(rng.randint(1, question.sides)) for _ in range(question.count))
    if question.kind == "shots":
        return "answer " + " ".join(rng.choices([*question.options, "none"], k=rng.randint(1, question.count)))
    return "answer " + " ".join(rng.sample(list(question.options), question.count))


def any_action(game, rng):
    view, actor = game.view(gm=True), game.world.actor
    turn = menu.preview(view, actor)
    actions = menu.actions_for(view, actor)
    for action in rng.sample(actions, len(actions)):
        if not (action.needs and action.needs(turn)):
            words = _words(turn, action, rng)
            try:
                if len(words) >= sum(not p.optional for p in action.params) and not action.obstacle(
                    turn, action.read(turn, words)
                ):
                    return str(Order(action.name, words, chair=needs_the_chair(turn.actor, action)))
            except Refused:
                continue
    return "pass"


def _any_effect(turn, action, rng):
    target = rng.choice(action.params[0].options(turn))
    keys = [f"{key}={rng.randint(-9, 9)}" for key in ("bonus", *SHIFTS)] + [f"no={rng.choice(list(ACTIONS))}"]
    words = (target, rng.choice(["haze", "nebula", "smoke"]), rng.choice(["1", "2", "on", "off"]))
    return str(Order("affect", (*words, *rng.sample(keys, rng.randrange(4))), secret=rng.random() < 0.3))


def _order(turn, action, rng):
    if action.name == "affect":
        return _any_effect(turn, action, rng)
    if action.name == "roll":
        return f"roll {rng.randint(1, 3)}d6"
    if action.name != "set":
        return str(Order(action.name, _words(turn, action, rng)))
    world = turn.world
    owner = rng.choice(
        [world, *world.ships.values(), *world.ships.values(), *world.people.values(), *world.decks.values()]
    )
    slots = list(paths.settable(world, owner))
    name = rng.choice(sorted({slot.name for slot in slots}))
    slot = rng.choice([slot for slot in slots if slot.name == name])
    if isinstance(slot.value, int) and not slot.choices:
        return f"set {slot.path} {rng.choice([0, 1, 2, 3, rng.randint(0, 20)])}"
    guesses = [_square(turn, rng), _square(turn, rng), rng.choice(WORDS), "none", rng.randint(1, 30), *world.weapons]
    return f"set {slot.path} {rng.choice(slot.choices or guesses)}"


def _square(turn, rng):
    x, y = turn.world.people[turn.world.actor].at if turn.world.actor else (3, 3)
    return f"{x + rng.randint(-3, 3)},{y + rng.randint(-3, 3)}"


def _words(turn, action, rng):
    words = []
    for param in action.params:
        options = list(param.options(turn)) if param.options else None
        options = options and [each for each in options if param.fits(turn, words, each)]
        if options == [] or (param.optional and rng.random() < 0.5):
            break
        count = rng.randint(1, 3) if param.many else 1
        if options:
            words += rng.sample(options, min(count, len(options)))
        elif param.kind in ("number", "dice"):
            words += [
                str(rng.randint(1, 2 if param.name == "COUNT" else 6 if param.many else 24)) for _ in range(count)
            ]
        else:
            words.append(_square(turn, rng) if param.kind == "square" else rng.choice(WORDS))
    return tuple(words)
