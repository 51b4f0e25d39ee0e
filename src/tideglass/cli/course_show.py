"""`tideglass course show`: a student's code at work, in the window, a clip or a picture."""

import signal
from argparse import Namespace
from collections.abc import Iterator
from functools import partial

from tideglass.app.host import Options
from tideglass.app.input.events import Demonstrate
from tideglass.cli.play import show
from tideglass.cli.table import progress_bar
from tideglass.course import Assignment, Slide, demonstrate
from tideglass.desktop.clip import frames_of, gif_of, png_of, slide_pictures
from tideglass.desktop.signals import deferred_signals
from tideglass.engine.rules import FPS
from tideglass.errors import TideglassError, one_line
from tideglass.grading.question_runner import QuestionRunner
from tideglass.grading.question_service import QuestionService
from tideglass.outputs import CLIP, PICTURE, OutputFile
from tideglass.scripts.script import Script
from tideglass.scripts.source import Source, read_source


def main(assignment: Assignment, arguments: Namespace) -> int:
    source, question = read_source(arguments.file), arguments.question
    seed = arguments.seed or 0
    if question:
        assignment.question_named(question)
    Script(source)  # a mistake of syntax is reported before a window opens
    slides = partial(demonstrate, assignment, seed=seed, name=question, slides_of=_isolated_slides)
    if arguments.gif or arguments.png:
        _export(slides(source), arguments)
        return 0
    return show(Options(), arguments, {"bot": source.name}, first=[Demonstrate(source, slides)])


def _isolated_slides(
    assignment: Assignment, question: str, source: Source, seed: int
) -> Iterator[Slide]:
    """The window cannot hear Ctrl-C while it waits for these, so that is heard here first."""
    runner = QuestionRunner(QuestionService(assignment.name, seed))
    with deferred_signals() as signals:
        slides, crash = runner.show(question, source, stopped=lambda: signals)
    for number in signals:
        signal.raise_signal(number)
    yield from slides
    if crash:
        raise crash


def _export(coming: Iterator[Slide], arguments: Namespace) -> None:
    """If the code crashes, what led up to that is written all the same."""
    clip = arguments.gif and OutputFile(arguments.gif, CLIP, [arguments.file])
    picture = arguments.png and OutputFile(arguments.png, PICTURE, [arguments.file])
    slides: list[Slide] = []
    crash = None
    try:
        for slide in coming:
            slides.append(slide)
    except TideglassError as error:
        crash = error
    length = sum(slide.frames for slide in slides)
    if slides and picture:
        picture.write(png_of(next(slide_pictures(slides, [length]))))
        print(f"Wrote {one_line(picture.path)}: the last picture")
    if slides and clip:
        seconds = min(length / FPS, arguments.seconds)
        frames = frames_of(0, seconds)
        with progress_bar(len(frames)) as progress:
            clip.write(gif_of(partial(slide_pictures, slides), frames, progress))
        print(f"Wrote {one_line(clip.path)}: {seconds:.1f} s of {length / FPS:.1f} s")
    if crash:
        raise crash
