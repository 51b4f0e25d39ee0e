"""The lesson, the course, the reference and the legend as HTML, for the page's workshop."""

import json
import re
from html import escape
from typing import Final

from markdown_it import MarkdownIt

from tideglass.app.learn.lesson import EXERCISES, STEPS, TITLE, Step
from tideglass.app.learn.reference import SIGHT
from tideglass.course import ASSIGNMENTS, Assignment
from tideglass.shores.marks import LEGEND

MASCOTS: Final = {"games": "gull", "decisions": "eel", "learning": "octopus", "tracking": "hopper"}


def handbook() -> dict[str, str]:
    """Return the values that index.html asks for."""
    steps = "".join(_step(number, step) for number, step in enumerate(STEPS))
    exercises = "".join(f"<li>{_marked(each)}</li>" for each in EXERCISES)
    return {
        "lesson": f'<h2 data-subject="gull">{escape(TITLE)}</h2>{steps}'
        f'<details class="step"><summary>More to try</summary><ol>{exercises}</ol></details>',
        "assignments": "".join(
            f'<button type="button" data-course="choose" value="{name}" '
            f'data-subject="{MASCOTS.get(name, "tuck")}">'
            f"<span>{name.capitalize()}<small>{escape(each.summary)}</small></span></button>"
            for name, each in ASSIGNMENTS.items()
        ),
        "handouts": "".join(map(_assignment, ASSIGNMENTS.values())),
        "reference": _terms({f"sight.{path}{call}": summary for path, call, summary in SIGHT}),
        "legend": _terms({mark.replace(" ", "space"): name for mark, name in LEGEND.items()}),
        "completions": escape(json.dumps(SIGHT)),
    }


def _step(number: int, step: Step) -> str:
    paragraphs = "".join(f"<p>{_marked(each)}</p>" for each in step.paragraphs)
    return f"""
<details class="step" data-step="{number}">
  <summary><b>{number + 1}</b> {escape(step.title)} <small>{step.minutes} min</small></summary>
  {paragraphs}
  <div class="row">
    <button type="button" data-do="starter">Starter code</button>
    <button type="button" data-do="check" class="strong">Check</button>
  </div>
  <p class="verdict" role="status"></p>
  <details class="answer">
    <summary>Show an answer</summary><pre>{escape(step.answer)}</pre>
  </details>
</details>"""


def _assignment(assignment: Assignment) -> str:
    questions = "".join(
        f"""
<li data-question="{question.name}" data-points="{question.points}">
  <details>
    <summary>{question.name} <span><output>-</output> / {question.points}</span></summary>
    <pre></pre>
  </details>
  <button type="button" data-course="show" aria-label="Show {question.name}">Show</button>
</li>"""
        for question in assignment.questions
    )
    handout = MarkdownIt(options_update={"html": False}).enable("table").render(assignment.handout)
    return f"""
<div data-assignment="{assignment.name}" data-points="{assignment.max_score}" hidden>
  <p class="total" role="status"></p>
  <ul class="questions">{questions}</ul>
  <article class="handout">{handout}</article>
</div>"""


def _terms(meanings: dict[str, str]) -> str:
    return "".join(
        f"<div><dt><code>{escape(term)}</code></dt><dd>{_marked(meaning)}</dd></div>"
        for term, meaning in meanings.items()
    )


def _marked(text: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))
