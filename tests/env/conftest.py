import pytest


@pytest.fixture
def brain_file(tmp_path):
    """A gull with a memory, so that it shows whether the file is run afresh."""
    path = tmp_path / "fickle.py"
    path.write_text(
        "calls = []\n"
        "def gull(sight):\n"
        "    calls.append(1)\n"
        "    return sight.crab.tile if len(calls) > 12 else (1, 4)\n"
    )
    return path
