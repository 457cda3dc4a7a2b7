import json

import pytest
from helpers import FIXTURES, findings, read

SHEETS = FIXTURES / "sheets"
CASES = json.loads((SHEETS / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", [name for name in CASES if "questions" in CASES[name]])
def test_sample_reads_as_expected(name):
    actual, expected = read(SHEETS / name), CASES[name]["questions"]
    assert len(actual) == len(expected)
    for wanted in expected:
        assert any(all(w in (None, a) for w, a in zip(wanted, row, strict=True)) for row in actual)


@pytest.mark.parametrize("name", [name for name in CASES if "findings" in CASES[name]])
def test_sample_gives_the_expected_findings(name):
    reported = set()
    for finding in findings(f"'{SHEETS / name}'"):
        row = finding["cell"] and int(finding["cell"][1:])
        reported |= {(finding["rule"], row), (finding["rule"], None)}
    assert {tuple(pair) for pair in CASES[name]["findings"]} <= reported
    assert not {tuple(pair) for pair in CASES[name].get("quiet", [])} & reported
