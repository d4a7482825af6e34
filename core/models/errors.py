"""Model failures. `str(error)` is our own sentence, safe to show; `detail` is the server's."""

import re

from core.models.types import Usage


class ModelError(Exception):
    def __init__(self, reason: str, detail: str = "", usage: Usage | None = None) -> None:
        super().__init__(reason)
        self.detail = detail
        self.usage = usage or Usage()  # a refusal is billed too


class ModelUnavailable(ModelError):
    """Worth another try."""

    retry_after: float = 0


class OutOfCredit(ModelError):
    pass


class ContextOverflow(ModelError):
    pass


class Refused(ModelError):
    pass


class SchemaUnsupported(ModelError):
    pass


class StaleReasoning(ModelError):
    pass


class ImageRejected(ModelError):
    pass


_BILLING = (
    "insufficient_quota",
    "billing_not_active",
    "credit_balance_exhausted",
    "_spend_limit_exceeded",
)
_OVERFLOW = (
    "context_length_exceeded",
    "exceed_context_size_error",
    "maximum context length",
    "prompt is too long",
    "input token count",
)
_SCHEMA = ("json_schema", "response_format", "text.format")
_BAD_REQUEST = ("invalid_request_error", "invalid_prompt")


def classify(status: int | None, body: object) -> ModelError:
    """Servers disagree on the shape of an error body, so look for the telling words anywhere in it.

    `status` is None for an error that came inside a 200 response or a stream.
    """
    detail = str(body)[:600]
    text = str(body).lower()

    def mentions(*words: str) -> bool:
        return any(word in text for word in words)

    if status is None and isinstance(body, dict) and isinstance(body.get("code"), int):
        status = body["code"]
    if status == 402 or mentions(*_BILLING):
        return OutOfCredit("the model account is out of credit", detail)
    if status == 413 or mentions(*_OVERFLOW):
        return ContextOverflow("the request is too long for the model", detail)
    if mentions("content_filter", "content_policy_violation"):
        return Refused("the model's content filter blocked the request", detail)
    if mentions("invalid_encrypted_content"):
        return StaleReasoning("the model server rejected its own earlier reasoning", detail)
    if status in (400, 422) and mentions(*_SCHEMA):
        return SchemaUnsupported("the model server rejected the JSON schema", detail)
    # llama.cpp says so with a 500.
    if status in (400, 404, 422, 500) and re.search(r"\bimage|multimodal", text):
        return ImageRejected("the model server rejected an image", detail)
    if status in (401, 403):
        # No detail: these bodies quote part of the key.
        return ModelError("the model server rejected the API key (check OPENAI_API_KEY)")
    if status == 404:
        return ModelError(
            "the model server does not know this model or API (check SPADEWORK_MODEL, "
            "SPADEWORK_MODEL_API and OPENAI_BASE_URL)",
            detail,
        )
    if status == 429:
        return ModelUnavailable("the model server is rate limiting us", detail)
    if (status is None and not mentions(*_BAD_REQUEST)) or status in (408, 409) or (status or 0) >= 500:
        return ModelUnavailable("the model server is failing", detail)
    return ModelError("the model server rejected the request", detail)


def broken_stream() -> ModelUnavailable:
    return ModelUnavailable("the model's reply broke off before its end")
