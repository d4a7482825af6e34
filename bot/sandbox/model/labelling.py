"""How the stand-in model finds themes and labels rows: by the most frequent words."""

import json
import re
from collections import Counter

from bot.sandbox.model.calls import ModelCall, Say


def rows_in(call: ModelCall) -> list[tuple[int, str]]:
    return [(int(number), text) for number, text in re.findall(r"^(\d+): (.*)", call.text, re.M)]


def find_themes(call: ModelCall) -> Say:
    words = Counter(word for _, text in rows_in(call) for word in set(re.findall(r"[a-z]{6,}", text.lower())))
    return Say(json.dumps({"themes": [word for word, _ in words.most_common(4)]}))


def label(call: ModelCall) -> Say:
    labels = call.system.partition("Labels:\n")[2].partition("\n\n")[0].split("\n")
    given = [
        {"row": number, "label": next((each for each in labels if each.lower() in text.lower()), labels[-1])}
        for number, text in rows_in(call)
    ]
    return Say(json.dumps({"labels": given}))


def count_themes(call: ModelCall, channel: str) -> Say:
    """As a task."""
    if not call.tool_results:
        sql = f'SELECT time, reference, text FROM "{channel.lstrip("#")}_threads"'
        return Say(
            calls=[("label_rows", {"sources": [channel], "sql": sql, "question": "What is it about?"})]
        )
    counts = re.findall(r"^(.+) \| (\d+) \| [\d.]+$", call.tool_results[-1], re.M)
    return Say("\n".join(f"- {name}: {count}" for name, count in counts) or call.tool_results[-1])
