"""The lesson, the reference and the legend as HTML, for the page's workshop."""

import json
import re
from html import escape

from tideglass.app.learn.lesson import EXERCISES, STEPS, TITLE, Step
from tideglass.app.learn.reference import SIGHT
from tideglass.shores.marks import LEGEND


def handbook() -> dict[str, str]:
    """Return the values that index.html asks for."""
    steps = "".join(_step(number, step) for number, step in enumerate(STEPS))
    exercises = "".join(f"<li>{_marked(each)}</li>" for each in EXERCISES)
    return {
        "lesson": f"<h2>{escape(TITLE)}</h2>{steps}"
        f'<details class="step"><summary>More to try</summary><ol>{exercises}</ol></details>',
        "reference": _terms({f"sight.{path}{call}": summary for path, call, summary in SIGHT}),
        "legend": _terms({mark.replace(" ", "space"): name for mark, name in LEGEND.items()}),
        "completions": escape(json.dumps(SIGHT)),
    }


def _step(number: int, step: Step) -> str:
    paragraphs = "".join(f"<p>{_marked(each)}</p>" for each in step.paragraphs)
    return f"""
<details class="step" data-step="{number}"{" open" * (number == 0)}>
  <summary>{number + 1}. {escape(step.title)} <small>{step.minutes} min</small></summary>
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


def _terms(meanings: dict[str, str]) -> str:
    return "".join(
        f"<div><dt><code>{escape(term)}</code></dt><dd>{_marked(meaning)}</dd></div>"
        for term, meaning in meanings.items()
    )


def _marked(text: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))
