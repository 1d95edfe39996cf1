"""The two clients."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from typing import ParamSpec, TypeVar

from ._call import Page
from ._operations import Operations
from ._transport import Awaiting, Blocking

P = ParamSpec("P")
T = TypeVar("T")


class Nightjar(Blocking, Operations):
    """A client of one Nightjar server. Threads may share it."""

    def paginate(self, method: Callable[P, Page[T]], /, *args: P.args, **kwargs: P.kwargs) -> Iterator[T]:
        """The items of every page of a list, as in `paginate(nightjar.list_memories, "maya")`."""
        while True:
            page = method(*args, **kwargs)
            yield from page["items"]
            if page["next_cursor"] is None:
                return
            kwargs["cursor"] = page["next_cursor"]


class AsyncNightjar(Awaiting, Operations):
    """A client of one Nightjar server, for asyncio."""

    async def paginate(
        self, method: Callable[P, Awaitable[Page[T]]], /, *args: P.args, **kwargs: P.kwargs
    ) -> AsyncIterator[T]:
        """The items of every page of a list, as in `paginate(nightjar.list_memories, "maya")`."""
        while True:
            page = await method(*args, **kwargs)
            for item in page["items"]:
                yield item
            if page["next_cursor"] is None:
                return
            kwargs["cursor"] = page["next_cursor"]
