"""Making a model's embedding small enough to store."""

from collections.abc import Sequence
from functools import cache
from typing import Any

_MOST_NUMBERS = 576  # in base64 and with its record, that is under 1 kB


@cache
def _projection(length: int) -> Any:
    """Random directions keep angles roughly as they were. RandomState is the same in every version."""
    import numpy

    return numpy.random.RandomState(0).standard_normal((length, _MOST_NUMBERS)).astype("float32")


def shrunk(embedding: Sequence[float]) -> bytes:
    import numpy  # large, so a worker has it only if a server makes the embeddings

    numbers = numpy.asarray(embedding, "float32")
    if len(numbers) > _MOST_NUMBERS:
        numbers = numbers @ _projection(len(numbers))
    return bytes((numbers * 127 / (abs(numbers).max() or 1)).round().astype("int8"))
