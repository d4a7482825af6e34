"""A sentence-embedding model in ONNX form, from a folder or from the Hugging Face hub."""

import json
from pathlib import Path

from core.meaning.numbers import shrunk

_WEIGHTS = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model_quantized.onnx", "model.onnx")
_TOKENIZER, _POOLING = "tokenizer.json", "1_Pooling/config.json"
_MOST_TOKENS = 256


class NoModel(Exception):
    """Its text names the cause for an operator."""


def fetch(name: str) -> str:
    """The folder that holds it. The hub is asked only if it is not on this machine yet."""
    if (given := Path(name).expanduser()).is_dir():
        if not _is_whole(given):
            raise NoModel(f"its folder needs {_TOKENIZER}, and model.onnx or onnx/model.onnx")
        return str(given)
    if name.count("/") != 1 or name[0] in "/.~":
        raise NoModel("it is neither a folder nor a hub id such as owner/model")
    for is_local in (True, False):
        if (tokenizer := _from_hub(name, _TOKENIZER, is_local)) is None:
            continue
        if any(_from_hub(name, each, is_local) for each in _WEIGHTS):
            _from_hub(name, _POOLING, is_local)
            return str(tokenizer.parent)
    raise NoModel("huggingface.co cannot be reached, or has no such model in ONNX form")


def _is_whole(folder: Path) -> bool:
    return (folder / _TOKENIZER).exists() and any((folder / each).exists() for each in _WEIGHTS)


def _from_hub(name: str, file: str, is_local: bool) -> Path | None:
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(name, file, local_files_only=is_local))
    except Exception:  # which one depends on the network, the proxy and the hub
        return None


class LocalModel:
    def __init__(self, folder: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER))
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        weights = next(folder / each for each in _WEIGHTS if (folder / each).exists())
        self._session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
        pooling = json.loads((folder / _POOLING).read_bytes()) if (folder / _POOLING).exists() else {}
        self._takes_first_token = pooling.get("pooling_mode_cls_token", False)

    def embed(self, text: str) -> bytes:
        """One at a time, since padding wastes as much as a batch saves."""
        import numpy

        *tokens, closing = self._tokenizer.encode(text).ids
        ids = numpy.array([[*tokens[: _MOST_TOKENS - 1], closing]], "int64")
        known = {"input_ids": ids, "attention_mask": numpy.ones_like(ids), "token_type_ids": ids * 0}
        states = self._session.run(None, {each.name: known[each.name] for each in self._session.get_inputs()})
        return shrunk(states[0][0][0] if self._takes_first_token else states[0][0].mean(axis=0))
