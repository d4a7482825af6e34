"""The base of everything that is stored: JSON with a format version."""

from typing import Any, Literal, TypeVar

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

T = TypeVar("T")


class Record(BaseModel, validate_by_name=True, serialize_by_alias=True):
    v: Literal[1] = 1


def stored_as(name: str) -> Any:
    """An annotation for a field whose name in Redis differs from its name in the code."""
    return Field(validation_alias=name, serialization_alias=name)


class UnreadableRecord(Exception):
    """A stored record is damaged or from a newer release. It is never treated as empty."""


def parse(adapter: TypeAdapter[T], raw: str | bytes, **context: object) -> T:
    try:
        return adapter.validate_json(raw, context=context)
    except ValidationError as error:
        faults = error.errors()
        # Not chained: the validation error quotes the record, which holds people's words.
        for fault in faults:
            if fault["loc"][-1:] == ("v",):
                raise UnreadableRecord(
                    f"a stored record has format version {fault['input']}, "
                    "which this release cannot read; upgrade Spadework"
                ) from None
        raise UnreadableRecord(f"a stored record is damaged ({faults[0]['type']})") from None
