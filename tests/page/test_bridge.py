"""The page's Python half, without a browser."""

import json
import subprocess
import sys

import pytest

from tideglass.app.input.events import Button
from tideglass.app.profile.format import render
from tideglass.app.profile.records import Records
from tideglass.web.bridge import Bridge
from tideglass.web.gamepads import BrowserGamepads
from tideglass.web.printout import LONGEST, Printout


class Page:
    def __init__(self, calm=False, **stored):
        self.stored, self.calls, self.status = dict(stored), [], {}
        start = {"stored": stored, "earlier": {}, "calm": calm, "size": [400, 500, 1]}
        self.bridge = Bridge(json.dumps(start))

    def send(self, *messages):
        reply = json.loads(self.bridge.frame(0.02, json.dumps(messages)))
        self.stored |= reply["store"]
        self.calls = reply["calls"]
        for name, *values in self.calls:
            self.status |= values[0] if name == "status" else {}
        return self


def test_only_the_end_of_a_flood_of_prints_is_kept():
    printout = Printout()
    for number in range(10_000):
        print(number, file=printout)
    text = printout.take()
    assert len(text) <= 2 * LONGEST and text.startswith("…") and text.endswith("9999\n")


@pytest.mark.parametrize(
    ("standard", "rest", "pushed"),
    [
        (True, ([0] * 16, [0] * 4), ([0] * 14 + [1, 0], [0] * 4)),
        (False, ([], [0, 0, -1, 0, 0, -1, 0, 0]), ([], [0, 0, -1, 0, 0, -1, -1, 0])),
        (False, ([], [0] * 9 + [3.3]), ([], [0] * 9 + [0.7])),
    ],
)
def test_a_d_pad_works_as_buttons_as_two_axes_or_as_a_hat(standard, rest, pushed):
    pads = BrowserGamepads()
    events = [
        event for state in (rest, pushed, rest) for event in pads.changes(3, standard, *state)
    ]
    assert events == [Button("left", True), Button("left", False)]


def test_triggers_at_rest_are_not_a_d_pad():
    assert not list(BrowserGamepads().changes(0, False, [], [0, 0, 0, 0, -1, -1]))


@pytest.mark.parametrize("calm", [False, True])
def test_reduced_motion_starts_the_title_still(calm):
    page = Page(calm).send()
    fronts = [json.loads(page.bridge.frame(0.1, "[]"))["drawing"] for _ in range(12)]
    moved = any(each and each["front"] and each["front"][0] for each in fronts)
    assert moved != calm


def test_a_brain_that_does_not_load_is_not_put_in_play_and_rubbish_there_is_ignored():
    page = Page(**{"documents/a.py": "1 / 0", "in-play/shore": "[", "in-play/brain": "[1]"})
    assert page.send(["run", "a.py"]).status["faults"][0].startswith("a.py:1:")
    assert page.stored["in-play/brain"] == "[1]"


def test_a_backup_opened_in_a_new_browser_keeps_its_files_names():
    files = {"documents/hunters.py": "# mine", "documents/shore.txt": "####\n#P.#\n####"}
    backup = render(Records(), files=files)
    stored = Page().send(["open", "backup.json", backup]).send(["show", "hunters.py"]).stored
    assert {name: stored[name] for name in stored if name.startswith("documents/")} == files


def test_a_file_with_move_in_it_runs_as_a_bot():
    page = Page(**{"documents/a.py": "def move(game):\n    print('moved')"}).send(["run", "a.py"])
    assert any(["printed", "moved\n"] in page.send().calls for _ in range(300))


def test_a_first_visit_does_not_compile_the_workshop():
    late = ["difflib", "tideglass.app.learn.view", "tideglass.app.shore_editor", "tideglass.course"]
    program = f"import sys, tideglass.web.bridge; print([m for m in {late} if m in sys.modules])"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
