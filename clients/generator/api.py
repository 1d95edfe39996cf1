"""The API as the packages see it, in terms of neither OpenAPI nor any language."""

from dataclasses import dataclass
from typing import Literal

NOTICE = "Generated from the OpenAPI document by `make client-code`. Do not edit."


@dataclass(frozen=True)
class Scalar:
    kind: Literal["string", "integer", "number", "boolean", "null", "any", "file"]


@dataclass(frozen=True)
class Named:
    name: str


@dataclass(frozen=True)
class Choice:
    values: tuple[str, ...]


@dataclass(frozen=True)
class Container:
    """An array, an object with any keys, or one page of a list."""

    kind: Literal["array", "map", "page"]
    item: "Type"


@dataclass(frozen=True)
class Union:
    options: tuple["Type", ...]


Type = Scalar | Named | Choice | Container | Union


@dataclass(frozen=True)
class Field:
    name: str
    type: Type
    required: bool
    description: str


@dataclass(frozen=True)
class Record:
    name: str
    description: str
    bases: list[str]
    fields: list[Field]


@dataclass(frozen=True)
class Alias:
    name: str
    description: str
    type: Type


@dataclass(frozen=True)
class Operation:
    name: str
    description: str
    method: str
    route: str
    path: list[Field]
    query: list[Field]
    headers: list[Field]
    body: Type | None
    # How the reply is read. `reply` is the type of its JSON, or of each of its events.
    reading: Literal["json", "nothing", "text", "events"]
    reply: Type


@dataclass(frozen=True)
class Api:
    version: str
    # Each comes after those that it names.
    declarations: list[Record | Alias]
    operations: list[Operation]
