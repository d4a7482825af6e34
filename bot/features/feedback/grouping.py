"""Putting like questions together, by the telling words that they share."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from core.words import COMMON, words_in

_ALIKE = 0.5  # the cosine of two questions' words, weighed by how rare each is


def like_ones(questions: Sequence[str]) -> list[list[int]]:
    """The positions of the questions in each group, the largest group first.

    Each is like its group's first.
    """
    words = [
        {word.removesuffix("s")[:6] for word in words_in(each[:500]) if word not in COMMON}
        for each in questions
    ]
    counts = Counter(word for each in words for word in each)
    weight = {word: math.log(2 + len(questions) / count) for word, count in counts.items()}
    sizes = [sum(weight[word] for word in each) for each in words]
    groups: dict[int, list[int]] = {}
    firsts_with: defaultdict[str, list[int]] = defaultdict(list)
    for at, own in enumerate(words):
        shared: defaultdict[int, float] = defaultdict(float)
        for word in own:
            for first in firsts_with[word]:
                shared[first] += weight[word] / math.sqrt(sizes[at] * sizes[first])
        best = max(shared, key=lambda first: shared[first], default=at)
        if shared[best] >= _ALIKE:
            groups[best].append(at)
        else:
            groups[at] = [at]
            for word in own:
                firsts_with[word].append(at)
    return sorted(groups.values(), key=len, reverse=True)
