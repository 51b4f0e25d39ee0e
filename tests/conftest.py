import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("player", "support")

for name, examples in (("quick", 150), ("long", 5000)):
    settings.register_profile(
        name,
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real profile."""
    monkeypatch.setenv("TIDEGLASS_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("WAKKA_HOME", str(tmp_path / "home of release 1"))
    return tmp_path / "home"
