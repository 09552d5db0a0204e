"""The rules as text, with their origin marks and the numbers in force."""

from rules.actions.catalogue import ACTIONS
from rules.base.words import listed
from rules.play.action import Action
from rules.state.ships import BANDS
from rules.state.tables import Tables

MARKS = "[W] written in the rules, [R] our ruling where they are unclear, [A] added where they are silent."

TOPICS = {
    "checks": (
        "Checks",
        """A check is d20 + a skill + an attribute bonus [W], and succeeds when the total meets the DC [R]. A step is
        each full 5 points over the DC. A natural 20 is a critical, and succeeds against any DC. Advantage is the higher
        of two d20s, and two sources give no more than one [A]. In an opposed check the acting side rolls and then the
        other; the higher total wins, a tie changes nothing, and natural rolls mean nothing [R]. Piloting is physical +
        dexterity [W]. A ship can pilot when it has a helm officer and an impulse speed above 0. A banked total may
        replace one check of a shipmate, once that roll is seen, if it would help. It is then used up, and is neither a
        natural 20 nor a natural 1 [R].""",
    ),
    "clock": (
        "The clock",
        """Officers roll d20 + physical + dexterity once, and act from the highest down [W]. Each takes one action a
        turn, however many stations they hold [R], and each turn is one segment [W]. As a turn starts, what lasted until
        that officer's next turn ends. As it ends, the countdowns that are due resolve, in the order in which they were
        started. As a round ends, chases are rolled, warp countdowns resolve and weapons are ready again; then any away
        team plays a round. Whoever joins later acts from the next round [R]. The fight goes on while two hostile ships
        have officers, a torpedo is in flight or a deck is contested, unless the scenario has objectives. It is a draw
        after 100 rounds with only the autopilot playing [A].""",
    ),
    "calm": (
        "Calm",
        """A game starts outside initiative if its scenario is calm, or if it would otherwise be decided before anyone
        had acted. There are no turns, and the round stands still. `as` says who acts. Delays resolve at once, and other
        sides stay where they are. A fight starts when one of the players' people and an enemy see each other, when a
        hostile ship with officers is there and not hidden, after an attack, or at the GM's `fight`. In a game that
        started calm, calm returns when no enemy that the players have seen can still fight. Such a game ends by its
        objectives, by the GM's word, or when the players have nobody left [A].""",
    ),
    "gambits": (
        "Gambits",
        """These are off unless the scenario lists `read` in its extras. As a round ends with none under way, one enemy
        ship commits to one of the gambits on its sheet, against the nearest of the players' ships with officers. It
        picks by lot among those with the fewest answers in place. The table sees which ship and when, and Sensors can
        read the rest. It strikes as the second round after that ends, before chases, with no attack roll: its dice land
        on its arc, shields first, and the target makes a section roll. One of its answers in place at that moment,
        read or not, halves the damage and spares the section roll. Two foil it, and so does the enemy's hiding,
        leaving or losing its weapons. The answers are: hail (it hesitates), ewar (it cannot scan the target),
        reinforce (the arc struck is reinforced, with strength left), brace, maneuver (it shows the target its aft),
        range (the band is not the one that it committed at), evade (a total of {t.gambit_evasion} or more), lock (a
        lock on it, not yet spent) and reroute (power to SR) [A].""",
    ),
    "episodes": (
        "Episodes",
        """An episode is several scenes in one game, and undo crosses them. In a scene of talk, `do CHOICE` is rolled
        by the best of those at its station, or by the best of the party if it names none. `do CHOICE PERSON` gives it
        to someone else. A decided scene waits for `continue`. Between scenes the party keeps its hull, damage,
        torpedoes, wounds and flags, while shields and stun recover. An officer whom the autopilot plays obeys a
        captain's order that reads as a command, and says why if they cannot [A].""",
    ),
    "chair": (
        "Chair Console",
        """The captain may take any other station's action, with the captain's own bonuses [W]. Every Helm action
        but Warp Out still needs a ship that can pilot, and so a helm officer [R]. In line mode, put `chair` before the
        command.""",
    ),
    "ranges": (
        "Range and facing",
        """Each pair of ships has a range band [W], and each shows the other its fore or its aft [R]. The range DC is
        {range_dcs} [A]. The attack DC is the range DC + the dexterity of the target's helm officer + the target's
        maneuver [W]; the log shows those two as one sum, handling. A target that cannot pilot gets no dexterity. At
        warp, phasers, Ram, Warp Out and transporters do not work, and a chase compares warp speeds [R].""",
    ),
    "hits": (
        "Hits and damage",
        """An arc is shielded while the shields are raised, have strength left, cover nothing else, and the other arc is
        not reinforced. The damage of a hit follows from WR − SR, where an unshielded arc has SR 0: {tiers} [A]. A
        reinforced arc takes one tier less [W]. Damage comes off the shields first, and the rest off the hull. A hit of
        {t.section_damage} + ruggedness or more, or a critical, adds a level of damage to one system: {sections}. Each
        level is −{t.damage_penalty} to that system's checks, and costs the shields {t.sr_loss} SR and an engine
        {t.speed_loss} speed. At level 3 the system is offline [A].""",
    ),
    "secrets": (
        "Who knows what",
        """The table sees every ship's range, facing, reinforced arc and cover, the order, dice and totals, torpedoes in
        flight, and the damage of each hit. What Scan can show of another side's ship is known only by its last reading.
        Its torpedo stock, countdowns and lock are never shown, nor are the GM's notes, nor people on a deck who are
        out of sight. They learn the names of a ship's decks by scanning it or going there. An enemy action that
        cannot be seen from outside shows only as a turn spent. The autopilot knows only what its own side knows
        [R].""",
    ),
    "effects": (
        "Effects",
        """The GM, an event or an action can put a named effect on a ship, a person, a deck or everything [A]. A bonus
        adds to the checks and tests of that person, of those aboard that ship and on no deck, or of those on that deck,
        but not to initiative. An effect may also change the DC or Difficulty to hit, SR, WR, impulse, warp, armor or
        speed, each to at least 0, and may forbid actions. A ship with no impulse speed cannot pilot, and one with no
        warp speed loses its warp countdown. An effect ends as its last round ends, counting the round that it began
        in. It shows by name in each sum that it changes. A secret one is left out of the players' odds, and is
        “unseen” in their rolls.""",
    ),
    "tests": (
        "Tests on a deck",
        """Roll as many d6 as the attribute; the first is the Drama Die, shown in [brackets]. The result is the highest
        die + the skill. If the Drama Die shows 6, it is 6 + the highest of the others + the skill, and a lone Drama Die
        rolls one more for that. A test succeeds when the result meets the Difficulty, and the margin is the excess. A
        failure with every die on 1 is dramatic [A]. Routine is {t.routine} and Moderate {t.moderate} [W]; Challenging
        is {t.challenging}, Difficult {t.difficult} and Nearly Impossible {t.nearly_impossible} [A]. A character's
        penalty, from wounds and zero-G, adds to every Difficulty.""",
    ),
    "decks": (
        "Decks",
        """A square is 1 m, and a diagonal step is 1 m too. Walls stop movement and sight, cover adds {t.cover} to the
        Difficulty of shots at whoever stands in it, and gaps cannot be walked on. In a turn a character may move once,
        and then takes one action. Those of a side who have the same `group` share one initiative roll.
        With ships, one ground round follows each ship round. If it ends with hostile
        characters, and none of the ship's own, active on a vital deck, that ship surrenders. People share the fate of
        the ship that they are on [A].""",
    ),
    "sight": (
        "Sight and hiding",
        """A side sees someone on a deck while any of its active people has a line of sight to them. Whoever is out of
        sight is a dated mark where they were last seen. On an uncharted deck the players know only the squares that
        they have seen, and a door that moves unseen stays on the map as it was. A hidden ship, person or deck does not
        exist for other sides. Attacking ends the hiding, as does anything else that shows from outside, or a search. A
        hidden ship's turns use no segment. One that hides shakes off locks, pursuit and torpedoes, and leaves a dated
        last range. One that the players have never seen does not keep a fight going [A].""",
    ),
    "wounds": (
        "Wounds",
        """A hit does its damage less resistance and armor. Each level holds {level_size}: healthy, stunned, injured,
        wounded, incapacitated, near-death, killed. The first four have a penalty of {penalties}. From incapacitated on,
        a character has no turns. Stun counts with wounds toward the level, but never takes it past incapacitated
        [A].""",
    ),
}


def rule_of(action: Action, tables: Tables) -> str:
    return action.rule.format(t=tables)


def topic_text(name: str, tables: Tables) -> str:
    lows = [f"from {low}".replace("-", "−") for low in tables.tier_from]
    tiers = [f"{dice} {low}" for dice, low in zip(tables.tier_damage, ["at least", *lows], strict=False)]
    size = tables.wound_level_size
    return " ".join(TOPICS[name][1].split()).format(
        t=tables,
        range_dcs=listed([f"{dc} {band}" for dc, band in zip(tables.range_dc, BANDS, strict=False)]),
        tiers=", ".join(tiers),
        sections=", ".join(f"{face} {system}" for face, system in enumerate(tables.sections, 1)),
        level_size=f"as many points as {'' if size == 1 else f'{size} × '}the character's resistance",
        penalties=listed([str(each) for each in tables.wound_penalties]),
    )


def subjects() -> list[str]:
    return [*ACTIONS, *TOPICS]
