import subprocess
import sys

from helpers import ROOT


def test_imports_point_one_way():
    lint = "from importlinter.cli import lint_imports_command as lint; lint(['--no-cache'])"
    done = subprocess.run([sys.executable, "-c", lint], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, "2 kept" in done.stdout) == (0, True), done.stdout
