"""The fonts: their data, their measures, and that a screen can be read back."""

import string
import unicodedata

import pytest

from handheld.ui.font import columns, double, large
from handheld.ui.font.data import CHARACTERS
from tools.font import build
from tools.font.art import parse_sheet, read_sheet

LATIN = [chr(code) for code in range(0xC0, 0x180) if chr(code).isalpha()] + list("ȘșȚț")


def picture(pages: list[bytes]) -> list[str]:
    return ["".join(".#"[byte >> y & 1] for byte in page) for page in pages for y in range(8)]


def lit_rows(text: str) -> list[int]:
    return [y for y, row in enumerate(picture([columns(text)])) if "#" in row]


def test_generated_data_is_current() -> None:
    stored = build.TARGET.read_text(encoding="utf-8")
    assert stored == build.source(), "run python -m tools.font.build"


@pytest.mark.parametrize("sheet", ["ascii.txt", "letters.txt", "symbols.txt"])
def test_glyphs_are_their_art_and_a_blank_column(sheet: str) -> None:
    art = read_sheet(sheet)
    assert all(columns(char) == bytes(glyph) + b"\0" for char, glyph in art.items())
    assert columns("".join(art)) == b"".join(bytes(glyph) + b"\0" for glyph in art.values())


def test_bit_zero_is_the_top_and_the_first_column_the_left() -> None:
    assert columns("L") == b"\x7f\x40\x40\x40\x00"


def test_every_promised_character_has_a_glyph() -> None:
    promised = {*map(chr, range(32, 127)), *LATIN, *"¿¡×·…▶◀▲▼→✓✗●○↻↺†⌛☠⚙🔒⚠□"}
    assert sorted(CHARACTERS) == sorted(promised - {"Ð"})


def test_no_two_glyphs_are_alike() -> None:
    owners = {columns(char): char for char in CHARACTERS}
    assert [char for char in CHARACTERS if owners[columns(char)] != char] == []


def test_no_glyph_looks_like_a_run_of_others() -> None:
    glyphs = {char: columns(char) for char in CHARACTERS}
    clashes = [(a, b) for a in glyphs for b in glyphs if a != b and glyphs[a].startswith(glyphs[b])]
    # Only the ellipsis begins with another glyph, and what follows that is less than a space.
    assert clashes == [("…", ".")]
    assert not columns("…").startswith(columns(". "))


def test_only_space_begins_blank() -> None:
    assert [char for char in CHARACTERS if not columns(char)[0]] == [" "]


def test_an_accent_sits_over_its_letter() -> None:
    assert picture([columns("ë")]) == ["#..#.", ".....", *picture([columns("e")])[2:]]


def test_a_mark_below_leaves_a_capital_whole() -> None:
    assert picture([columns("Ș")]) == [*picture([columns("S")])[:7], ".#..."]


def test_a_capital_is_squashed_under_its_accent() -> None:
    assert lit_rows("Ä") == [0, 2, 3, 4, 5, 6]


def test_aliases_borrow_a_glyph() -> None:
    assert columns("’Ð") == columns("'Đ")


def test_combining_marks_draw_nothing() -> None:
    assert columns(unicodedata.normalize("NFD", "Zoë") + "\u0300\u036f") == columns("Zoe")


@pytest.mark.parametrize("char", ["\0", "\n", "\x7f", "\x80", "\u02ff", "\u0370", "🎲", "\ud800"])
def test_anything_else_draws_the_stand_in(char: str) -> None:
    assert columns(f"a{char}b") == columns("a□b")


def test_heights() -> None:
    for char in string.ascii_uppercase.replace("Q", "") + string.digits:
        assert lit_rows(char) == [0, 1, 2, 3, 4, 5, 6], char
    assert lit_rows("acemnorsuvwxz") == [2, 3, 4, 5, 6]
    assert all(lit_rows(char)[-1] == 7 for char in "gjpqy")


def test_widths() -> None:
    assert {len(columns(digit)) for digit in string.digits} == {5}
    assert columns(" ") == bytes(3)
    assert len(columns("Zoë wins the initiative by 2")) <= 128


def test_large_digits_are_distinct_and_of_one_width() -> None:
    assert len({tuple(large(char)) for char in "0123456789?+- "}) == 14
    assert {len(page) for digit in string.digits for page in large(digit)} == {16}


def test_large_text_is_its_art_with_a_blank_column_each_side() -> None:
    art = read_sheet("large.txt", height=24)
    drawn = [int.from_bytes(column, "little") for column in zip(*large("-7"), strict=True)]
    assert drawn == [0, *art["-"], 0, 0, *art["7"], 0]


def test_large_draws_anything_else_as_a_question_mark() -> None:
    assert large("1x") == large("1?")


def test_double_makes_each_pixel_four() -> None:
    rows = ["".join(pixel * 2 for pixel in row) for row in picture([columns(CHARACTERS)])]
    assert picture(double(CHARACTERS)) == [row for row in rows for _ in range(2)]


@pytest.mark.parametrize(
    ("art", "complaint"),
    [
        ("a\n#", "2 rows"),
        ("a b\n# #\n#", "2 rows"),
        ("a\n#\n##", "one width"),
        ("a\n#\nx", "only # and"),
        ("a a\n# #\n# #", "twice"),
    ],
)
def test_a_slip_in_the_art_is_refused(art: str, complaint: str) -> None:
    with pytest.raises(ValueError, match=complaint):
        parse_sheet(f"A note.\n\n{art}\n", height=2)
