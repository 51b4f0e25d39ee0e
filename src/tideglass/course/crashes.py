"""Words for a crash in a student's code."""

from typing import Final

from tideglass.errors import one_line
from tideglass.scripts.source import ScriptError, Source

LONGEST_QUOTE: Final = 160

_NO_ITEMS: Final = (
    "max and min need at least one item. What should happen when there is no move, or no find?"
)
_ADVICE: Final = {
    "arg is an empty sequence": _NO_ITEMS,
    "iterable argument is empty": _NO_ITEMS,  # as Python 3.12 words it
    "KeyError": "The dict has no such key. Should it be skipped, as an end is in a policy? Or "
    "should it count as 0, as it does with .get(key, 0)?",
    "RecursionError": "The calls never stop. Does each come nearer to a case that just returns?",
    "'<' not supported": "When tuples tie, Python compares their next items. In a heap, put a "
    "counter after the priority, so that no two tie.",
    "unhashable type": "A list, set or dict cannot be a key or go in a set, but a tuple can. "
    "rng.choices returns a list, even of one draw.",
    "'NoneType' object": "Something here is None. A function with no return gives that, and so "
    "do list.append and list.reverse.",
}


def crash_lines(error: ScriptError, source: Source) -> list[str]:
    """Return the error, the line that raised it, and advice if it is a usual one."""
    quoted = source.text.split("\n")[error.line - 1 : error.line]
    return [
        one_line(str(error)),
        *[f"That line is: {one_line(line.strip()[:LONGEST_QUOTE])}" for line in quoted],
        *[advice for words, advice in _ADVICE.items() if words in error.cause][:1],
    ]
