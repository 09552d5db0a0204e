"""A bad `start` path, condition or effect is found as the file loads, and not in mid-game."""

import pytest


def event(when="round = 2", do="narrate Hello", id="e"):
    return f'[events.{id}]\nwhen = "{when}"\ndo = "{do}"\n'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[start]\nours.hul = 4", "start.ours.hul: there is no value called 'hul'. Did you mean hull?"),
        ("[start]\nours.raised = 4", "start.ours.raised: the value must be true or false"),
        ("[start]\nours.hull = 4\nOURS.hull = 5", "ours.hull is given twice."),
        (event("their.hull < 4"), "events.e.when[1]: there is no ship, person or deck 'their'. Did you mean theirs?"),
        (event("theirs.hull"), "theirs.hull is not true or false."),
        (event("theirs.hull < half"), "the value must be a whole number"),
        (event("theirs.status = destoyed"), "Did you mean destroyed?"),
        (event("theirs.status > active"), "> compares numbers, range bands and wound levels."),
        (event("theirs.sr < 50%"), "only a ship's hull and shields have a percentage."),
        (event("round > 2 and theirs.raised"), "give each half of an `and` its own place in the list"),
        (event("__import__('os').system('x y')"), "is not a condition."),
        (event("events.f"), "there is no event 'f'."),
        (event("winner = players"), "Use `field`"),
        (event(do="narate Hello"), "events.e.do[1]: an event cannot `narate`. Did you mean narrate?"),
        (event(do="phasers ours"), "an event cannot `phasers`. It can use add,"),
        (event(do="set theirs.hull lots"), "the value must be a whole number"),
        (event(do="set round 3"), "round follows from other"),
        (event(do="surrender"), "write it as `surrender SHIP|PERSON`."),
        (event(do="add raidr"), "there is no reserve or library entry 'raidr'. Did you mean raider?"),
        (event(do="add raider 99"), "at most 100 ships"),
        (event(do="trigger f") + event(do="trigger e", id="f"), "would fire each other without end: f → e → f."),
        (event("events.f") + event("events.e", id="f"), "these events wait for each other"),
        (event() + event(id="E"), "events.E: the id E is given twice."),
        ('[events.e]\nwhen = "round = 2"', "events.e.do: is missing."),
        ('[objectives.o]\ntext = "Win"', "objectives.o.met: is missing."),
        ('[objectives.o]\ntext = "Win"\nmet = "objectives.o = met"', "these objectives wait for each other"),
        ('[objectives.o]\ntext = "Win"\nmet = "round > 1"\nplan = "scan thiers"', "Did you mean theirs?"),
        ('[ships.w]\nlike = "raider"\nside = "x"\ncount = 2\nplan = "phasers our"', "ships.w.plan[1]: there is no"),
        ('[ships.late]\nside = "x"\nhull = 1\nreserve = true', "ships.late.reserve: no event brings it in."),
        ('[ships.late]\nside = "x"\nreserve = true\n' + event(do="add late"), "ships.late.hull: is missing."),
        ('[ships.x]\nside = "x"\nlike = "nothing"\n' + event("x.hull < 4"), "ships.x.like: the library has no"),
    ],
    ids=lambda value: value[-30:],
)
def test_one_mistake_gets_one_message(duel, problems, text, message):
    (problem,) = problems(duel + text)
    assert message in problem


def test_faults_in_the_story_are_reported_with_the_others(duel, problems):
    text = duel.replace("impulse", "impluse") + "[start]\nours.hul = 4\n" + event("rond > 1", "remove nobody")
    keys = {problem.split(": ")[1] for problem in problems(text)}
    assert keys == {"ships.ours.impluse", "start.ours.hul", "events.e.when[1]", "events.e.do[1]"}
