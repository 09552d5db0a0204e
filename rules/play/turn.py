"""What a rule has in hand while it runs: the world, the dice, the log and the table to ask."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rules.base.dice import DRAWS_PER_BLOCK, Dice, draws
from rules.base.events import Audience, Event, Told, Tone
from rules.base.questions import AUTO, Answer, Question
from rules.base.words import Refused, added_up
from rules.knowledge.prices import Rollable
from rules.knowledge.view import View
from rules.knowledge.witness import witnessed
from rules.state.library import Library
from rules.state.people import Person
from rules.state.ships import Ship
from rules.state.world import Voice, World

# None means that the GM stepped in instead of an answer, so the rule should look again.
type Answerer = Callable[[Turn, Question], Answer | None]


class UnfitFace(Refused):
    """`left` holds the GM's queued faces, from the one that is too high for its die."""

    def __init__(self, left: list[int], sides: int) -> None:
        self.left, self.reason = left, f"the queued {left[0]} does not fit a d{sides}"
        super().__init__(f"{self.reason}, which would be rolled next. `dice none` empties the queue.")


def nobody_answers(turn: Turn, question: Question) -> Answer:
    raise Refused(f"nobody is here to answer: {question.prompt}")


class Turn:
    """One object serves a whole run of turns: `take` hands it to the next character."""

    __slots__ = (
        "_block",
        "_draws",
        "accepting",
        "actor",
        "answerer",
        "audience",
        "declared",
        "events",
        "library",
        "logging",
        "secret",
        "ship",
        "skipping",
        "taken_free",
        "topic",
        "views",
        "voice",
        "world",
    )  # fmt: skip

    actor: Person
    ship: Ship  # the actor's ship, while they are at a station

    def __init__(
        self,
        world: World,
        answerer: Answerer = nobody_answers,
        library: Library | None = None,
        logging: bool = True,
    ) -> None:
        self.world = world
        self.answerer = answerer
        self.library = library
        self.logging = logging  # a simulation keeps damage, and no prose
        self.events: list[Event] = []
        self.audience: Audience = "table"  # who can watch what is being done now
        self.voice: Voice = "gm"
        self.topic = ""  # the name of the action under way
        self.declared: Callable[[], Rollable | None] = lambda: None  # its check, as things stand
        self.secret = False  # the players must learn nothing of the command under way, so it asks for no real dice
        self.taken_free: set[tuple[int, str]] = (
            set()
        )  # the autopilot's free actions from files, with their turns' places
        self.skipping = ""  # everyone passes until it is this person's turn
        self.accepting = False  # the autopilot makes the next move, whoever's it is
        self.views: dict[str, View] = {}  # the autopilot's, by side
        self._block = (-1, -1)
        self._draws: tuple[int, ...] = ()

    def take(self, person: Person) -> Turn:
        self.actor = person
        if person.ship:
            self.ship = self.world.ships[person.ship]
        return self

    @contextmanager
    def spoken_by(self, voice: Voice) -> Iterator[Turn]:
        """Whose words the orders are, meanwhile."""
        before, self.voice = self.voice, voice
        try:
            yield self
        finally:
            self.voice = before

    def dice(self, who: Person | None, count: int, sides: int, deed: str, hint: str = "") -> list[int]:
        """Faces from the GM's queue, then from the player's hand if they roll real dice, or else automatic."""
        world = self.world
        faces: list[int] = []
        while len(faces) < count:
            if world.queued:
                if world.queued[0] > sides:
                    raise UnfitFace(world.queued, sides)
                faces.append(world.queued.pop(0))
            elif who is not None and who.table_dice and not who.autopilot and not self.secret:
                wanted = count - len(faces)
                prompt = f"{who.name} {deed}: roll {wanted}d{sides}{hint}."
                answer = self.answerer(self, Question("dice", who.id, prompt, {}, wanted, sides))
                if answer == (AUTO,):
                    who = None
                elif answer:
                    faces += map(int, answer)
            else:
                block, index = divmod(world.drawn, DRAWS_PER_BLOCK)
                if self._block != (world.place, block):
                    self._block = (world.place, block)
                    self._draws = draws(world.seed, world.place, block)
                world.drawn += 1
                faces.append(self._draws[index] % sides + 1)
        return faces

    def faces(self, who: Person | None, dice: Dice, deed: str) -> list[int]:
        """Those that are taken away are negative."""
        faces: list[int] = []
        for number, sides in dice.groups:
            thrown = self.dice(who, abs(number), sides, deed)
            faces += thrown if number > 0 else [-face for face in thrown]
        return faces

    def throw(self, who: Person | None, dice: Dice, deed: str) -> tuple[int, str]:
        """The total, to at least 0, and its arithmetic."""
        faces = self.faces(who, dice, deed)
        return max(0, sum(faces) + dice.bonus), added_up(faces, dice.bonus) if self.logging else ""

    def ask(self, question: Question) -> Answer:
        while (answer := self.answerer(self, question)) is None:
            pass
        return answer

    def log(self, event: Event, audience: Audience | None = None) -> None:
        event.audience = audience or self.audience
        event.round = self.world.round
        event.segment = self.world.segment
        self.events += witnessed(self.world, event) if self.logging else (event,)

    def say(self, template: str, *names: str | int, tone: Tone = "plain", to: Audience | None = None) -> None:
        """Log a sentence for whoever can watch the present action."""
        if self.logging:
            self.log(Told(template, names, tone), to)
