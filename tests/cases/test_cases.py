"""The worked cases, played through the `bridgewatch` command in line mode.

`use SCENARIO` picks the scenario and `= TITLE` starts a case. Its steps are commands, or else:

    expect PATH VALUE    `get PATH` must print this value
    refuse COMMAND       the command must be refused
    with KEY = VALUE     adds a top-level key to the scenario
    without gm           plays as the players see it
    players              quits, and resumes as the players see it
    after SCENARIO       quits, and starts this fight with the same party
    shows TEXT           what is printed since the last start or resume has this, in any case
    never TEXT           and nothing printed has this
"""

import io
import re
import sys
from dataclasses import dataclass, field

import pytest

from bridge.cli import run
from tests.table import CASES

REPLY = re.compile(r"error:|[\w.,-]+ = .*")


@dataclass
class Launch:
    """One run of the program. With no scenario, it resumes the one before."""

    scenario: str = ""
    gm: bool = True
    steps: list[str] = field(default_factory=list)


def read_cases():
    cases = []
    for path in sorted(CASES.glob("*.cases")):
        for line in path.read_text("utf-8").splitlines():
            word, _, rest = line.strip().partition(" ")
            if word == "use":
                scenario = (CASES / rest).read_text("utf-8")
            elif word == "=":
                launches = [Launch(scenario)]
                cases.append(pytest.param(launches, id=rest))
            elif word == "with":
                launches[0].scenario = f"{rest}\n{launches[0].scenario}"
            elif word == "without":
                launches[0].gm = False
            elif word and not word.startswith("#"):
                for step in line.strip().split("; "):
                    if step == "players":
                        launches.append(Launch(gm=False))
                    elif step.startswith("after "):
                        launches.append(Launch((CASES / step.removeprefix("after ")).read_text("utf-8")))
                    else:
                        launches[-1].steps.append(step)
    return cases


def script(launch):
    """The lines to type, the replies that they must get, and whether each text must show."""
    lines, replies, texts = [], [], {}
    for step in [*launch.steps, "expect dice 0"] if launch.gm else launch.steps:
        match step.split(" ", 1):
            case "expect", rest:
                path, value = rest.split(" ", 1)
                lines.append(f"get {path}")
                replies.append(f"{path} = {value}")
            case "refuse", line:
                lines.append(line)
                replies.append("error:")
            case "shows" | "never" as word, text:
                texts[text.lower()] = word == "shows"
            case _:
                lines.append(step)
    return lines, replies, texts


@pytest.mark.parametrize("launches", read_cases())
def test_case(launches, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    save = ""
    for number, launch in enumerate(launches):
        command = ["resume", save]
        if launch.scenario:
            (tmp_path / f"case-{number}.toml").write_text(launch.scenario, "utf-8")
            party = ["--after", save] if save else ["--autopilot", "none"]
            save = f"game-{number}"
            command = ["play", f"case-{number}.toml", "--seed", "1", *party, "--save", save]
        lines, replies, texts = script(launch)
        monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(lines)))
        status = run([*command, "--plain", *(["--gm"] if launch.gm else [])])
        printed, errors = capsys.readouterr()
        assert status == 0, errors
        assert [found[0] for line in printed.splitlines() if (found := REPLY.match(line))] == replies, printed
        assert {text: text in printed.lower() for text in texts} == texts, printed
