import pytest


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    """Each test works in an empty folder."""
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
