import pytest

from scenarios.format.pictures import names, picture
from scenarios.library import catalog


def test_each_bundled_class_has_a_picture_and_no_two_share_a_silhouette():
    assert set(catalog.known("ships", True)) < set(names())
    silhouettes = {tuple(tuple(mark == "." for mark in row) for row in picture(name).split()) for name in names()}
    assert len(silhouettes) == len(names())


def test_a_drawing_is_read_as_people_type_it():
    assert picture("\r\n     ##\r\n    E#o#W\r\n     ##\r\n  ") == ".##..\ne#o#w\n.##.."
    assert picture(" Cruiser ") == picture("cruiser")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("crusier", "no picture called 'crusier'"),
        ("##\n#x", "cannot have 'x'"),
        ("..\n", "empty"),
        ("#" * 65, "65 by 1"),
    ],
)
def test_a_bad_picture_says_what_is_wrong(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        picture(text)
