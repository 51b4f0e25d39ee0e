"""The page's storage by itself, with no Python behind it."""

FILL_UP = """async (address) => {
  const { write } = await import(address);
  const { setItem } = Storage.prototype;
  const names = ["games/a.json", "games/a/1"];
  const stored = () => names.map((name) => localStorage[`tideglass/${name}`]);
  write(["games/a.json", "short"]);
  Storage.prototype.setItem = function (name, text) {
    if (text === "a part") throw new Error("full");
    setItem.call(this, name, text);
  };
  write(["games/a/1", "a part"], ["games/a.json", "long"]);
  write(["games/a.json", "longer"]);
  const whileFull = stored();
  Storage.prototype.setItem = setItem;
  write(["games/a.json", "longest"]);
  return [whileFull, stored()];
}"""


def test_while_storage_is_full_a_game_stays_at_its_last_whole_save(stranger, root, url):
    site, page = root / "some/where", stranger.new_page()
    page.goto(url + "NOTICES.txt")
    module = url + next(site.rglob("storage.js")).relative_to(site).as_posix()
    assert page.evaluate(FILL_UP, module) == [["short", None], ["longest", "a part"]]
