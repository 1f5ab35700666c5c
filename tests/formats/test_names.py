import pytest

from hearts.formats.names import clean_name
from hearts.rules.errors import IllegalError


@pytest.mark.parametrize(
    "name",
    [
        "O'Brien",
        "<b>Zoë</b>",
        "{seat}",
        "李小龙",
        "علی\u200cرضا",
        "श्रीनिवास रामानुजन अय्यंगार",
        "👩\u200d👩\u200d👧",
        "x" * 20,
    ],
)
def test_a_name_in_any_script_is_kept_as_typed(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Ana \t\n Lu ", "Ana Lu"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eAna\u2066", "Ana"),
        ("A\0n\u200ba\ud800", "Ana"),
    ],
)
def test_spacing_accents_and_control_characters_are_tidied(typed, shown):
    assert clean_name(typed) == shown


@pytest.mark.parametrize("typed", ["", "  ", "\u200d", "\u3164", "\u0301"])
def test_a_name_must_be_visible(typed):
    with pytest.raises(IllegalError, match="Type a name"):
        clean_name(typed)


@pytest.mark.parametrize("typed", ["x" * 21, "x" + "\u0301" * 80])
def test_a_long_name_is_refused_with_the_limit(typed):
    with pytest.raises(IllegalError, match="at most 20"):
        clean_name(typed)


def test_a_name_in_use_is_numbered_within_the_limit():
    assert clean_name("ANA", ["Ana", "ana 2"]) == "ANA 3"
    assert clean_name("x" * 20, ["x" * 20]) == "x" * 18 + " 2"
