import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import DECKKIT, HEADER, found, rows, run, write_deck

from deckkit.checks.meaning import MODEL


@pytest.fixture
def deck():
    table = [[*row, ""] for row in rows(4)]
    table[0][2:4] = ["Which large gland secretes bile?", "The liver"]
    table[6][2:4] = ["Bile is produced by what organ?", "Liver"]
    table[12][2:4] = ["Which meat goes with onions in a classic English supper?", "Liver"]
    write_deck(table, header=[*HEADER, "Waive"])
    return table


@pytest.fixture
def hub():
    pytest.importorskip("onnxruntime")
    return pytest.importorskip("huggingface_hub")


def test_without_the_extra_it_says_what_to_install(deck, monkeypatch):
    monkeypatch.setitem(sys.modules, "huggingface_hub", None)
    assert '".[meaning]"' in run("validate deck --by-meaning", code=2).stderr
    run("validate deck --strict")


def test_a_folder_without_a_model_says_what_to_put_there(deck):
    assert "tokenizer.json" in run("validate deck --model nowhere", code=2).stderr


def test_a_waiver_of_what_only_the_model_finds_is_not_called_unused(deck):
    deck[6][4] = deck[7][4] = "near-duplicate"
    assert found(write_deck(deck, header=[*HEADER, "Waive"])) == {("unused-waiver", "E9")}


def test_printing_loads_none_of_the_editorial_rules(deck):
    command = [sys.executable, "-X", "importtime", *DECKKIT[1:], "print", "deck", "--only", "cards"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "checks.fit" in loaded
    assert not [name for name in ("spelling", "gists", "meaning") if f"checks.{name}" in loaded]


@pytest.mark.slow
def test_the_model_finds_what_words_do_not_from_its_hub_or_a_folder(deck, hub):
    assert not found("deck")
    assert found("deck", "--by-meaning") == {("near-duplicate", "C8")}
    Path("model").mkdir()
    for name in ("tokenizer.json", "onnx/model_quantized.onnx"):
        shutil.copy(hub.hf_hub_download(MODEL, name), "model")
    assert found("deck", "--model model") == {("near-duplicate", "C8")}
    Path("model/model_quantized.onnx").write_bytes(b"cut short")
    assert "damaged" in run("validate deck --model model", code=2).stderr


@pytest.mark.slow
def test_without_the_network_it_says_what_to_do(deck, hub, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HUB_CACHE", "empty")
    command = [*DECKKIT, "validate", "deck", "--by-meaning"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2
    assert "--model" in done.stderr
