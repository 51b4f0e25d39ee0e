"""The editor in the real page: the lesson, mistakes, documents, and links."""

from tideglass.app.learn.lesson import STEPS
from tideglass.app.links import Shared, fragment_for, read_fragment
from tideglass.replay.file import read_replay, write_replay
from tideglass.replay.timeline import Setup, Timeline

from browser import PHONE
from support import FIXTURE

GULL = "def gull(sight):\n    return 5, 1"
SMALLEST_TEXT = """Math.min(...[...document.querySelectorAll("#prose *, #workshop *")]
  .filter((each) => each.offsetWidth && each.textContent.trim())
  .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""


def targets_once_out(tab):
    """Walk out of the burrow until a brain has been asked, and return what it answered."""
    for _ in range(60):
        tab.reach(screen="Play").press("ArrowDown").frames(20).evaluate(
            "dispatchEvent(new Event('blur'))"
        )
        text = tab.reach(screen="PauseMenu").stored("replays/last.tideglass")
        tab.press("p").frames(60)
        if text and (targets := read_replay(text, "last").targets):
            return set(targets.values())
    raise AssertionError("no brain was ever asked")


def replay_fragment():
    timeline = Timeline(Setup("paddle"))
    timeline.step(None, 300)
    return fragment_for(Shared("replay", "<i>.tideglass", write_replay(timeline.recording())))


def test_the_lesson_can_be_followed_to_the_letter(visit):
    tab = visit().edit()
    for number, step in enumerate(STEPS):
        section = tab.locator(f"[data-step='{number}']")
        if number:
            section.locator("> summary").click()
        assert all(each.replace("`", "") in section.inner_text() for each in step.paragraphs)
        section.get_by_role("button", name="Starter code").click()
        tab.frames().get_by_role("button", name="Run").click()
        tab.reach(screen="Play")
        assert tab.code() == step.starter
        tab.press("ArrowDown", "s").until("prose.textContent.includes('ull')")
        assert tab.code() == step.starter, "the game's keys must not be typed into the code"
        section.get_by_role("button", name="Check").click()
        section.get_by_text("Not yet.").wait_for()
        tab.write(step.answer).press("Control+Enter").reach(screen="Play")
        section.get_by_role("button", name="Check").click()
        tab.wait_for_selector(f"[data-step='{number}'][data-passed=true]")
        assert not tab.inner_text("#faults")
    assert section.locator(".verdict.passed").is_visible()
    section.get_by_role("button", name="Starter code").click()
    section.locator(".verdict").wait_for(state="hidden")
    assert tab.press("Control+z").code() == step.answer
    tab.click("[data-step='0'] [data-do=check]")
    tab.shows("[data-step='0'][data-passed=true]", "Not yet.").click("#close")
    tab.press("Escape").reach(screen="PauseMenu").choose("Settings")
    _, backup = tab.downloaded(lambda: tab.choose("Export profile"))
    assert backup.count("lesson/passed/") == len(STEPS)
    tab.reload()
    assert tab.reach(screen="Title").edit().locator("[data-passed=true]").count() == len(STEPS)


def test_typing_completes_sight_indents_code_and_straightens_quotes(visit):
    tab = visit().edit().write("def gull(sight):")
    tab.keyboard.type("\nif sight.tide == ")
    for piece in ("“", "low", "”"):
        tab.keyboard.insert_text(piece)
    tab.keyboard.type(":  # très – 海\nreturn sight.lair\n")  # noqa: RUF001
    tab.press("Backspace").keyboard.type("return sight.shore.bu")
    tab.shows(".cm-tooltip-autocomplete", "rrow").wait_for_timeout(200)
    assert tab.press("Enter").code().splitlines()[1:] == [
        '    if sight.tide == "low":  # très – 海',  # noqa: RUF001
        "        return sight.lair",
        "    return sight.shore.burrow",
    ]


def test_mistakes_name_their_line_keep_what_was_printed_and_clear_when_mended(visit):
    tab = visit().edit().run("print('<b>before</b>')\n1 / 0")
    tab.shows("#faults", "hunters.py:2: ZeroDivisionError").shows("#output", "<b>before</b>")
    assert tab.inner_text(".faulty") == "1 / 0"
    tab.run("x = 1\nwhile True: print(1)").shows("#faults", "hunters.py:2: still running")
    assert 0 < len(tab.inner_text("#output")) < 10_000
    tab.run(GULL).reach(screen="Play")
    assert not tab.inner_text("#faults") and not tab.inner_text("#output")


def test_a_late_mistake_leaves_the_caret_alone(visit):
    tab = visit().edit().run("def gull(sight):\n    return 1 / 0\n# ab").reach(screen="Play")
    tab.click(".cm-line >> nth=2")  # the autopilot plays on
    tab.shows("#faults", "hunters.py:2:").keyboard.type("c")
    assert tab.code().endswith("1 / 0\n# abc")
    tab.click("#faults button")
    tab.until("document.activeElement.matches('.cm-content')").keyboard.type("#")
    assert "\n#    return" in tab.code()


def test_a_script_that_hangs_inside_python_itself_costs_a_restart_and_not_its_text(visit):
    hurry = "const every = setInterval; setInterval = (go, ms) => every(go, window.hurry ?? ms);"
    tab = visit(script=hurry).edit().write(endless := f"sum(range(10**12))\n{GULL}")
    tab.evaluate("hurry = 300; run.click(); setTimeout(() => { hurry = 1000; }, 1200)")
    tab.shows("#spoken", "never finished")
    assert tab.code() == tab.stored("documents/hunters.py") == endless
    tab.run(GULL).reach(screen="Play")


def test_a_recursion_that_overflows_the_browsers_stack_is_named_and_python_starts_again(visit):
    deep = "from functools import cache\n@cache\ndef f(n): return n and f(n - 1)\nf(900)\n"
    tab = visit().edit().run(deep + GULL).shows("#note", "hunters.py:3: this recursion")
    tab.run(GULL).reach(screen="Play")


def test_after_a_reload_the_students_hunter_and_shore_are_still_in_play(visit):
    tab = visit().edit().run(GULL).reach(screen="Play")
    tab.edit("shore.txt").run(FIXTURE.read_text()).frames(5).reload()
    tab.reach(screen="Title", focus="Play yours").press("Space")
    assert targets_once_out(tab) == {(5, 1)}
    shore = read_replay(tab.stored("replays/last.tideglass"), "last").game.shore
    assert list(shore.rows) == FIXTURE.read_text().splitlines()


def test_a_shore_is_typed_without_indenting_and_all_its_problems_are_listed(visit):
    tab = visit().edit("shore.txt").shows("#legend", "cave mouth").write("  ######")
    tab.keyboard.type("\n  #P.?.#\n  #.!..#\n   ")
    tab.press("Backspace").keyboard.type("######")
    assert tab.code() == "  ######\n  #P.?.#\n  #.!..#\n  ######"
    tab.click("#run")
    tab.shows("#faults", "shore.txt:2:6: unknown").shows("#faults", "shore.txt:3:5: unknown")


def test_open_goes_by_content_and_replaces_nothing(visit):
    tab = visit().edit().write("# mine")
    tab.open("hunters.txt", "print('ran')\n" + GULL).shows("#documents", "hunters-2.py")
    tab.until("code.textContent.includes('ran')")
    assert tab.stored("documents/hunters.py") == "# mine" and not tab.inner_text("#output")
    tab.open("cove.py", "#####\n#P?.#\n#####").shows("#faults", "unknown character")
    tab.wait_for_selector(".cm-content[aria-label='cove.txt']")
    tab.click("#faults button")
    tab.wait_for_selector(".cm-content:focus")
    assert "?" in tab.inner_text(".faulty")
    for content in (b"", bytes(range(256)) * 9):
        tab.open("picture.png", content).shows("#faults", "Open takes")
        tab.press("Escape").until("!faults.textContent")


def test_turning_to_a_shore_straight_after_typing_raises_no_error(visit):
    tab = visit().edit()
    tab.click(".cm-line")
    tab.evaluate("""async () => {
      document.execCommand("insertText", false, "s");
      await new Promise((resolve) => setTimeout(resolve));
      [...documents.children].find((each) => each.textContent === "shore.txt").click();
    }""")
    tab.wait_for_selector(".cm-content[aria-label='shore.txt']")
    tab.frames(20)  # time for the editor to look for completions; `visit` fails on any error


def test_reset_can_be_undone_after_a_change_of_tab_and_after_a_reload(visit):
    tab = visit().edit().write(GULL)
    tab.click("#tabs >> text=Files")
    tab.click("#files >> text=Reset")
    tab.until("code.textContent.includes('hopper')").edit("shore.txt").edit()
    tab.click(".cm-line")
    assert tab.press("Control+z").code() == GULL
    tab.click("#files >> text=Reset")
    tab.until("code.textContent.includes('hopper')").reload()
    tab.reach(screen="Title").edit().click("#tabs >> text=Files")
    tab.click("#versions >> text=Restore")
    tab.until("!code.textContent.includes('hopper')").fill("#name", "../my gull")
    tab.press("Enter").shows("#documents", "my gull.py")
    assert tab.downloaded(lambda: tab.click("#files >> text=Download")) == ("my gull.py", GULL)


def test_tabs_keep_in_step_even_if_one_has_heard_nothing(visit):
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation());"
    asleep, awake, writer = visit(script=deaf).edit().write("# old"), visit().edit(), visit().edit()
    writer.write("# newer work")
    awake.until("code.textContent.endsWith('# newer work')")
    asleep.until("localStorage['tideglass/documents/hunters.py'] == '# newer work'")
    asleep.keyboard.press("End")
    asleep.keyboard.type("!")
    writer.until("code.textContent.endsWith('# newer work!')")


def test_with_storage_full_it_says_so_and_offers_a_download(visit):
    tab = visit().edit().write("# saved")
    tab.evaluate("""for (let size = 1 << 22, key = 0; size; ) {
      try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; } }""")
    tab.write(long := GULL + "\n#" + "-" * 99).wait_for_selector("#unsaved:has-text('not saved')")
    assert tab.downloaded(lambda: tab.click("#unsaved button")) == ("hunters.py", long)
    tab.evaluate("localStorage.removeItem(0)")
    tab.write(GULL).wait_for_selector("#unsaved", state="hidden")
    assert tab.stored("documents/hunters.py") == GULL


def test_code_from_a_link_waits_for_run_and_leaves_the_readers_own_alone(visit):
    tab = visit().edit().write(sent := "print('ran')\n" + GULL)
    tab.click("#tabs >> text=Files")
    tab.click("#files >> text=Share")
    tab.click("#copy")
    link = tab.shows("#copy", "Copied").input_value("#copyable")
    tab.press("Escape").write("# mine").close()
    reader = (
        visit(link).shows("#note", "came from a link").until("code.textContent.includes('ran')")
    )
    assert reader.code() == sent and reader.stored("documents/hunters.py") == "# mine"
    assert not reader.inner_text("#output") and not reader.stored("in-play/brain")
    assert "#" not in reader.url
    reader.click("#run")
    reader.shows("#output", "ran")


def test_links_open_shores_and_replays_and_a_damaged_one_says_so(visit, url):
    shore = fragment_for(Shared("shore", "cove.txt", FIXTURE.read_text()))
    tab = visit(f"{url}#{shore}").reach(screen="Play")
    tab.evaluate("fragment => { location.hash = fragment; }", replay_fragment())
    tab.reach(screen="ReplayViewer", mode="paddle")
    tab.evaluate("fragment => { location.hash = fragment; }", shore[:-20])
    tab.shows("dialog[open]", "cut short").click("dialog >> text=Close")


def test_on_a_phone_text_is_legible_and_the_keyboard_hides_neither_the_caret_nor_run(visit):
    tab = visit(phone=PHONE).edit().write(GULL + "\n" * 30)
    tab.set_viewport_size({"width": 360, "height": 300})
    tab.frames().keyboard.type("# end")
    for selector in (".cm-activeLine", "#run"):
        tab.until(f"document.querySelector('{selector}').getBoundingClientRect().bottom <= 300")
    assert tab.locator("#code").bounding_box()["height"] > 150
    tab.set_viewport_size({"width": 360, "height": 640})
    assert tab.frames().tap("#run").reach(screen="Play").is_hidden("#workshop")
    tab.until("prose.textContent").shows("#prose [aria-current=true]", "return 5, 1")
    assert tab.evaluate(
        "[prose, ...prose.children].every((it) => it.scrollWidth <= it.clientWidth)"
    )
    tab.tap("#edit").tap("#tabs >> text=Why").shows("#why", "return 5, 1")
    assert tab.evaluate(SMALLEST_TEXT) >= 12
    tab.tap("#tabs >> text=Files").fill("#name", "my gull")
    tab.tap("#files >> text=Share").shows("#said", "my gull.py")
    assert read_fragment(tab.input_value("#copyable").split("#")[1]).text.startswith(GULL)
    tab.tap("#dialog >> text=Close")
    for answer in ("Keep it", "Delete"):
        assert tab.stored("documents/my gull.py")
        tab.click("#files >> text=Delete")
        tab.tap(f"#deletion button:text-is('{answer}')").frames()
    tab.until("!localStorage['tideglass/documents/my gull.py']").tap("#close").tap("#open")
    tab.fill("#pasted", f"Beat 120 points! #{replay_fragment()}")
    tab.tap("#opener >> text=Open it").reach(screen="ReplayViewer", mode="paddle")
