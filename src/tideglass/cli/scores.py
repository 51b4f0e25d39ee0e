"""`tideglass scores`: print the high scores. It only ever reads the profile."""

import os
from argparse import Namespace

from tideglass.app import profile_file
from tideglass.desktop.files import reported
from tideglass.desktop.folder import Folder, home
from tideglass.errors import TideglassError, one_line


def main(_arguments: Namespace) -> int:
    folder = home()
    path = os.path.join(folder, profile_file.NAME)
    with reported(path, "read the profile"):
        text = Folder(folder).read(profile_file.NAME)
    try:
        _, tables = profile_file.parse(text)
    except TideglassError as error:
        raise TideglassError(f"{path}: cannot use this profile: {error}") from None
    if not any(tables.values()):
        print("No scores yet.")
    for game, table in tables.items():
        print(f"{one_line(game):<8} {'score':>9} {'level':>6}  {'date':<10}  replay")
        for place, row in enumerate(table, 1):
            replay = os.path.join(folder, profile_file.replay_name(row))
            line = f"{place:>2}  {row.initials:<4} {row.score:>9} {row.level:>6}  {row.date:<10}"
            print(one_line(f"{line}  {replay if os.path.exists(replay) else '-'}"))
        print()
    return 0
