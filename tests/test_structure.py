"""What keeps the source easy to find one's way in. The layers are import-linter's job."""

import ast
from collections import defaultdict
from functools import cache

from support import ROOT


@cache
def modules():
    paths = {path.relative_to(ROOT / "src"): path for path in ROOT.glob("src/tideglass/**/*.py")}
    return {
        ".".join(name.with_suffix("").parts).removesuffix(".__init__"): list(
            ast.walk(ast.parse(path.read_bytes()))
        )
        for name, path in paths.items()
    }


def imported_by(module):
    """Imports inside functions and for type checking count too."""
    for node in modules()[module]:
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield inner if inner in modules() else node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_no_two_classes_share_a_name():
    homes = defaultdict(list)
    for module, nodes in modules().items():
        for node in nodes:
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(module)
    assert homes and {name: found for name, found in homes.items() if len(found) > 1} == {}


def test_no_two_files_import_each_other():
    edges = {(module, other) for module in modules() for other in imported_by(module)}
    assert edges and sorted(edge for edge in edges if edge[::-1] in edges) == []
