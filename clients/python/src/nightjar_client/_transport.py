"""Sends calls, blocking or with asyncio. Each route is declared once, and its client decides which way it is sent."""

import os
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import aclosing, closing
from functools import wraps
from typing import Any, Concatenate, Generic, ParamSpec, Self, TypeVar, overload

import httpx

from ._call import Call, error

P = ParamSpec("P")
T = TypeVar("T")

DEFAULT_URL = "http://127.0.0.1:7470"
# The server holds a reply for up to 300 seconds when it is asked to wait.
DEFAULT_TIMEOUT = 330.0


def settings(key: str | None, url: str | None, timeout: float) -> dict[str, Any]:
    key = key or os.environ.get("NIGHTJAR_KEY")
    if not key:
        raise ValueError("give a key, or set NIGHTJAR_KEY")
    url = url or os.environ.get("NIGHTJAR_URL") or DEFAULT_URL
    return {"base_url": url, "headers": {"Authorization": f"Bearer {key}"}, "timeout": timeout}


class Blocking:
    def __init__(self, key: str | None = None, url: str | None = None, timeout: float = DEFAULT_TIMEOUT) -> None:
        """`key` and `url` default to NIGHTJAR_KEY and NIGHTJAR_URL. `timeout` is the longest silence, in seconds."""
        self._http = httpx.Client(**settings(key, url, timeout))

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _send(self, call: Call[T]) -> T:
        return call.reply(self._http.send(call.request(self._http)))

    def _stream(self, call: Call[T]) -> Iterator[T]:
        with closing(self._http.send(call.request(self._http), stream=True)) as response:
            if not response.is_success:
                response.read()
                raise error(response)
            rest = b""
            for chunk in response.iter_bytes():
                lines, _, rest = (rest + chunk).rpartition(b"\n")
                yield from call.events(lines)


class Awaiting:
    def __init__(self, key: str | None = None, url: str | None = None, timeout: float = DEFAULT_TIMEOUT) -> None:
        """`key` and `url` default to NIGHTJAR_KEY and NIGHTJAR_URL. `timeout` is the longest silence, in seconds."""
        self._http = httpx.AsyncClient(**settings(key, url, timeout))

    async def aclose(self) -> None:
        await self._http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def _send(self, call: Call[T]) -> T:
        return call.reply(await self._http.send(call.request(self._http)))

    async def _stream(self, call: Call[T]) -> AsyncIterator[T]:
        async with aclosing(await self._http.send(call.request(self._http), stream=True)) as response:
            if not response.is_success:
                await response.aread()
                raise error(response)
            rest = b""
            async for chunk in response.aiter_bytes():
                lines, _, rest = (rest + chunk).rpartition(b"\n")
                for event in call.events(lines):
                    yield event


class Route(Generic[P, T]):
    """Decorates a method that describes a call."""

    def __init__(self, describe: Callable[Concatenate[Any, P], Call[T]]) -> None:
        self.describe = describe
        self.__doc__ = describe.__doc__

    def bind(self, client: object, send: Callable[[Call[T]], object]) -> Callable[P, object]:
        describe = self.describe.__get__(client)
        return wraps(describe)(lambda *args, **kwargs: send(describe(*args, **kwargs)))


class operation(Route[P, T]):
    """Makes the method give the reply, or a coroutine of it."""

    @overload
    def __get__(self, client: None, owner: type) -> Self: ...
    @overload
    def __get__(self, client: Blocking, owner: type) -> Callable[P, T]: ...
    @overload
    def __get__(self, client: Awaiting, owner: type) -> Callable[P, Coroutine[Any, Any, T]]: ...
    def __get__(self, client: Blocking | Awaiting | None, owner: type) -> object:
        return self if client is None else self.bind(client, client._send)


class streaming(Route[P, T]):
    """Makes the method give an iterator of the events, or an asynchronous one."""

    @overload
    def __get__(self, client: None, owner: type) -> Self: ...
    @overload
    def __get__(self, client: Blocking, owner: type) -> Callable[P, Iterator[T]]: ...
    @overload
    def __get__(self, client: Awaiting, owner: type) -> Callable[P, AsyncIterator[T]]: ...
    def __get__(self, client: Blocking | Awaiting | None, owner: type) -> object:
        return self if client is None else self.bind(client, client._stream)
