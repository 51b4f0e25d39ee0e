"""A file of output for each submission."""

import os
import re
from collections import Counter
from collections.abc import Sequence

from tideglass.outputs import OutputFile, OutputKind, make_folder

LONGEST_NAME = 100


def files_named_after(
    paths: Sequence[str], folder: str, suffix: str, kind: OutputKind, inputs: Sequence[str | None]
) -> list[OutputFile]:
    """Name each after the last part of its path, or after all of it where two share that."""
    make_folder(folder)
    bases = [os.path.basename(os.path.normpath(path)) for path in paths]
    uses, taken, outputs = Counter(bases), set[str](), []
    for path, base in zip(paths, bases, strict=True):
        telling = (base if uses[base] == 1 else path).removesuffix(".py")
        name = re.sub(r"[/\\:]+", "-", telling).strip(".-")[-LONGEST_NAME:] or "unnamed"
        while name.lower() in taken:
            name += "_"
        taken.add(name.lower())
        outputs.append(OutputFile(os.path.join(folder, name + suffix), kind, inputs))
    return outputs
