"""Every kind of deed, with its line in the log and what it means for whoever does it."""

from enum import Enum, StrEnum, auto


class Mood(Enum):
    GAIN = auto()  # for the side of whoever does it
    LOSS = auto()
    NEWS = auto()
    PLAIN = auto()
    QUIET = auto()


GAIN, LOSS, NEWS, PLAIN, QUIET = Mood


class Act(StrEnum):
    """A phrase names the fields of a `Deed`. One with no phrase is for drawing the fight, and is not in the log.

    Saves hold these names, so they never change.
    """

    phrase: str
    mood: Mood

    def __new__(cls, value: str, phrase: str = "", mood: Mood = QUIET) -> Act:
        act = str.__new__(cls, value)
        act._value_, act.phrase, act.mood = value, phrase, mood
        return act

    # Turns
    TURN = auto()  # `who` begins the action `detail`, of `station`, at `target`. A free one is followed by another
    BIDES = auto(), "{who} spends a turn."  # all that shows of another side's hidden turn
    PASSES = auto(), "{who} passes."
    LOSES_TURN = auto(), "{who} has already fired, and loses this turn."
    HANDS_OVER = auto(), "{who} trades places with {target}, who acts now.", PLAIN
    TRADES = auto(), "{who} trades places with {target}, from the next round.", PLAIN
    BANKS = auto(), "{who} banks {amount} for the crew, until {detail}.", GAIN
    TAKES_BANKED = auto(), "{detail}{who} takes {target}'s banked {amount} instead.", GAIN

    # Calm
    FIGHT = auto(), "A fight starts!", NEWS
    CALM = auto(), "All is calm.", NEWS
    LINGERS = auto(), "Time passes."

    # The helm
    LIES = auto()  # only `band` and `arcs`, which the next three have too
    CLOSES = auto(), "{ship} closes on {target}: now at {detail}.", NEWS
    OPENS = auto(), "{ship} pulls away from {target}: now at {detail}.", NEWS
    MANEUVERS = auto(), "{ship} now has its {arcs[0]} to {target}'s {arcs[1]}.", GAIN
    TIES = auto(), "A tie: nothing changes."
    HOLDS = auto(), "{ship} holds its own.", GAIN
    EVADES = auto(), "Attacks on {ship} need {amount}, or their usual DC if higher.", GAIN
    FLEES = auto(), "{ship} turns and runs.", NEWS
    STOPS_FLEEING = auto(), "{ship} is no longer running.", NEWS
    PURSUES = auto(), "{ship} pursues {target}.", GAIN
    STOPS_PURSUING = auto(), "{ship} breaks off its pursuit.", PLAIN
    OUTRUNS = auto(), "{ship} outruns {target}.", GAIN
    CATCHES = auto(), "{ship} has caught {target}.", GAIN
    TAKES_RISKS = auto(), "Neck and neck, and both helms take risks.", NEWS
    MISHAP = auto(), "Something terrible happens to {ship}.", LOSS
    NO_MISHAP = auto(), "{ship} has no mishap.", PLAIN
    PLOTS_WARP = auto(), "{ship} warps out as round {due} ends.", NEWS
    FORCES_WARP = auto(), "Warp in {detail} at the latest.", PLAIN
    CANCELS_WARP = auto(), "{ship}'s warp countdown is off.", NEWS

    # Tactical and Sensors, and hails
    LOCKS = auto(), "{who} locks on {target}: +{amount}.", GAIN
    LAUNCHES = auto(), "{detail} away, for {target}'s {arcs[1]}.", GAIN  # `amount` of them, to strike in segment `due`
    TORPEDOES_LOST = auto(), "{detail} on the way to {target}: lost."
    SCANS = auto(), "{target}: {detail}.", NEWS
    BLINDS = auto(), "{target} cannot scan {ship}.", GAIN
    JAMS = auto(), "{target} is jammed.", GAIN
    SCRAMBLES = auto(), "{target}'s targeting is scrambled.", GAIN
    AIMS = auto(), "The next section roll of {target} will be its {detail}.", GAIN
    UNNERVES = auto(), "{target} hesitates: −{amount} on its attack rolls.{detail}", GAIN

    # Gambits. Once it is known, `detail` names it
    COMMITS = auto(), "{ship} is setting up a blow at {target}, for the end of round {due}.", GAIN
    READS = auto(), "{target} is setting up: {detail}.", NEWS
    SPRINGS = auto(), "{ship} springs its {detail} on {target}.", GAIN
    IS_FOILED = auto(), "{ship}'s {detail} comes to nothing.", LOSS

    # Shields
    BRACES = auto(), "{ship} braces for impact.", GAIN
    SHIELDS_UP = auto(), "{ship}'s shields are up.", GAIN
    SHIELDS_DOWN = auto(), "{ship}'s shields are down.", LOSS
    ORDERS_SHIELDS = auto(), "Shields {detail} as segment {due} ends.", PLAIN
    KEEPS_SHIELDS = auto(), "{who} keeps the shields {detail}.", PLAIN
    NO_SOONER = auto(), "That is no sooner than the change under way.", LOSS
    REINFORCES = auto(), "{who} reinforces the {detail} shields.", GAIN
    EVENS_OUT = auto(), "{ship} no longer reinforces its {detail} shields.", PLAIN
    COVERS = auto(), "{ship} throws its shields around {target}.", GAIN
    UNCOVERS = auto(), "{ship} no longer covers {target}.", NEWS

    # Systems. `amount` is the level of damage that `system` now has
    SYSTEM_DAMAGED = auto(), "{ship}'s {system} {detail}.", LOSS
    SECTION_HIT = auto(), "{ship} takes damage to {detail}.", LOSS  # what other sides see of that
    REPAIRS = auto(), "{ship}'s {system}: {detail}.", GAIN
    REROUTES = auto(), "{detail}.", GAIN  # `system` gains `amount`

    # Coming and going. A departure has the name of the status that it leaves
    ARRIVES = auto(), "{subject} arrives{detail}.", GAIN
    RETURNS = auto(), "{subject} is back in the fight.", GAIN
    DESTROYED = auto(), "{subject} is destroyed!", LOSS
    SURRENDERED = auto(), "{subject} surrenders.", LOSS
    ESCAPED = auto(), "{subject} escapes.", NEWS
    WARPED = auto(), "{subject} goes to warp and is gone.", NEWS
    REMOVED = auto(), "{subject} leaves the fight.", NEWS
    ADRIFT = auto(), "{subject} {detail}, and is out of the fight.", LOSS
    BEAMS = auto(), "Transport complete: {detail} to {target}.", GAIN
    STRANDS = auto(), "The beam cannot set down {detail}.", LOSS
    REPELS = auto(), "{who} hurries to {target}.", PLAIN
    RESUMES = auto(), "{who} returns to the bridge.", PLAIN
    BOARDERS_HOLD = auto(), "Boarders hold {target}.", LOSS  # of `ship`
    APPEARS = auto()  # where `who` is
    VANISHES = auto()  # from there

    # Sight
    HIDES = auto(), "{subject} vanishes.", NEWS
    EMERGES = auto(), "{subject} comes out of hiding.", NEWS
    SEARCHES = auto(), "The search reaches {detail}.", NEWS  # and finds `amount` ships
    SIGHTED = auto(), "In sight: {detail}.", NEWS
    GLIMPSES = auto(), "{who} glimpses {detail}.", NEWS
    MEETS = auto(), "{who} runs into {target}.", NEWS
    HALTS = auto(), "{who} is stopped by {detail}.", PLAIN
    OPENS_DOOR = auto(), "{who} opens the door at {target}.", PLAIN
    CLOSES_DOOR = auto(), "{who} closes the door at {target}.", PLAIN
    DOOR_MOVES = auto(), "The door at {target} {detail}.", NEWS

    # On a deck. `path` runs from where they were to where they are
    MOVES = auto(), "{who} moves to {target}."
    FOLLOWS = auto()  # `who` goes along `path`, after whoever leads the team
    RUNS = auto(), "{who} runs to {target}."
    SLIPS_AWAY = auto(), "{who} goes out of sight, last seen at {target}.", PLAIN
    LANDS = auto(), "{who} lands at {target}."
    DRIFTS = auto(), "{who} drifts to {target}{detail}."
    IS_THROWN = auto(), "{who} is thrown to {target}.", LOSS
    PUSHES_OFF = auto(), "{who} pushes off, drifting {detail} a round."
    FLOATS = auto(), "{who} floats free, drifting {detail} a round.", LOSS
    RECOILS = auto(), "The recoil sets {who} drifting {detail} a round.", LOSS
    RESTS = auto(), "{who} comes to rest at {target}."
    ACCLIMATES = auto(), "{who} has no zero-G penalty now.", GAIN
    SICKENS = auto(), "{who} is spacesick: the zero-G penalty is +2.", LOSS
    GRAVITY_FAILS = auto(), "The gravity fails on {target}!", NEWS
    GRAVITY_RETURNS = auto(), "Gravity returns to {target}.", NEWS
    SWITCHES_BOOTS = auto(), "{who} switches their boots {detail}."
    SETS_WEAPON = auto(), "{who} sets the {target} to {detail}."
    WIELDS = auto(), "{who} takes up the {target}."
    PICKS_UP = auto(), "{who} picks up the {detail}.", PLAIN
    PUTS_DOWN = auto(), "{who} puts down the {detail} at {target}.", PLAIN
    GIVES = auto(), "{who} hands the {detail} to {target}.", PLAIN
    WAITS = auto(), "{who} waits for {target}."
    LEADS = auto(), "{who} leads {target}.", PLAIN
    STOPS_LEADING = auto(), "{who} no longer leads {target}.", PLAIN
    IS_LED = auto(), "{who} is led to {target}."
    WALKS_FIRE = auto(), "A shot walks over {target}."
    ADDS_DAMAGE = auto(), "{who} adds {amount} to the volley.", GAIN
    GATHERS = auto(), "{detail} will wait for {who}'s word.", GAIN
    TENDS = auto(), "{target} improves, and is now {detail}.", GAIN  # `amount` wounds fewer, and no stun

    # Free play. An effect's `target` is what it is on, unless that is everything
    TAKES_ACTION = auto(), "{who} chooses {detail}.", PLAIN  # one from a file, with no check
    EFFECT_STARTS = auto(), "{detail}.", NEWS
    EFFECT_ENDS = auto(), "{detail} ends.", PLAIN

    # The story. An objective is the `target`, and the players' own
    OBJECTIVE_GIVEN = auto(), "{detail}: {target}", NEWS
    OBJECTIVE_MET = auto(), "Objective met: {target}", GAIN
    OBJECTIVE_FAILED = auto(), "Objective failed: {target}", LOSS
    WON = auto(), "The fight is over, and the players have won.", GAIN
    BEATEN = auto(), "The fight is over, won by {detail}.", LOSS
    LOST = auto(), "It is over, and the players have lost.", LOSS
    DRAWN = auto(), "The fight ends in a draw.", NEWS
    GOES_ON = auto(), "The fight goes on.", NEWS
