"""Links are strangers' input."""

import base64
import zlib
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tideglass import TideglassError
from tideglass.app.links import KINDS, MOST_BYTES, Shared, fragment_for, fragment_in, read_fragment
from tideglass.dice import seeded

SHARED = Shared("brain", "möwe.py", "def gull(sight):\n    return sight.crab.tile  # 海\n")
FRAGMENT = fragment_for(SHARED)


def packed(data):
    return "shore=" + base64.urlsafe_b64encode(zlib.compress(data)).decode()


@given(st.sampled_from(KINDS), st.text(st.characters(categories=["L"])), st.text())
def test_a_link_gives_back_what_was_put_in_it(kind, name, text):
    assert read_fragment(fragment_for(Shared(kind, name, text))) == (kind, name, text)


@pytest.mark.parametrize(
    "fragment",
    [quote(FRAGMENT), FRAGMENT + ").", FRAGMENT[:-2], f"{FRAGMENT[:30]}%0D%0A {FRAGMENT[30:]}"],
)
def test_a_link_survives_what_mail_does_to_it(fragment):
    assert read_fragment(fragment) == SHARED


def test_a_link_is_found_in_a_pasted_message():
    assert read_fragment(fragment_in(f"My #1 go. https://example.org/#{FRAGMENT} Ann")) == SHARED
    assert fragment_in("#####\n#P .#\n#####") == ""


@given(st.integers(0, len(FRAGMENT)), st.integers(0, 40), st.text(max_size=4))
def test_a_damaged_link_is_refused_in_one_line_and_never_gives_other_text(start, length, added):
    try:
        shared = read_fragment(FRAGMENT[:start] + added + FRAGMENT[start + length :])
    except TideglassError as error:
        assert str(error).startswith("This link") and "\n" not in str(error)
    else:
        assert shared in (None, SHARED)


@given(st.binary())
def test_any_bytes_that_are_well_packed_come_out_as_text(data):
    _, name, text = read_fragment(packed(data))
    assert (name + text).encode() == data.decode(errors="replace").replace("\n", "", 1).encode()


@pytest.mark.parametrize("size", [MOST_BYTES + 1, 20_000_000])
def test_a_link_that_unpacks_to_too_much_is_refused(size):
    with pytest.raises(TideglassError, match="more than a link may"):
        read_fragment(packed(bytes(size)))


def test_what_is_too_long_for_a_link_is_sent_as_a_file():
    dice = seeded(1)
    for text in ("#" * MOST_BYTES, " ".join(str(dice.roll(1000)) for _ in range(30_000))):
        with pytest.raises(TideglassError, match="as a file"):
            fragment_for(Shared("replay", "long", text))
