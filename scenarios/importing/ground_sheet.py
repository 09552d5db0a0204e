"""A ground sheet that suits a bridge sheet, on the scale of the bundled officers."""

from collections.abc import Mapping

from rules.state.people import Ground

ATTRIBUTES = {"fitness": "strength", "coordination": "dexterity", "intellect": "intelligence", "presence": "charisma"}
SKILLS = {
    "energy_weapon": "physical",
    "dodge": "physical",
    "unarmed_combat": "physical",
    "athletics": "physical",
    "first_aid": "medicine",
    "engineering": "engineering",
    "command": "communication",
    "planetary_tactics": "knowledge",
}
BEST = 6
SIDEARM = "hand-phaser"
SUGGESTED = "Ground sheets were suggested from the bridge sheets."


def suggested(bridge: Mapping[str, object]) -> dict[tuple[str, ...], int]:
    """Values by their place in the ground sheet, where they differ from its defaults."""
    halves = {key: (value + 1) // 2 for key, value in bridge.items() if type(value) is int}
    plain, values = Ground(), dict[tuple[str, ...], int]()
    for attribute, bonus in ATTRIBUTES.items():
        if half := halves.get(bonus, 0):
            values[attribute,] = max(1, min(getattr(plain, attribute) + half, BEST))
    for skill, rank in SKILLS.items():
        if (half := halves.get(rank, 0)) > 0:
            values["skills", skill] = min(half, BEST)
    return values
