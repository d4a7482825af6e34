"""One call to an MCP server, and what its failure means."""

import json

import httpx2
import mcp
from mcp import types
from mcp.client.oauth import AuthorizationRequiredError, OAuthError, UserAuth

from core.text import one_line
from core.tools.mcp.transport import LARGEST_MESSAGE, was_too_large
from core.tools.tool import OutcomeUnknown, ToolError
from core.types import Json

_NOT_STARTED = (types.INVALID_PARAMS, types.METHOD_NOT_FOUND)


async def call_tool(
    client: mcp.Client, auth: UserAuth | None, name: str, arguments: Json
) -> types.CallToolResult:
    """A server may echo the token that it was sent."""
    try:
        result = await client.call_tool(name, arguments)
    except mcp.MCPError as error:
        if error.code not in _NOT_STARTED:
            raise
        text = f"The server refused the call: {error.message[:2000]}"
        result = types.CallToolResult(content=[types.TextContent(text=one_line(text, 2100))], is_error=True)
    if not auth or not (tokens := await auth.get_tokens()):
        return result
    text = result.model_dump_json(by_alias=True)
    return types.CallToolResult.model_validate_json(
        text.replace(json.dumps(tokens.access_token)[1:-1], "[secret]")
    )


def first_cause(error: BaseException) -> BaseException:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return error


def raise_if_final(error: BaseException) -> None:
    """Another attempt would end the same way."""
    if was_too_large(error):
        size = LARGEST_MESSAGE // 1_000_000
        raise OutcomeUnknown(f"The result is larger than {size} MB. Ask for less.") from None
    if isinstance(error, AuthorizationRequiredError):
        raise ToolError("The server no longer accepts the sign-in. The call was not carried out.") from None


def may_have_arrived(error: BaseException) -> bool:
    return not isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout)


def describe(error: BaseException, server: str) -> str:
    """Without the error's own text, which may quote a URL with a key in it."""
    error = first_cause(error)
    if isinstance(error, AuthorizationRequiredError):
        return f"it needs a sign-in, with `spadework login {server}`"
    if isinstance(error, OAuthError):
        return f"its sign-in failed ({error.reason})"
    if isinstance(error, FileNotFoundError):
        return "its command or working folder was not found"
    if isinstance(error, httpx2.HTTPStatusError):
        return f"it answered HTTP {error.response.status_code}"
    if isinstance(error, httpx2.TransportError) or isinstance(error.__cause__, httpx2.TransportError):
        return "it cannot be reached"
    if isinstance(error, TimeoutError):
        return "it does not answer"
    if isinstance(error, mcp.MCPError):
        is_closed = error.code == types.CONNECTION_CLOSED
        return "it closed the connection" if is_closed else f"MCP error {error.code}"
    return type(error).__name__
