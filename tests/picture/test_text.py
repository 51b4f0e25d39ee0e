import runpy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pictures import changed, painted

from tideglass.art.text import fitted, measure, wrap
from tideglass.render import lettering

from support import ROOT

BLANK = painted(lambda canvas: None, (400, 60))
ANY_TEXT = st.text(st.characters(exclude_categories=()))


def written(text, face="text", align="left", x=10):
    return painted(lambda canvas: canvas.text(text, x, 30, 20, align=align, face=face), BLANK.size)


def test_the_table_of_widths_is_that_of_the_fonts():
    generator = runpy.run_path(str(ROOT / "packaging/measure_fonts.py"))
    assert generator["source"]() == (generator["ART"] / "widths.py").read_text(encoding="utf-8")


def test_prose_is_proportional_and_code_is_not():
    assert measure("iii", 12) < measure("mmm", 12) / 2
    assert measure("iii", 12, "code") == measure("mmm", 12, "code")


@pytest.mark.parametrize("face", ["text", "bold", "code"])
def test_ink_fills_the_measured_width_about_the_middle_of_the_line(face):
    left, top, right, bottom = changed(written("Heron Point 1,250", face), BLANK)
    assert left == pytest.approx(10, abs=3)
    assert right == pytest.approx(10 + measure("Heron Point 1,250", 20, face), abs=3)
    assert (top + bottom) / 2 == pytest.approx(31, abs=2.5)


def test_text_is_aligned_by_its_measure():
    assert changed(written("Tuck", align="right", x=200), BLANK)[2] == pytest.approx(200, abs=2)
    left, _, right, _ = changed(written("Tuck", align="centre", x=200), BLANK)
    assert (left + right) / 2 == pytest.approx(200, abs=2)


def test_accents_and_dashes_show_as_typed():
    assert len({written(char).tobytes() for char in "eéèlł-\u2013\u2014?"}) == 9
    assert not changed(written("e\u0301"), written("é"))


def test_other_scripts_come_from_the_fonts_of_the_machine():
    if lettering._path_for("ж", "text").parent == lettering.FONTS:
        pytest.skip("this machine has no Cyrillic font")
    assert len({written(word).tobytes() for word in ("мир", "дом", "λόγ")}) == 3


@pytest.mark.parametrize(
    "text", ["", "\0", "\ud800", "\u200b", "\u0301", "a\n\tb", "x" * 10**6], ids=len
)
def test_no_text_is_too_odd_to_write(text):
    ink = changed(written("I" + text), BLANK)
    assert ink and ink[0] < 14
    written(text)


@settings(max_examples=60)
@given(ANY_TEXT, st.integers(-5, 200))
def test_wrapping_keeps_every_character_and_fits(text, width):
    lines = wrap(text, width, 14)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "").replace("\n", "")
    assert all(measure(line, 14) <= width + 1e-6 or len(line) <= 1 for line in lines)


def test_lines_break_at_spaces_and_keep_their_indent():
    width = measure("x" * 12, 10, "code")
    assert wrap("  if near < 30:\n\nrun", width, 10, "code") == ["  if near <", "30:", "", "run"]


def test_text_is_never_cut_in_silence():
    assert fitted("near < 30", 500, 12) == "near < 30"
    cut = fitted("near < 30", measure("near < 3", 12), 12)
    assert cut.endswith("…") and measure(cut, 12) <= measure("near < 3", 12)
