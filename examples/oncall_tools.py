"""The on-call rota: who is on call for a team, and handing a shift over."""

from typing import Literal

from core.tools import ToolError, tool

ROTA = {"payments": "payments-dev", "platform": "oncall"}  # stands in for your paging system


@tool(writes=False)
def who_is_on_call(team: Literal["payments", "platform"]) -> str:
    """Name the account that is on call for a team."""
    return ROTA[team]


@tool
async def hand_over(team: Literal["payments", "platform"], to: str) -> str:
    """Hand a team's current shift to another account."""
    if to == ROTA[team]:
        raise ToolError("to: that account is already on call.")
    ROTA[team] = to
    return f"{to} is now on call for {team}."
