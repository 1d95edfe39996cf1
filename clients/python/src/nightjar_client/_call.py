"""One request and its reply, with no I/O."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias, TypedDict, TypeVar, cast
from urllib.parse import quote

import httpx

T = TypeVar("T")

File: TypeAlias = str | bytes | Mapping[str, Any] | Sequence[Any]
"""Text and bytes are sent as they are, and anything else as JSON."""


class Page(TypedDict, Generic[T]):
    """One page of a list."""

    items: list[T]
    next_cursor: str | None
    """None on the last page."""


class NightjarError(Exception):
    """The server refused a request, or failed. Its text is the problem's `detail`."""

    def __init__(self, status: int, detail: str, retry_after: int | None = None) -> None:
        super().__init__(status, detail, retry_after)
        self.status = status
        self.detail = detail
        self.retry_after = retry_after
        """The seconds to wait before trying again, if the server said."""

    def __str__(self) -> str:
        return self.detail


@dataclass(frozen=True)
class Call(Generic[T]):
    """A request whose reply is a `T`, or a stream of them."""

    method: str
    path: str
    body: File | None = None
    query: Mapping[str, str | float | None] = field(default_factory=dict)
    headers: Mapping[str, str | int | None] = field(default_factory=dict)

    def request(self, http: httpx.Client | httpx.AsyncClient) -> httpx.Request:
        query = {name: value for name, value in self.query.items() if value is not None}
        headers = {name: str(value) for name, value in self.headers.items() if value is not None}
        if isinstance(self.body, str | bytes):
            return http.build_request(self.method, self.path, params=query, headers=headers, content=self.body)
        return http.build_request(self.method, self.path, params=query, headers=headers, json=self.body)

    def reply(self, response: httpx.Response) -> T:
        if not response.is_success:
            raise error(response)
        if response.headers.get("content-type") == "application/json":
            return cast(T, response.json())
        return cast(T, None if response.status_code == httpx.codes.NO_CONTENT else response.text)

    def events(self, lines: bytes) -> list[T]:
        """Nightjar writes each event's JSON on one line. Bytes are split, since text also splits at U+2028."""
        return [json.loads(line.removeprefix(b"data:")) for line in lines.splitlines() if line.startswith(b"data:")]


def error(response: httpx.Response) -> NightjarError:
    is_problem = response.headers.get("content-type") == "application/problem+json"
    detail = response.json()["detail"] if is_problem else f"the server answered {response.status_code}"
    wait = response.headers.get("retry-after", "")
    return NightjarError(response.status_code, detail, int(wait) if wait.isdecimal() else None)


def segment(value: str) -> str:
    """A URL drops these names from its path, and the request would go to another route."""
    if value in {"", ".", ".."}:
        raise ValueError("a name in a path cannot be empty, `.` or `..`")
    return quote(value, safe="")
