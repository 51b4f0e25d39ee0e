"""A tournament as static pages: the standings, and a page for watching each match.

Replays are shown by a copy of the browser game, in a frame.
"""

import os
from collections.abc import Iterable
from html import escape
from importlib.resources import files
from typing import Final

from tideglass.art.faces import Manner
from tideglass.art.logo import icon, logo
from tideglass.art.picture import TILE
from tideglass.art.portraits import portrait
from tideglass.engine.rules import FPS
from tideglass.errors import one_line
from tideglass.grading.entrant import Entrant
from tideglass.grading.result import GameResult, summary_of
from tideglass.grading.tournament import Match, Tournament, score_for_bot, shells_for_brains
from tideglass.render.raster import png_of
from tideglass.replay.file import SUFFIX
from tideglass.web.pictures import palette_styles
from tideglass.web.site import Site, build_site

FRONT_PAGE: Final = "index.html"
FACINGS: Final = {"tuck": 1, "gull": -1}
ENDINGS: Final = {"win": "all cleared", "game over": "game over", "time": "time up"}

PAGE: Final = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="art/icon.png">
<link rel="stylesheet" href="tournament.css">
</head>
<body class="{kind}">
{body}
</body>
</html>
"""
NEEDS_A_SERVER: Final = """<p id="unserved" hidden>A browser cannot play matches straight from a
disk. Put this folder on any web host, or run <b>tideglass web --folder</b> with its name.</p>
<script>document.getElementById("unserved").hidden = location.protocol !== "file:"</script>"""


def common_files() -> Site:
    """Return all that does not depend on the results."""
    site = {f"game/{name}": data for name, data in build_site().items()}
    fonts = (files("tideglass.art") / "fonts").iterdir()
    site |= {f"art/{font.name}": font.read_bytes() for font in fonts if font.is_file()}
    for name, facing in FACINGS.items():
        site[f"art/{name}.png"] = png_of(portrait(name, Manner(), facing), 3)
    rules = (files("tideglass.grading") / "tournament.css").read_bytes()
    return site | {
        "art/logo.png": png_of(logo(), 1),
        "art/icon.png": png_of(icon(), 64 / TILE),
        "tournament.css": rules + palette_styles().encode(),
    }


class TournamentPages:
    """Files are named by numbers, and everything that an entrant wrote is escaped."""

    def __init__(self, tournament: Tournament, title: str) -> None:
        self._tournament, self._title = tournament, _text(title)
        self._labels = tournament.labels
        self._stems = {match: f"match-{n}" for n, match in enumerate(tournament.matches, 1)}

    def files(self) -> Site:
        site = {FRONT_PAGE: _page(self._title, "standings", self._standings())}
        for match, stem in self._stems.items():
            site[f"{stem}.html"] = _page(self._heading(match), "match", self._match(match))
            for seed, text in match.replays.items():
                site[self._replay_name(match, seed)] = text.encode()
        return site

    def _standings(self) -> str:
        tournament = self._tournament
        games = sum(len(match.games) for match in tournament.matches)
        return f"""<header>
<img class="sitter" src="art/tuck.png" alt="">
<div><img class="logo" src="art/logo.png" alt="Tideglass"><h1>{self._title}</h1>
<p>{_counted(len(tournament.matches), "match", "matches")}, {_counted(games, "game")},
and the same seeds for everyone</p></div>
<img class="sitter" src="art/gull.png" alt="">
</header>
<main>
<div class="sides">
<section class="bots"><h2>Bots</h2><p>Ranked by mean score. A forfeited game scores 0.</p>
{self._ranking(tournament.bots, "Mean score", "Shores a game")}</section>
<section class="brains"><h2>Hunters</h2><p>Ranked by fewest forfeits, then by shells a minute.</p>
{self._ranking(tournament.brains, "Shells a minute", "Seconds a shore")}</section>
</div>
<section><h2>Matches</h2><p>Choose one to watch it. Bots are in rows, with their mean score, and
hunters in columns, with the shells that they took. A * marks a forfeit.</p>{self._grid()}</section>
{self._notes()}
</main>"""

    def _ranking(self, entrants: list[Entrant], first: str, second: str) -> str:
        figures = [_figures(entrant) for entrant in entrants]
        best = max(size for size, _, _ in figures) or 1
        rows = (
            f'<tr><td><b class="rank rank-{each.rank}">{each.rank}</b></td>'
            f'<th scope="row">{self._name(each)}'
            f'<i class="bar" style="width:{100 * size / best:.0f}%"></i></th>'
            f"<td><b>{main}</b></td><td>{other}</td><td>{len(each.failures) or '&ndash;'}</td></tr>"
            for each, (size, main, other) in zip(entrants, figures, strict=True)
        )
        headings = _cells("th", ["", "", first, second, "Forfeits"])
        return f'<table class="ranking"><tr>{headings}</tr>\n{_lines(rows)}</table>'

    def _grid(self) -> str:
        tournament = self._tournament
        matches = {(match.bot, match.brains): match for match in tournament.matches}
        best = max(match.mean_score for match in tournament.matches) or 1
        columns = [each for each in tournament.brains if not each.problem]
        rows = [f"<tr><td></td>{_cells('th', map(self._name, columns))}</tr>"]
        for bot in tournament.bots:
            if not bot.problem:
                cells = _cells("td", (self._link(matches[bot, each], best) for each in columns))
                rows.append(f'<tr><th scope="row">{self._name(bot)}</th>{cells}</tr>')
        return f'<div class="scroller"><table class="grid">{_lines(rows)}</table></div>'

    def _link(self, match: Match, best: float) -> str:
        star = "*" if any(g.of("bot").error or g.of("brain").error for g in match.games) else ""
        return (
            f'<a href="{self._stems[match]}.html" title="{self._heading(match)}" '
            f'style="--share:{match.mean_score / best:.2f}"><b>{match.mean_score:,.0f}{star}</b>'
            f"<small>{_counted(match.shells, 'shell')}</small></a>"
        )

    def _notes(self) -> str:
        notes = []
        for each in (*self._tournament.bots, *self._tournament.brains):
            errors = [game.of(each.side).error for game in each.failures[:1]]
            for note in filter(None, (*errors, each.note)):
                said = note.removeprefix(f"{each.name}: ").replace(each.name + os.sep, "")
                said = said.replace(each.name, self._labels[each.name])
                side = "bot" if each.side == "bot" else "hunters"
                notes.append(f"<li><b>{self._name(each)}</b> ({side}): {_text(said)}</li>")
        section = f'<h2>Forfeits and notes</h2><ul class="notes">{_lines(notes)}</ul>'
        return f"<section>{section}</section>" if notes else ""

    def _match(self, match: Match) -> str:
        addresses = {
            seed: f"game/index.html#watch=../{self._replay_name(match, seed)}"
            for seed in sorted(match.replays)
        }
        games = [
            _game_card(number, game, addresses.get(game.seed))
            for number, game in enumerate(match.games, 1)
        ]
        player = ""
        if first := next(iter(addresses.values()), None):
            player = f'<iframe name="player" title="The replay" src="{first}"></iframe>'
        return f"""<aside>
<a class="back" href="{FRONT_PAGE}">&lsaquo; {self._title}</a>
<h1><span><img src="art/tuck.png" alt="">{self._name(match.bot)}</span><small>against</small>
<span><img src="art/gull.png" alt="">{self._name(match.brains)}</span></h1>
{NEEDS_A_SERVER}
<nav aria-label="Games">{_lines(games)}</nav>
</aside>
{player}"""

    def _heading(self, match: Match) -> str:
        return f"{self._name(match.bot)} against {self._name(match.brains)}"

    def _name(self, entrant: Entrant) -> str:
        return _text(self._labels[entrant.name])

    def _replay_name(self, match: Match, seed: int) -> str:
        number = self._tournament.seeds.index(seed) + 1
        return f"replays/{self._stems[match]}-{number}{SUFFIX}"


def _figures(entrant: Entrant) -> tuple[float, str, str]:
    """Return the figure that it is ranked by, as a number and as text, and one other."""
    if entrant.side == "brain":
        rate = entrant.shells_a_minute
        return rate, f"{rate:.2f}", f"{entrant.seconds_a_shore:.0f}"
    mean, _, _, cleared = summary_of(entrant.games).values()
    return mean, f"{mean:,.0f}", f"{cleared:.1f}"


def _game_card(number: int, game: GameResult, address: str | None) -> str:
    score = _counted(score_for_bot(game), "point")
    shells = _counted(shells_for_brains(game), "shell")
    ending = ENDINGS.get(game.ended_by, "stopped")
    details = f"<small>{shells} taken; {ending} at {_clock(game.frames)}</small>"
    bot, brains = game.of("bot"), game.of("brain")
    after = "" if bot.error and brains.error else ", and the game's own played on"
    for report, who in ((bot, "bot"), (brains, "hunters")):
        if report.error:
            details += f"<em>The {who} forfeited at {_clock(report.failed_at)}{after}.</em>"
    link = f' href="{address}" target="player"' if address else ""
    return f"<a{link}><b>Game {number}: {score}</b>{details}</a>"


def _page(title: str, kind: str, body: str) -> bytes:
    return PAGE.format(title=title, kind=kind, body=body).encode()


def _text(text: str) -> str:
    return escape(one_line(text))


def _counted(number: int, one: str, several: str = "") -> str:
    return f"{number:,} {one if number == 1 else several or one + 's'}"


def _clock(frames: int) -> str:
    return f"{frames // FPS // 60}:{frames // FPS % 60:02}"


def _cells(tag: str, contents: Iterable[str]) -> str:
    return "".join(f"<{tag}>{content}</{tag}>" for content in contents)


def _lines(parts: Iterable[str]) -> str:
    return "\n".join(parts)
