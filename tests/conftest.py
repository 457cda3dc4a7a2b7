import os
from pathlib import Path

import pytest
import reportlab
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


@pytest.fixture(autouse=True, scope="session")
def _fonts_for_other_programs(tmp_path_factory):
    """Chromium and LibreOffice need some font to start, so they are given reportlab's alone."""
    folder, fonts = tmp_path_factory.mktemp("fontconfig"), Path(reportlab.__file__).parent / "fonts"
    settings = f"<fontconfig><dir>{fonts}</dir><cachedir>{folder}</cachedir></fontconfig>"
    (folder / "fonts.conf").write_text(settings, "utf-8")
    os.environ["FONTCONFIG_FILE"] = str(folder / "fonts.conf")
