import os
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# For what runs outside any one test: imports, and fixtures of a wider scope.
_SHARED_HOME = TemporaryDirectory()
os.environ["BRIDGEWATCH_HOME"] = _SHARED_HOME.name


def pytest_unconfigure():
    _SHARED_HOME.cleanup()


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """No test reads or writes the real data folder."""
    folder = tmp_path_factory.mktemp("home") / "bridgewatch"
    monkeypatch.setenv("BRIDGEWATCH_HOME", str(folder))
    return folder
