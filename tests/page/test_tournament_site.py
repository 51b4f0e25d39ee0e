"""A tournament's matches are watched in a copy of the page."""

import json

from tideglass.cli import main

from browser import hosting


def test_each_game_of_a_match_can_be_watched(stranger, tmp_path, capsys):
    options = "--games=2", "--max-seconds=4", "--json", f"--out={tmp_path / 'site'}"
    assert main(["tournament", "late", *options]) == 0
    assert json.loads(capsys.readouterr().out)["matches"]
    with hosting(tmp_path) as address:
        page = stranger.new_page()
        page.goto(address + "site/")
        page.click(".grid a")
        page.frame_locator("iframe").locator('body[data-screen="ReplayViewer"]').wait_for()
        with page.expect_response("**/match-1-2.tideglass") as second:
            page.get_by_text("Game 2").click()
        assert second.value.ok
