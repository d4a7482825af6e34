"""Loading the operator's modules and MCP file, and keeping their names apart."""

from collections.abc import Sequence
from itertools import chain

from yarl import URL

from bot.config.settings import Settings, SetupError, environment
from core.steering.tools import SteeringTools
from core.text import first_repeat
from core.tools import ToolSet
from core.tools.custom import load_tool_set
from core.tools.mcp.config import McpConfigError, McpFile, load_mcp_config

# No release has let an operator use these names. The list must not grow: an operator may already have
# any other name, so a new built-in has to give way to theirs.
RESERVED = {
    "slack": ("read_channel", "read_thread", "search_messages", "list_channels", "look_up_user", "read_file"),
    "web": ("fetch_url",),
    "slack_write": ("post_message", "upload_file", "add_reaction"),
}


def load_modules(sources: Sequence[str]) -> list[ToolSet]:
    sets = [_load_module(source) for source in sources]
    if id := first_repeat([*RESERVED, *(each.id.lower() for each in sets)]):
        raise SetupError(f"Two tool sets are named {id!r}. Rename the one in SPADEWORK_TOOLS.")
    # A task may get several sets at once. MCP tools are kept apart by their server's name.
    reserved = chain(*RESERVED.values(), [SteeringTools.send_message.__name__])
    if name := first_repeat([*reserved, *(tool.name for each in sets for tool in each.tools)]):
        raise SetupError(f"SPADEWORK_TOOLS: there already is a tool named {name}. Rename yours.")
    return sets


def _load_module(source: str) -> ToolSet:
    try:
        return load_tool_set(source)
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise SetupError(
            f"SPADEWORK_TOOLS: cannot load {source} ({cause}). Name a module or a .py file of tools."
        ) from None


def load_servers(settings: Settings, modules: Sequence[ToolSet]) -> McpFile:
    """A server whose name is taken gets `_mcp` after it."""
    path = settings.spadework_mcp_config
    try:
        file = load_mcp_config(path, environment()) if path else McpFile()
    except McpConfigError as error:
        raise SetupError(f"SPADEWORK_MCP_CONFIG: {error}.") from None
    for name in [name for name, config in file.servers.items() if config.is_personal]:
        if problem := _why_nobody_can_sign_in(settings):
            del file.servers[name]
            file.faults[name] = problem
    taken = {*RESERVED, *(each.id.lower() for each in modules)}

    def free(name: str) -> str:
        while name.lower() in taken:
            name += "_mcp"
        taken.add(name.lower())
        return name

    servers = {free(name): config for name, config in file.servers.items()}
    return McpFile(servers, {free(name): fault for name, fault in file.faults.items()}, file.secrets)


def _why_nobody_can_sign_in(settings: Settings) -> str:
    needed = ("public_url", "secret_key", "slack_client_id", "slack_client_secret")
    missing = [f"SPADEWORK_{name.upper()}" for name in needed if not getattr(settings, f"spadework_{name}")]
    if missing:
        return f"personal accounts need {', '.join(missing)}"
    address = URL(settings.spadework_public_url or "")
    is_safe = address.scheme == "https" or address.host in ("localhost", "127.0.0.1")
    return "" if is_safe else "SPADEWORK_PUBLIC_URL must start with https://"
