"""A typed client for Nightjar, a long-term memory for chat apps."""

from . import models
from ._call import NightjarError, Page
from ._clients import AsyncNightjar, Nightjar

__all__ = ["AsyncNightjar", "Nightjar", "NightjarError", "Page", "models"]
