"""Raised and lowered text, which changes its meaning if it is run into the line: $450¹ is not $4501."""

_PLAIN = "0123456789+-−=()"
_RAISED = str.maketrans(_PLAIN, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾")
_LOWERED = str.maketrans(_PLAIN, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎")
_RAISED_ALREADY = ("st", "nd", "rd", "th", "®", "™", "*", "†", "‡", "°", "")


def raised(text: str) -> str:
    if text.strip() in _RAISED_ALREADY:
        return text
    return text.translate(_RAISED) if set(text.strip()) <= set(_PLAIN) else f"^({text.strip().strip('()')})"


def lowered(text: str) -> str:
    return text.translate(_LOWERED) if set(text.strip()) <= set(_PLAIN) else f"_({text.strip()})"
