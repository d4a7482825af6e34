"""A labeller that knows the truth, and tables for it."""

import csv
import io
import json
import random

from bot.sandbox.model.labelling import rows_in
from tests.support.script import use

DIRECT = {"direct": {"tools": ["data"]}}
_WORDS = "my the card payment app account still why when has not been was can I a new old today it"


def questions(count, kinds=12):
    """By their text, the true labels of questions as long as a support desk's."""
    dice = random.Random(count)
    return {
        f"{' '.join(dice.choices(_WORDS.split(), k=12))} {number}?": f"topic_number_{dice.randrange(kinds)}"
        for number in range(count)
    }


def as_file(world, texts):
    csv.writer(file := io.StringIO()).writerows([["text", "size"], *([each, len(each)] for each in texts)])
    return world.workspace.add_file("questions.csv", file.getvalue().encode(), world.channel).info["id"]


def label_file(id, **more):
    return use("label_rows", sources=[id], sql=f"FROM {id}", question="What is it about?", **more)


def truthful(truth):
    return lambda call: {"labels": [{"row": number, "label": truth[text]} for number, text in rows_in(call)]}


def sometimes_faulty(truth, share=0.1):
    dice = random.Random(1)

    def respond(call):
        labels = truthful(truth)(call)["labels"]
        faulty = [
            {"labels": labels[::2]},
            {"labels": [{**each, "label": "made up"} for each in labels[:9]] + labels[9:]},
            {
                "labels": [
                    *labels,
                    {"row": 1, "label": "topic_number_0"},
                    {"row": 1, "label": "topic_number_1"},
                ]
            },
            {"labels": [{**each, "row": each["row"] - 1} for each in labels]},
            json.dumps({"labels": labels})[:-40],
            "Sorry, I can't.",
        ]
        return dice.choice(faulty) if dice.random() < share else {"labels": labels}

    return respond


def counts_in(result):
    lines = [line.split(" | ") for line in result.splitlines()]
    return {cells[0]: int(cells[1]) for cells in lines if cells[1:] and cells[1].isdigit()}
