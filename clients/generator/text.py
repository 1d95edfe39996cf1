"""Lays out the document's descriptions as comments."""

import textwrap

from .api import Field

# With the deepest indent and a comment's marks, a line stays within 120 columns.
WIDTH = 104


def lines(description: str) -> list[str]:
    """The paragraphs, wrapped, with an empty line between them."""
    wrapped = [textwrap.wrap(paragraph, WIDTH, break_on_hyphens=False) for paragraph in description.split("\n\n")]
    return [line for paragraph in wrapped for line in ["", *paragraph]][1:]


def snake(field: Field) -> str:
    """A parameter's name as an identifier. A header's has capitals and hyphens."""
    return field.name.lower().replace("-", "_")
