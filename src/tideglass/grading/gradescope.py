"""Gradescope's `results.json`, and the zip that sets up an autograder there.

Both follow https://gradescope-autograders.readthedocs.io/en/latest/specs/.
"""

import io
import json
import zipfile
from pathlib import Path
from typing import Final

import tideglass
from tideglass.course.marking import SEE_IT
from tideglass.disk import read_text
from tideglass.grading.marking import MarkedWork
from tideglass.outputs import OutputKind

MADE_BY: Final = {"made_by": "tideglass"}
SCRIPTS: Final = ("setup.sh", "run_autograder")
ZIP_COMMENT: Final = b"A Tideglass autograder"


def results_of(work: MarkedWork) -> bytes:
    """Students read this before the deadline, so it leaves out the command that has the seed."""
    tests = [
        {
            "name": mark.name,
            "number": str(number),
            "score": mark.score,
            "max_score": mark.max_score,
            "output": mark.feedback.partition(f"\n{SEE_IT}")[0],
        }
        for number, mark in enumerate(work.marks, 1)
    ]
    results = {"score": work.score, "tests": tests, "extra_data": MADE_BY}
    return json.dumps(results, indent=1).encode()


def autograder_zip(assignment: str, seed: int) -> bytes:
    """It holds this very version of the package, so marks there and here agree."""
    package, out = Path(tideglass.__file__).parent, io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.comment = ZIP_COMMENT
        for name in SCRIPTS:
            text = (package / "grading/autograder" / name).read_text()
            script = zipfile.ZipInfo(name)
            script.create_system, script.external_attr = 3, 0o100755 << 16  # Unix, and executable
            archive.writestr(
                script, text.replace("@NAME@", assignment).replace("@SEED@", str(seed))
            )
        for path in sorted(package.rglob("*")):
            if path.suffix in (".py", ".txt", ".md"):
                archive.writestr(path.relative_to(package.parent).as_posix(), path.read_bytes())
    return out.getvalue()


def _is_results(path: str) -> bool:
    try:
        content = json.loads(read_text(path))
    except (ValueError, RecursionError):
        return False
    return isinstance(content, dict) and content.get("extra_data") == MADE_BY


def _is_autograder(path: str) -> bool:
    return Path(path).read_bytes().endswith(ZIP_COMMENT)


RESULTS: Final = OutputKind("result", _is_results)
AUTOGRADER: Final = OutputKind("autograder", _is_autograder, keeps_earlier=True)
