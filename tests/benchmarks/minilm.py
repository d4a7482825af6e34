"""all-MiniLM-L6-v2, in an environment of its own: a JSON list of texts on each line in, their vectors out."""

import json
import sys

import numpy
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

NAME = "Xenova/all-MiniLM-L6-v2"
tokenizer = Tokenizer.from_file(hf_hub_download(NAME, "tokenizer.json")).compile()
model = onnxruntime.InferenceSession(hf_hub_download(NAME, "onnx/model.onnx"))


def embed(text):
    ids = numpy.array([[id for id in tokenizer.encode(text).ids if id][:256]])
    inputs = {
        "input_ids": ids,
        "attention_mask": numpy.ones_like(ids),
        "token_type_ids": numpy.zeros_like(ids),
    }
    return model.run(None, inputs)[0][0].mean(axis=0).tolist()


for line in sys.stdin:
    print(json.dumps([embed(text) for text in json.loads(line)]), flush=True)
