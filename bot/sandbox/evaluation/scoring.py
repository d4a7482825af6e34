"""Running the cases, and reporting the results by kind."""

import time
from dataclasses import dataclass

from bot.config.settings import SetupError
from bot.sandbox.evaluation.cases import Case, faults, load_cases
from bot.sandbox.evaluation.examiner import open_examiner
from bot.sandbox.stage import configured_model


@dataclass(frozen=True)
class Result:
    kind: str
    is_right: bool
    calls: int
    tokens: int
    seconds: float
    is_unasked: bool
    has_spoken: bool


async def evaluate(numbers: list[int], with_baseline: bool = False, min_score: str = "0") -> int:
    model, cases, needed = configured_model(), dict(enumerate(load_cases(), 1)), _share(min_score)
    if not model:
        raise SetupError(
            "No model is configured, and scoring the stand-in would say nothing. Set OPENAI_API_KEY or "
            "OPENAI_BASE_URL, or SPADEWORK_MODEL_API=anthropic and ANTHROPIC_API_KEY."
        )
    if not set(numbers) <= set(cases):
        raise SetupError(f"The cases are numbered from 1 to {len(cases)}.")
    chosen = [(number, cases[number]) for number in numbers or cases]
    results = {"Spadework": await _run(chosen, model)}
    if with_baseline:
        print("\nThe same cases, through one plain tool loop:")
        results["Plain loop"] = await _run(chosen, {**model, "SPADEWORK_PLANNER": "false"})
    ours = results["Spadework"]
    passed, calls, tokens, seconds = _sums(ours)
    print("", *_by_kind(results), "", sep="\n")
    print(f"{passed} of {len(ours)} passed; {calls} calls, {tokens:,} tokens, {seconds:.0f} s.")
    if unasked := [each for each in ours if each.is_unasked]:
        spoken = [each for each in unasked if each.has_spoken]
        wrongly = sum(not each.is_right for each in spoken)
        print(f"The help desk spoke in {len(spoken)} of {len(unasked)} cases, and wrongly in {wrongly}.")
    print("The cases are model-labelled and are checked by pattern, so read the score as a rough guide.")
    return int(passed / len(ours) < needed)


def _share(score: str) -> float:
    try:
        number = float(score.replace("%", "").replace(",", "."))
    except ValueError:
        number = -1
    share = number / 100 if "%" in score or number > 1 else number
    if not 0 <= share <= 1:
        raise SetupError("--min-score must be a share of the cases, such as 0.8 or 80%.")
    return share


async def _run(cases: list[tuple[int, Case]], settings: dict[str, str]) -> list[Result]:
    results = []
    async with open_examiner(settings) as examiner:
        for number, case in cases:
            began, before = time.monotonic(), await examiner.spent()
            found = faults(case, posts := await examiner.put(case), examiner.workspace)
            seconds, after = time.monotonic() - began, await examiner.spent()
            calls, tokens = after.calls - before.calls, after.tokens - before.tokens
            results.append(Result(case.kind, not found, calls, tokens, seconds, case.unasked, bool(posts)))
            verdict = f"FAIL ({'; '.join(found)})" if found else "pass"
            cost = f"{calls:3} calls {tokens:7,} tokens {seconds:5.0f} s"
            print(f"{number:2} {cost}  {(case.then or case.ask)[:45]:45}  {verdict}", flush=True)
    return results


def _sums(results: list[Result]) -> tuple[int, int, int, float]:
    return (
        sum(each.is_right for each in results),
        sum(each.calls for each in results),
        sum(each.tokens for each in results),
        sum(each.seconds for each in results),
    )


def _by_kind(results: dict[str, list[Result]]) -> list[str]:
    lines = [f"{'Kind':16}{'':12}{'Right':>8}{'Calls':>7}{'Tokens':>11}{'Seconds':>9}"]
    for kind in [*dict.fromkeys(each.kind for each in results["Spadework"]), "all"]:
        for name, of_all_kinds in results.items():
            chosen = [each for each in of_all_kinds if kind in (each.kind, "all")]
            right, calls, tokens, seconds = _sums(chosen)
            lines.append(
                f"{kind:16}{name:12}{f'{right}/{len(chosen)}':>8}{calls:7}{tokens:11,}{seconds:9.0f}"
            )
    return lines
