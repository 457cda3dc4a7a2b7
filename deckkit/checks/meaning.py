"""A sentence model, for `validate --by-meaning`. Nothing else needs it, or the network."""

from functools import cache
from pathlib import Path
from typing import Any

from deckkit.checks.rewordings import Closeness
from deckkit.errors import DeckkitError, file_error

MODEL = "Xenova/all-MiniLM-L6-v2"
_TOKENIZER, _WEIGHTS = "tokenizer.json", "onnx/model_quantized.onnx"
_FILES = f"{_TOKENIZER} and {_WEIGHTS} from {MODEL} on Hugging Face"
_MOST_TOKENS = 128


def load_model(folder: Path | None = None) -> Closeness:
    """From a folder, or else from the hub's cache, which fetches it the first time."""
    try:
        return _closeness(*(_files_in(folder) if folder else _fetched()))
    except ImportError as error:
        raise DeckkitError(
            f"--by-meaning needs {error.name}, which is optional. Install deckkit again with its "
            'meaning extra; in deckkit\'s folder, that is: pip install ".[meaning]"',
            option="--by-meaning",
        ) from None


def _fetched() -> tuple[Path, Path]:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    def file(name: str) -> Path:
        kept = try_to_load_from_cache(MODEL, name)
        return Path(kept if isinstance(kept, str) else hf_hub_download(MODEL, name))

    try:
        return file(_TOKENIZER), file(_WEIGHTS)
    # The client lets its HTTP library's errors through, beside its own.
    except Exception as error:
        raise DeckkitError(
            f"--by-meaning could not fetch its model of 23 MB ({type(error).__name__}). Connect to "
            f"the internet and try again; or put {_FILES} in a folder, and name it with --model.",
            reason="missing-file",
            option="--by-meaning",
        ) from error


def _files_in(folder: Path) -> tuple[Path, Path]:
    weights = [*folder.glob(_WEIGHTS), *sorted(folder.glob("*.onnx")), *folder.glob("onnx/*.onnx")]
    if not weights or not (folder / _TOKENIZER).is_file():
        problem = f"is not a folder with a model in it. Put {_FILES} there."
        raise file_error(folder, "missing-file", problem, option="--model")
    return folder / _TOKENIZER, weights[0]


def _closeness(tokenizer_file: Path, weights: Path) -> Closeness:
    import numpy as np
    from onnxruntime import InferenceSession, SessionOptions
    from tokenizers import Tokenizer

    @cache
    def direction(text: str) -> Any:
        # One text at a time: in a quantised model, a batch's texts affect each other's figures.
        ids = np.array([tokenizer.encode(text, padding=None).ids[:_MOST_TOKENS]], np.int64)
        known = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        tokens = session.run(None, {each.name: known[each.name] for each in session.get_inputs()})
        mean = tokens[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)

    options = SessionOptions()
    # A question is too little work to share among threads.
    options.intra_op_num_threads = 1
    try:
        tokenizer = Tokenizer.from_file(tokenizer_file).compile()
        session = InferenceSession(weights, options, providers=["CPUExecutionProvider"])
        direction("Does it work?")
    # onnxruntime's errors have no nearer ancestor.
    except Exception as error:
        problem = f"this or its {_TOKENIZER} is damaged, or is no sentence model. Use {_FILES}."
        raise file_error(weights, "damaged", problem, option="--model") from error
    return lambda one, other: float(direction(one) @ direction(other))
