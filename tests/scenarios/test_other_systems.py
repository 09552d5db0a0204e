"""Files as Windows and macOS have them."""

import pytest

from scenarios.library import catalog, writing


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"], ids=["plain", "BOM"])
@pytest.mark.parametrize("end", [b"\n", b"\r\n"], ids=["LF", "CRLF"])
def test_a_rewritten_file_keeps_its_mark_and_its_line_ends(tmp_path, mark, end):
    (path := tmp_path / "a.toml").write_bytes(mark + b"# ours" + end + b"hull = 1" + end)
    writing.write(path, "# ours\nhull = 2\n", new=False)
    assert path.read_bytes() == mark + b"# ours" + end + b"hull = 2" + end


def test_a_tilde_that_the_shell_left_is_the_home_folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    (path := tmp_path / "a.toml").touch()
    assert catalog.locate("~/a.toml") == path
