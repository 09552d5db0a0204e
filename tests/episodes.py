"""Episodes for the tests: the manual's, and the worked cases'."""

import re

from tests.table import CASES

MANUAL = (CASES.parents[1] / "docs" / "episodes.md").read_text("utf-8")
(TOLL,) = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
SHORT = (CASES / "episode.toml").read_text("utf-8")
