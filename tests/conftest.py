import os

import pytest
from hypothesis import HealthCheck, Phase, settings

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=40,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile(
    "fuzz",
    settings.get_profile("quick"),
    derandomize=False,
    # Without shrinking, a failure shows at once, even in a run that is cut short.
    phases=[Phase.generate],
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", 20_000)),
)
settings.load_profile("quick")

# No test, and no process that one starts, can see this machine's fonts.
os.environ["DECKKIT_FONTS"] = os.devnull


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    """Every test works in an empty folder, and cannot see or change saved printer settings."""
    monkeypatch.chdir(tmp_path)
    for name in ("XDG_CONFIG_HOME", "APPDATA", "HOME"):
        monkeypatch.setenv(name, str(tmp_path / ".home"))
