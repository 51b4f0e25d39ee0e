"""The course in the real page."""

import re

from tideglass.course import ASSIGNMENTS, mark
from tideglass.scripts.source import Source

from support import ROOT

MARKS = """[...document.querySelectorAll("[data-assignment]:not([hidden]) [data-question]")]
  .map((row) => [+row.querySelector("output").value, row.querySelector("pre").textContent])"""
MISTAKES = """
from functools import cache
@cache
def deep(n): return n and deep(n - 1)
def depth_first(problem): return deep(900)
def uniform_cost(problem): return deep(430) or breadth_first(problem)
def gathering_heuristic(state, problem):
    while True: pass
"""


def test_an_assignment_is_marked_as_by_the_command_drawn_and_handed_in(visit, url):
    search = ASSIGNMENTS["search"]
    text = (ROOT / "tests/course/answers/search.py").read_text() + MISTAKES
    tab = visit(f"{url}#course=search").shows(".handout", "Each search is given")
    tab.wait_for_selector(".cm-content[aria-label='search.py']")
    assert tab.stored("documents/search.py") == search.starter
    tab.write(text).fill("#seed", "7")
    tab.click("#course >> text=Mark")
    (score, feedback), *others = tab.shows(".total", "points").evaluate(MARKS)
    assert score == 0 and "this recursion is too deep" in feedback
    _, *expected = mark(search, Source("search.py", text), 7)
    command = re.compile("See it: .*")
    assert others == [
        [it.score, command.sub("Press Show to see it.", it.feedback)] for it in expected
    ]
    assert [each.score == each.max_score for each in expected] == [True, False, True, False, True]
    assert "Expected" in others[1][1], "a recursion that the command allows must not end Python"

    marks, total = tab.evaluate(MARKS), tab.inner_text("[data-assignment=search] .total")
    tab.reload()
    tab.reach(screen="Title").edit("search.py").shows("[data-assignment]:not(.stale)", total)
    assert tab.evaluate(MARKS) == marks and tab.input_value("#seed") == "7"

    tab.click("[aria-label='Show plan']")
    tab.reach(screen="SlideShow").press("Space").until(
        "document.body.dataset.focus.includes('move')"
    )
    assert tab.downloaded(lambda: tab.click("text=Hand in")) == ("search.py", text)
    tab.write("# changed").wait_for_selector("[data-assignment=search].stale")
    tab.click("#tabs >> text=Lesson")
    tab.wait_for_selector(".cm-content[aria-label='hunters.py']")
