"""No test can reach a user's real files."""

from pathlib import Path

import platformdirs

from scenarios.library import catalog

AT_IMPORT = catalog.data_folder()


def test_the_tests_have_a_folder_of_their_own_even_outside_a_test(tmp_path_factory):
    assert catalog.data_folder().is_relative_to(tmp_path_factory.getbasetemp())
    assert platformdirs.user_data_path("bridgewatch") not in (AT_IMPORT, catalog.data_folder())


def test_bridgewatch_home_names_the_folder_unless_it_is_empty(monkeypatch):
    monkeypatch.setenv("BRIDGEWATCH_HOME", "our-games")
    assert catalog.data_folder() == Path.cwd() / "our-games"
    monkeypatch.setenv("BRIDGEWATCH_HOME", "")
    assert catalog.data_folder() == platformdirs.user_data_path("bridgewatch")
