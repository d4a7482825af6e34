"""What the targets share. `make test` runs each briefly with a fixed seed; `make fuzz` sets FUZZ_TIMES."""

import asyncio
import functools
import io
import os
import resource
import signal
import zipfile
from collections import Counter
from contextlib import suppress

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from core.formats import MEMORY_BYTES

TIMES = int(os.environ.get("FUZZ_TIMES", 0))  # so many times the inputs of the quick run
LONGEST_TEXT = 40_000  # as in a Slack message
ODD = [*" \n\t\0\"'“”‘’„«»\\éßİ½²٣障😀\u00a0\u0301\u200b\u202e\u2028\ufeff", "\r\n"]
tried = Counter()

if TIMES:
    with suppress(ValueError):  # macOS has no such limit
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))


class TooSlow(Exception):
    pass


def _too_slow(*_):
    raise TooSlow


def fuzz(*strategies, inputs, seconds=1):
    """Like `given`. Only the long run limits each input, to `seconds` of processor time."""

    def decorate(test):
        @functools.wraps(test)
        def limited(*args, **kwargs):
            tried[test.__name__] += 1
            signal.signal(signal.SIGPROF, _too_slow)
            signal.setitimer(signal.ITIMER_PROF, seconds)
            try:
                test(*args, **kwargs)
            finally:
                signal.setitimer(signal.ITIMER_PROF, 0)

        return settings(
            max_examples=inputs * (TIMES or 1),
            derandomize=not TIMES,
            phases=[Phase.explicit, Phase.generate] if TIMES else list(Phase),  # long inputs shrink slowly
            suppress_health_check=list(HealthCheck),  # one of them measures time
        )(given(*strategies)(limited if TIMES else test))

    return decorate


def texts(*pieces, longest=LONGEST_TEXT):
    """The pieces that a parser looks for, among odd characters."""
    known = st.sampled_from(pieces)
    piece = st.sampled_from([*pieces, *pieces, *ODD]) | known | st.characters(codec="utf-8")
    short = st.lists(piece, max_size=10).map("".join)
    # A long repeat that goes wrong only at its end is what makes a regular expression quadratic.
    unit = st.lists(known, min_size=1, max_size=2).map("".join)
    length = longest if TIMES else min(longest, 500)
    edge = st.just("") | piece
    repeat = st.builds(lambda start, unit, end: start + unit * (length // len(unit)) + end, edge, unit, edge)
    return st.integers(0, 4).flatmap(lambda number: repeat if number == 4 else short)


def json_values(leaves, keys):
    scalars = leaves | st.none() | st.booleans() | st.integers() | st.floats()
    return st.recursive(
        scalars,
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3),
        max_leaves=6,
    )


def zip_of(files, method=zipfile.ZIP_STORED):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as packed:
        for name, text in files.items():
            packed.writestr(zipfile.ZipInfo(name), text, method)  # without the time, so that it repeats
    return data.getvalue()


def zipped(files):
    methods = [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA]
    return st.builds(zip_of, files, st.sampled_from(methods))


def damaged(files):
    """Each file with a few of its bytes changed."""

    def damage(data, changes):
        data = bytearray(data)
        for place, byte in changes:
            data[place % len(data)] = byte
        return bytes(data)

    change = st.tuples(st.integers(0, 9999), st.integers(0, 255))
    return st.builds(damage, files, st.lists(change, min_size=1, max_size=4))


def run(coroutine):
    """On a loop of its own, because `asyncio.run` would unset the one that the other tests share."""
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        return runner.run(coroutine)
