"""How long the page takes to mark each model answer, and whether it agrees with the command.

python benchmarks/course_page.py
"""

import shutil
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from tideglass.course import ASSIGNMENTS, mark
from tideglass.scripts.source import Source
from tideglass.web.server import Servers
from tideglass.web.site import build_site

ANSWERS = Path(__file__).parent.parent / "tests/course/answers"
LIMIT_SECONDS = 15
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def marked_in(page, name, text):
    """Return the seconds taken, and each question's score and feedback."""
    page.click(f"#assignments [value={name}]")
    page.click(f".cm-content[aria-label='{name}.py']", position={"x": 40, "y": 8})
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(text)
    section, began = page.locator(f"[data-assignment={name}]"), time.perf_counter()
    page.click("[data-course=mark]")
    section.locator(".total", has_text="points").wait_for(timeout=300_000)
    seconds = time.perf_counter() - began
    scores = map(float, section.locator("output").all_text_contents())
    feedback = section.locator(".questions pre").all_text_contents()
    return seconds, list(zip(scores, feedback, strict=True))


def main():
    with Servers("127.0.0.1", 0) as servers, sync_playwright() as playwright:
        servers.serve(build_site())
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.goto(f"{servers.url}#course")
        page.wait_for_selector(".cm-content", timeout=120_000)
        for name, assignment in ASSIGNMENTS.items():
            text = (ANSWERS / f"{name}.py").read_text(encoding="utf-8")
            seconds, marks = marked_in(page, name, text)
            here = mark(assignment, Source(f"{name}.py", text), 0)
            agrees = marks == [(each.score, each.feedback) for each in here]
            total = f"{sum(score for score, _ in marks):g}/{assignment.max_score}"
            verdict = "as the command" if agrees else "NOT AS THE COMMAND"
            print(f"{name:10} {seconds:5.1f} s [{LIMIT_SECONDS}]  {total}, {verdict}")


if __name__ == "__main__":
    main()
