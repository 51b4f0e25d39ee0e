"""Right answers get full marks, wrong ones get help, and no answer can upset the marker."""

import re

import pytest
from shelves import model_answer, shelved

from tideglass import Game, Shore, TideglassError
from tideglass.course import ASSIGNMENTS, Slide, demonstrate, mark, mark_question
from tideglass.scripts.loader import Loader
from tideglass.scripts.source import ScriptError, Source
from tideglass.sketch import Drawing

SEED = 3
SEARCH = ASSIGNMENTS["search"]
each_assignment = pytest.mark.parametrize("name", ASSIGNMENTS)


def search_with(text):
    return Source("my search.py", f"{model_answer('search').text}\n{text}\n")


@each_assignment
def test_the_model_answer_gets_full_marks(name):
    """The last question is slow, and its demonstration, below, ends well only on full marks."""
    assignment = ASSIGNMENTS[name]
    for question in assignment.questions[:-1]:
        result = mark_question(assignment, question.name, model_answer(name), SEED)
        assert result.score == question.points, result.feedback
    assert assignment.max_score == 20


@pytest.mark.parametrize("answer", list(shelved()), ids=lambda answer: answer.name)
def test_an_answer_from_the_shelf(answer):
    result = mark_question(answer.assignment, answer.question, answer.source, SEED)
    if answer.advice is None:
        assert result.score == result.max_score, result.feedback
    else:
        assert result.score < result.max_score
        assert answer.advice in result.feedback
        assert result.feedback.endswith(f"--question {answer.question} --seed {SEED}")


def test_the_shelf_has_a_right_and_a_wrong_answer_to_every_question():
    found = {(answer.question, answer.advice is None) for answer in shelved()}
    names = [question.name for each in ASSIGNMENTS.values() for question in each.questions]
    assert found == {(name, is_right) for name in names for is_right in (True, False)}


@each_assignment
def test_the_starter_scores_nothing_and_agrees_with_the_handout(name):
    assignment = ASSIGNMENTS[name]
    source = Source(f"{name}.py", assignment.starter)
    for result in mark(assignment, source, SEED):
        assert result.score == 0 and result.feedback.startswith("Not written yet")
        signature = re.search(rf"def ({result.name}\(.*\)):", assignment.starter)[1]
        assert f"`{signature}`, {result.max_score} points" in assignment.handout
    for example in re.findall(r"(?s)```python\n(.*?)```", assignment.handout):
        exec(example, {})
    with pytest.raises(ScriptError, match="nothing to show"):
        next(demonstrate(assignment, source, SEED))


@pytest.mark.parametrize(
    ("spoiler", "words"),
    [
        ("del depth_first", "no function called depth_first"),
        ("def depth_first(): pass", "takes 0 positional arguments"),
        ("def depth_first(problem): return depth_first(problem)", "RecursionError"),
        ("def depth_first(problem): problem.successors([1])", "successors takes a state"),
        ("def depth_first(problem): raise KeyError('a\\x1b[2Jb')", "my search.py:"),
        ("def depth_first(problem): {}[1]", "That line is: def depth_first(problem): {}[1]"),
        ("def depth_first(problem): globals().clear()", "Got: None"),
    ],
)
def test_a_broken_function_costs_only_its_own_question(spoiler, words):
    marks = mark(SEARCH, search_with(spoiler), SEED)
    broken, following = next(marks), next(marks)
    assert broken.score == 0 and words in broken.feedback and "\x1b" not in broken.feedback
    assert following.score == following.max_score


def test_a_file_that_does_not_load_is_told_the_line():
    for result in mark(SEARCH, Source("search.py", "x = 1\ndef depth_first(:"), SEED):
        assert result.score == 0 and "search.py:2: SyntaxError" in result.feedback


def test_feedback_holds_a_small_shore_that_depends_on_the_seed_alone():
    source = search_with("uniform_cost = breadth_first")
    feedback = [mark_question(SEARCH, "uniform_cost", source, seed).feedback for seed in (1, 1, 2)]
    shores = [Shore.parse("\n".join(re.findall(r"(?m)^    (.*)", it))) for it in feedback]
    assert feedback[0] == feedback[1] and shores[0] != shores[2]
    assert all(shore.width <= 6 for shore in shores)
    assert 'tideglass course show search "my search.py" --question uniform_cost' in feedback[0]


def test_an_unknown_question_is_refused():
    with pytest.raises(TideglassError, match="choose from depth_first"):
        mark_question(SEARCH, "dfs", model_answer("search"), SEED)


@each_assignment
def test_a_demonstration_draws_each_function_and_ends_in_the_real_game(name):
    assignment = ASSIGNMENTS[name]
    slides = list(demonstrate(assignment, model_answer(name), SEED))
    drawn = {it.caption.split(":")[0] for it in slides if it.drawing != Drawing() or it.curve}
    assert drawn == {question.name for question in assignment.questions}
    assert all(len(text) <= 4 for slide in slides for _, text in slide.drawing.labels)
    assert slides[-1].game.phase == "cleared"


def test_a_demonstration_shows_the_case_that_failed():
    source = search_with("uniform_cost = breadth_first")
    feedback = mark_question(SEARCH, "uniform_cost", source, SEED).feedback
    *_, last = demonstrate(SEARCH, source, SEED, "uniform_cost")
    assert all(row in feedback for row in last.game.shore.rows) and last.caption in feedback
    assert len(last.drawing.paths) == 2


def test_a_demonstration_shows_what_led_up_to_a_crash():
    source = search_with("def depth_first(problem): return problem.successors(problem.start)[9]")
    slides = demonstrate(SEARCH, source, SEED, "depth_first")
    assert isinstance(first := next(slides), Slide) and first.drawing.labels
    with pytest.raises(ScriptError, match="IndexError"):
        list(slides)


def test_the_hopper_is_hidden_in_most_of_the_night():
    slides = list(demonstrate(ASSIGNMENTS["tracking"], model_answer("tracking"), SEED, "sneak"))
    assert 0 < sum(bool(slide.game.hunters) for slide in slides) < len(slides) * 0.6


@each_assignment
def test_a_finished_file_is_a_bot_that_gathers_on_the_coast(name):
    bot, game = Loader().bot(model_answer(name), SEED), Game(seed=SEED)
    while game.frame < 600 and game.crab.load < 4:
        game.step(bot(game))
    assert game.crab.load == 4
