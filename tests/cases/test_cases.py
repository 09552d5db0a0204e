"""The worked cases of both sets of rules."""

import pytest

from tests.table import CASES, Table


def read_cases():
    cases = []
    for path in sorted(CASES.glob("*.cases")):
        for line in path.read_text(encoding="utf-8").splitlines():
            word, _, rest = line.strip().partition(" ")
            if word == "use":
                scenario = (CASES / rest).read_text(encoding="utf-8")
            elif word == "=":
                cases.append({"title": rest, "scenario": scenario, "gm": True, "steps": []})
            elif word == "with":
                cases[-1]["scenario"] = f"{rest}\n{cases[-1]['scenario']}"
            elif word == "without":
                cases[-1]["gm"] = False
            elif word and not word.startswith("#"):
                cases[-1]["steps"].append(line)
    return cases


@pytest.mark.parametrize("case", read_cases(), ids=lambda case: case["title"])
def test_case(case):
    table = Table(case["scenario"], case["gm"])
    table.play("\n".join([*case["steps"], "expect dice 0"]))
