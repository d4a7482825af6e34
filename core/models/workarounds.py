"""What servers refuse, and how a request does without it.

A refusal is matched to one thing in the request, which is then left out. The model remembers that only
if the smaller request succeeds, so a wrong guess costs one call and nothing more.
"""

import json
import re
from dataclasses import dataclass, replace

from core.models.errors import ImageRejected, ModelError, StaleReasoning
from core.models.types import Message, ModelRequest
from core.types import Json

# A request works without any of these. Each is listed with the fields that go when it does.
OPTIONAL_PARAMETERS = {
    "prompt_cache_key": ("prompt_cache_key",),  # LiteLLM, from Responses to Anthropic
    "include": ("include",),  # OpenAI and Azure, for a model that does not reason
    "stream_options": ("stream_options",),
    "reasoning_effort": ("reasoning_effort", "reasoning"),
    "reasoning": ("reasoning",),
    "adaptive thinking": ("thinking",),  # Anthropic's older models
    "effort": ("effort",),
    "store": ("store",),
    "stream": ("stream", "stream_options"),  # OpenAI, for an organisation that it has not verified
}
# How servers point at a tool: by name, or by its position (OpenAI, Anthropic, Gemini).
_TOOL_BY_NAME = re.compile(r"(?:function|tool)\W{1,3}([\w-]+)", re.IGNORECASE)
_TOOL_BY_POSITION = (re.compile(r"function_?declarations\[(\d+)", re.I), re.compile(r"\btools[.\[](\d+)"))
_REFUSING = (400, 422)
_IMAGES_TRIED_SINGLY = 8  # newest first; with more than this, all go at once
_MOST_IMAGES_REMEMBERED = 200
_NO_IMAGE = "[The image is left out: the model server would not take it. Say that it could not be seen.]"


@dataclass(frozen=True)
class LeftOut:
    parameters: frozenset[str] = frozenset()
    schemas: frozenset[str] = frozenset()  # by name; these go in the prompt instead
    tools: frozenset[tuple[str, str]] = frozenset()  # name and definition, so that a mended one comes back
    images: tuple[int, ...] = ()  # hashes, in the order in which they were left out
    reasoning: bool = False

    def from_request(self, request: ModelRequest) -> ModelRequest:
        if request.schema and request.schema.name in self.schemas:
            shape = json.dumps(request.schema.json)
            system = f"{request.system}\n\nReply with only one JSON object that fits this schema:\n{shape}"
            request = replace(request, system=system, schema=None)
        if refused := self.tools_of(request):
            note = f"The model server would not take these tools, so you lack them: {', '.join(refused)}."
            tools = [tool for tool in request.tools if tool.name not in refused]
            request = replace(request, system=f"{request.system}\n\n{note}", tools=tools)
        if self.images or self.reasoning:
            request = replace(request, messages=[self._from_message(each) for each in request.messages])
        return request

    def from_body(self, body: Json) -> Json:
        fields = {field for name in self.parameters for field in OPTIONAL_PARAMETERS[name]}
        return {name: value for name, value in body.items() if name not in fields}

    def tools_of(self, request: ModelRequest) -> tuple[str, ...]:
        if not self.tools:
            return ()
        return tuple(tool.name for tool in request.tools if (tool.name, str(tool.parameters)) in self.tools)

    def learn(self, worked: "LeftOut") -> "LeftOut":
        """What later requests leave out from the start. Of the images, only the last is known to be bad."""
        images = dict.fromkeys([*self.images, *worked.images[-1:]])
        return LeftOut(
            parameters=self.parameters | worked.parameters,
            schemas=self.schemas | worked.schemas,
            tools=self.tools | worked.tools,
            images=tuple(images)[-_MOST_IMAGES_REMEMBERED:],
        )

    def _from_message(self, message: Message) -> Message:
        if self.reasoning:
            message = message.model_copy(update={"opaque": None})
        kept = tuple(image for image in message.images if hash(image) not in self.images)
        if kept == message.images:
            return message
        return message.model_copy(update={"images": kept, "text": f"{message.text}\n{_NO_IMAGE}"})


def leave_out_more(left_out: LeftOut, error: ModelError, sent: ModelRequest, body: Json) -> LeftOut | None:
    """None if nothing in the request explains the error. Each step removes something, so they end."""
    has_reasoning = any(message.opaque for message in sent.messages)
    images = [hash(image) for message in sent.messages for image in message.images]
    is_refusal = error.status in _REFUSING
    if has_reasoning and isinstance(error, StaleReasoning):
        return replace(left_out, reasoning=True)
    if is_refusal and (tool := _tool_named(error.detail, sent)):
        return replace(left_out, tools=left_out.tools | {tool})
    if is_refusal and (parameter := _parameter_named(error.detail, body)):
        return replace(left_out, parameters=left_out.parameters | {parameter})
    suspects = images[-1:] if len(images) <= _IMAGES_TRIED_SINGLY else images
    fewer_images = replace(left_out, images=(*left_out.images, *suspects))
    if images and (isinstance(error, ImageRejected) or error.status == 413):
        return fewer_images
    if not is_refusal or not error.is_unexplained:
        return None
    # Gemini, for one, refuses without saying what. Try what servers most often object to.
    if sent.schema:
        return replace(left_out, schemas=left_out.schemas | {sent.schema.name})
    if images:
        return fewer_images
    return replace(left_out, reasoning=True) if has_reasoning else None


def _tool_named(complaint: str, sent: ModelRequest) -> tuple[str, str] | None:
    if not re.search(r"schema|parameters|declarations", complaint, re.IGNORECASE):
        return None  # it is about a call that the model made, not about a definition
    names = _TOOL_BY_NAME.findall(complaint)
    suspects = [tool for tool in sent.tools if tool.name in names]
    for pattern in _TOOL_BY_POSITION:
        if found := pattern.search(complaint):
            suspects += sent.tools[int(found[1]) : int(found[1]) + 1]
    return (suspects[0].name, str(suspects[0].parameters)) if suspects else None


def _parameter_named(complaint: str, body: Json) -> str | None:
    for name, fields in OPTIONAL_PARAMETERS.items():
        # An ordinary word counts only in quotes or after a colon.
        is_plain_word = name in ("include", "store", "stream", "reasoning")
        pattern = rf"\b{name}\b" if not is_plain_word else rf"(['\"`.]|: ){name}(['\"`.:\\]|$)"
        if body.keys() & set(fields) and re.search(pattern, complaint):
            return name
    return None
