"""`tideglass course`, and finding a class's work as websites hand it over."""

import csv
import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tideglass import TideglassError
from tideglass.cli import main
from tideglass.course import ASSIGNMENTS, mark_question
from tideglass.grading.marking import ClassMarking, answer_file
from tideglass.grading.pool import LostTask
from tideglass.grading.question_runner import Answered, QuestionRunner
from tideglass.grading.question_service import QuestionService
from tideglass.grading.submissions import SubmissionFinder
from tideglass.scripts.source import read_source

from running import on_linux, succeeded, written
from support import ROOT

SEARCH = ASSIGNMENTS["search"]
MODEL = (ROOT / "tests/course/answers/search.py").read_text()
ANSWER = "def a_star(problem, heuristic): pass\n"
NOT_PYTHON = "this is not a Python file or a zip; hand in the code as a .py file"


def found(*paths):
    """Return each submission's name with the text that would be marked, or why none would."""
    texts = {}
    with SubmissionFinder(wanted := answer_file(SEARCH)) as finder:
        for each in finder.submissions(paths):
            try:
                text = finder.require(each, wanted).text.removeprefix(ANSWER)
            except TideglassError as error:
                text = str(error).partition(": ")[2]
            texts[Path(each.name).as_posix()] = text
    return texts


def zipped(name, members):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(name, "w") as archive:
        for member, text in members.items():
            archive.writestr(member, text)


def test_start_writes_a_handout_and_a_starter_but_never_over_a_students_work(capsys):
    assert main(["course", "list"]) == 0
    assert {*capsys.readouterr().out.split()} >= {*ASSIGNMENTS}
    assert (
        main(["course", "start", "Search", "a/b"])
        == main(["course", "start", "search", "a/b"])
        == 0
    )
    assert Path("a/b/search.md").read_text(encoding="utf-8") == SEARCH.handout
    assert Path("a/b/search.py").read_text(encoding="utf-8") == SEARCH.starter
    written("a/b/search.py", "mine"), os.remove("a/b/search.md")
    assert main(["course", "start", "search", "a/b"]) == main(["course", "start", "x", "a"]) == 1
    assert os.listdir("a/b") == ["search.py"] and Path("a/b/search.py").read_text() == "mine"


def test_a_folder_with_one_students_work_is_one_submission():
    written("ann/search.py", ANSWER + "import tools"), written("ann/tools.py", ANSWER)
    written("ann/test_it.py", "import search"), written("ann/data/notes.txt", "")
    written("bob/Search.py", ANSWER + "# new"), written("bob/search_old.py", ANSWER)
    written("cy/one.py", ANSWER), written("cy/two.py", ANSWER)
    assert found("ann") == {"ann": "import tools"}
    assert found("bob", "ann") == {"bob": "# new", "ann": "import tools"}
    written("class/a.py", ANSWER), shutil.copytree("cy", "class/cy")
    assert found("class")["class/cy"].startswith("several files could be the solution")


@pytest.mark.parametrize("name", ["search", "mine"])
def test_a_students_own_test_is_not_taken_for_their_answer(name):
    written(f"ann/{name}.py", ANSWER + "def plan(game): pass")
    for test in ("ann/try_it.py", "ann/tests/test_it.py"):
        written(test, f"from {name} import a_star")
    assert found("ann") == {"ann": "def plan(game): pass"}


def test_a_folder_of_folders_as_from_moodle_loses_nobody():
    written("all/Ann Lee_1_assignsubmission_file/search.py", ANSWER + "# ann")
    written("all/Bob_2_assignsubmission_file/essay.pdf", "")
    members = {"__MACOSX/hw/._search.py": ANSWER, "hw/search (1).py": ANSWER + "# cy"}
    zipped("all/Cy_3_assignsubmission_file/hw.zip", members)
    written("all/Di_4_assignsubmission_file/hw.zip", "not a zip")
    written("all/.DS_Store", "")
    shutil.make_archive("download", "zip", base_dir="all")
    for path in ("all", "download.zip"):
        ann, bob, cy, di = found(path).values()
        assert (ann, cy) == ("# ann", "# cy") and "it holds essay.pdf" in bob and "unpack" in di


def test_work_in_the_wrong_kind_of_file_has_a_row_and_our_own_output_has_none():
    for name in ("ann.py", "ann.pdf", "bob.py", "cy.ipynb", "di.py.txt", "index.html", "out/a.txt"):
        written(f"all/{name}", ANSWER)
    assert found("all")["all/cy.ipynb"] == NOT_PYTHON
    with SubmissionFinder(answer_file(SEARCH), output_folder="all/out/") as finder:
        names = [each.file_name for each in finder.submissions(["all"])]
    assert names == ["ann.py", "bob.py", "cy.ipynb", "di.py.txt"]


@pytest.mark.parametrize(("name", "doubtful"), [("ann.py", ["late"]), ("search.py", [])])
def test_a_folder_that_may_be_a_class_with_one_usable_answer_is_pointed_out(name, doubtful):
    written(f"late/{name}", ANSWER), written("late/bob.py", "def astar(): pass")
    with SubmissionFinder(answer_file(SEARCH)) as finder:
        assert len(finder.submissions(["late"])) == 1 and finder.doubtful == doubtful


def test_a_note_tells_the_teacher_of_each_mark_that_needs_a_second_look():
    written("ann/search.py", ANSWER + "import tools"), written("ann/tools.py", ANSWER)
    written("ann/search (1).py", ANSWER)
    paths = "ann", *(written(f"{name}.py", ANSWER) for name in ("bob", "cy", "di"))
    with SubmissionFinder(answer_file(SEARCH)) as finder:
        marking = ClassMarking(SEARCH, finder, finder.submissions(paths))
    for task in marking.tasks():
        outcome = Answered(0, f"No {task.question}.") if task.submission == 1 else Answered(1, "")
        marking.add(task, LostTask("killed") if task[:2] == (2, "plan") else outcome)
    assert [work.note for work in marking.works] == [
        "search.py was taken, and not search (1).py",
        "No depth_first. Likewise for the rest.",
        "plan: Not marked: killed.",
        "",
    ]


def test_files_that_canvas_or_blackboard_renamed_are_put_back_together():
    written("all/leeann_101_90001_search-1.py", ANSWER + "import tools")
    written("all/leeann_101_90002_tools.py", "")
    written("all/raybob_LATE_102_90003_my_search.py", ANSWER + "# bob")
    written("all/wucy_103_90004_search.pdf", "%PDF")
    written("all/HW 1_di_attempt_2027-01-31-09-00-00.txt", "receipt")
    written("all/HW 1_di_attempt_2027-01-31-09-00-00_search.py", ANSWER + "# di")
    expected = {
        "all/HW 1_di_attempt_2027-01-31-09-00-00": "# di",
        "all/leeann_101": "import tools",
        "all/raybob_LATE_102_90003_my_search.py": "# bob",
        "all/wucy_103_90004_search.pdf": NOT_PYTHON,
    }
    assert found("all") == found(*sorted(map(str, Path("all").iterdir()))) == expected
    with SubmissionFinder(answer_file(SEARCH)) as finder:
        assert sorted(os.listdir(finder.submissions(["all"])[1].path)) == ["search.py", "tools.py"]


def test_moodles_download_with_no_folders_is_put_back_together():
    written("all/Ann Lee_1_assignsubmission_file_search.py", ANSWER + "import tools")
    written("all/Ann Lee_1_assignsubmission_file_tools.py", "")
    written("all/Bob_2_assignsubmission_file_search.py", ANSWER + "# bob")
    written("all/Bob_2_assignsubmission_file_report.pdf", "")
    assert found("all") == {"all/Ann Lee_1": "import tools", "all/Bob_2": "# bob"}


@pytest.mark.parametrize(
    "front",
    ["{}_1_assignsubmission_file", "{}_101_90001", "Search_{}_attempt_2027-01-31-09-00-00"],
)
def test_a_renamed_file_with_no_suffix_still_has_a_row(front):
    written(f"all/{front.format('ann')}_search.py", ANSWER + "# ann")
    written(f"all/{front.format('bob')}_search", ANSWER + "# bob")
    assert [*found("all").values()] == ["# ann", "# bob"]


def test_two_of_a_students_files_that_canvas_gave_one_name_are_both_seen():
    written("all/lee_101_90001_search.py", ANSWER)
    written("all/lee_101_90002_search-1.py", ANSWER + "# new"), written("all/bob.py", ANSWER)
    with SubmissionFinder(answer_file(SEARCH)) as finder:
        work = ClassMarking(SEARCH, finder, finder.submissions(["all"])).works[1]
    assert work.source.text.endswith("# new") and "not lee_101_90001_search.py" in work.choice


def test_a_teachers_own_scheme_of_names_is_not_taken_for_one_student_on_canvas():
    for number in (55501, 55502):
        written(f"all/cs_101_{number}_search.py", f"{ANSWER}# {number}")
    assert [*found("all").values()] == ["# 55501", "# 55502"]


def test_a_broken_zip_beside_the_work_costs_nothing_and_alone_is_reported():
    written("ann/old.zip", "broken"), written("ann/work/search.py", ANSWER + "# ann")
    written("bob/work.zip", "broken")
    ann, bob = found("ann", "bob").values()
    assert ann == "# ann" and "cannot unpack this zip" in bob


def test_what_windows_does_to_names_loses_no_work():
    members = {"hw\\": "", "hw\\search.py": ANSWER + "import tools", "hw\\tools.py": ""}
    zipped("ann.zip", members), written("bob/search.py.txt", ANSWER + "# bob")
    assert found("ann.zip", "bob") == {"ann.zip": "import tools", "bob": "# bob"}
    with SubmissionFinder(wanted := answer_file(SEARCH)) as finder:
        source = finder.require(*finder.submissions(["ann.zip"]), wanted)
        assert Path(source.path).with_name("tools.py").exists()


def test_a_starter_that_was_left_in_does_not_hide_the_work():
    for name in ("ann", "bob", "cy"):
        written(f"all/{name}/search.py", SEARCH.starter + "\n")
    written("all/ann/mine.py", ANSWER + "# ann"), written("all/bob/new/search.py", ANSWER + "# bob")
    assert [*found("all").values()] == ["# ann", "# bob", SEARCH.starter + "\n"]


def test_a_crash_a_hang_a_hog_or_an_exit_costs_only_its_own_question():
    faults = """
import os, time
def depth_first(problem): os._exit(0)
def uniform_cost(problem): return sum(range(10**12))
def gathering_heuristic(state, problem): hoard = b"1" * 200_000_000; time.sleep(9)
def plan(game): print("my last words"); 1 / 0
"""
    written("all/M\u00fcller.py", MODEL + faults), written("all/=empty.py", "def a_star(:")
    written("all/index.html", "")
    options = "--seed", 77, "--question-seconds", 1, "--memory", 150, "--json"
    done = succeeded(
        "course", "mark", "search", "all", *options, "--csv=out/m.csv", "--feedback=out"
    )
    broken, faulty = json.loads(done.stdout)["submissions"]
    assert (broken["score"], faulty["score"], faulty["max_score"]) == (0, 6, 20)
    marks = {mark["name"]: mark for mark in faulty["questions"]}
    causes = {"depth_first": "exit", "uniform_cost": "1 s", "gathering_heuristic": "150 MB"}
    assert all(cause in marks[name]["feedback"] for name, cause in causes.items())
    assert marks["plan"] == mark_question(SEARCH, "plan", read_source(faulty["file"]), 77)._asdict()
    assert "index.html" in done.stderr and "last words" not in done.stderr
    assert "printed: my last words" in Path("out/M\u00fcller.txt").read_text(encoding="utf-8")
    with open("out/m.csv", encoding="utf-8-sig", newline="") as file:
        first, second = csv.DictReader(file)
    assert "SyntaxError" in first["note"] and (second["score"], second["a_star"]) == ("6", "4")


def test_a_demonstration_runs_as_marking_does_and_survives_a_hang():
    written("ann/data.txt", "")
    text = """
    from collections import namedtuple
    open("data.txt").close()
    Spot = namedtuple("Spot", "x y")
    def depth_first(problem): problem.successors(Spot(*problem.start))[9]
    def plan(game): sum(range(10**12))
    """
    source = read_source(written("ann/search.py", text))
    runner = QuestionRunner(QuestionService("search", 0))
    slides, crash = runner.show("depth_first", source, lambda: False)
    assert slides[0].drawing.labels and "search.py:4: IndexError" in str(crash)
    runner.seconds = 0.1
    assert "Stopped after 0.1 s" in str(runner.show("plan", source, lambda: False)[1])


@on_linux
def test_the_autograder_writes_what_gradescope_reads_and_keeps_its_seed_secret():
    assert main(["course", "autograder", "search", "a.zip", "--seed", "424242"]) == 0
    with zipfile.ZipFile("a.zip") as archive:
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
        archive.extractall("source")
    subprocess.run(["bash", "-n", "source/setup.sh"], check=True)
    written("venv/bin/python", f'#!/bin/sh\nexec "{sys.executable}" "$@"')
    os.chmod("venv/bin/python", 0o755), os.mkdir("results")
    own = MODEL.replace("def depth_first(", "def unused(") + "\ndef depth_first(problem): return []"
    written("submission/hw/search.py", own + "\ndel plan, gathering_heuristic")
    settings = {**os.environ, "AUTOGRADER": os.getcwd()}
    subprocess.run(["bash", "source/run_autograder"], check=True, env=settings, timeout=120)
    text = Path("results/results.json").read_text()
    results = json.loads(text)
    assert results["score"] == sum(test["score"] for test in results["tests"]) == 9
    first = results["tests"][0]
    assert (first["name"], first["score"], first["max_score"]) == ("depth_first", 0, 2)
    assert "Expected" in first["output"] and "424242" not in text


@pytest.mark.parametrize("words", ["search nowhere.py", "search a b --gradescope r", "nope a"])
def test_a_mistaken_command_is_one_line(words, capsys):
    assert main(["course", "mark", *words.split()]) == 1
    assert len(capsys.readouterr().err.splitlines()) == 1
