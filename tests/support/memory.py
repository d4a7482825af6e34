"""Facts made directly, for tests that need many."""

from bot.features.memory.fact import Fact


def fact(number, text, shelf, author="U0AUTHOR", reach="readers"):
    return Fact(
        id=f"{number:08x}",
        text=text,
        shelf=shelf,
        reach=reach,
        author=author,
        author_name="author",
        at=1_790_000_000 + number,
        link=f"https://sandbox.slack.example/archives/{shelf}/p{1_790_000_000_000_000 + number}",
        thread="",
    )
