"""`fetch_url`: readable text from pages that a person or a tool result pointed to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field
from yarl import URL

from core.tools.documents.document import Document, OpenDocuments
from core.tools.documents.fetcher import Fetcher
from core.tools.tool import AccessRefused, Source, ToolContext, ToolError, ToolOutput, ToolSet, tool


@dataclass(frozen=True)
class Fetching:
    documents: OpenDocuments
    fetcher: Fetcher
    domains: Sequence[str] = ()

    def tool_set(self) -> ToolSet:
        description = "Read web pages whose URL a person or a tool result gave"
        if self.domains:
            description += f". Any URL on these domains works too: {', '.join(self.domains)}"
        return ToolSet("web", description, [tool(self.fetch_url, writes=False)])

    async def fetch_url(
        self, url: str, context: ToolContext, page: Annotated[int, Field(ge=1)] = 1, search: str = ""
    ) -> ToolOutput:
        """Read a web page, text file or PDF. The URL must be copied exactly from a person's message or a tool
        result. Long documents come in pages; `search` returns only the lines with all the given words."""
        try:
            target = URL(url)
            host = target.host or ""
        except ValueError:
            raise ToolError("url: that is not a web address.") from None
        on_allowed_domain = any(host == each or host.endswith(f".{each}") for each in self.domains)
        if url not in context.links and not on_allowed_domain:
            raise AccessRefused("url: refused, because no person or tool result gave exactly this URL.")

        async def download() -> Document:
            return (await self.fetcher.get(target)).document

        output = await self.documents.read(str(target.with_fragment(None)), download, page, search)
        return output.cited(Source(label=f"{host}{target.path}".rstrip("/"), url=url))
