"""Writes the Python package's types and methods. Ruff lays them out."""

import json

from .api import NOTICE, Alias, Api, Choice, Container, Field, Named, Operation, Record, Scalar, Type, Union
from .text import lines, snake

SCALARS = {
    "string": "str",
    "integer": "int",
    "number": "float",
    "boolean": "bool",
    "null": "None",
    "any": "Any",
    "file": "File",
}
CONTAINERS = {"array": "list[{}]", "map": "dict[str, {}]", "page": "Page[{}]"}

MODELS = f'''"""The API's requests and replies. {NOTICE}"""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict
'''

OPERATIONS = f'''"""A method for each route. {NOTICE}"""

from typing import Literal

from . import models
from ._call import Call, File, Page, segment
from ._transport import operation, streaming


class Operations:
'''


def models(api: Api) -> str:
    return "\n\n".join([MODELS, *map(declaration, api.declarations)])


def operations(api: Api) -> str:
    return OPERATIONS + "\n\n".join(map(method, api.operations))


def annotation(type_: Type, module: str = "") -> str:
    match type_:
        case Scalar(kind):
            return SCALARS[kind]
        case Named(name):
            return module + name
        case Choice(values):
            return f"Literal[{', '.join(map(json.dumps, values))}]"
        case Container(kind, item):
            return CONTAINERS[kind].format(annotation(item, module))
        case Union(options):
            written = dict.fromkeys(annotation(option, module) for option in options)
            return " | ".join(sorted(written, key=lambda option: option == "None"))


def docstring(description: str, indent: str) -> list[str]:
    text = lines(description.replace("\\", "\\\\").replace('"""', "'''"))
    if len(text) == 1 and not text[0].endswith('"'):
        return [f'{indent}"""{text[0]}"""']
    return [indent + line for line in [f'"""{text[0]}', *text[1:], '"""']] if text else []


def declaration(declared: Record | Alias) -> str:
    if isinstance(declared, Alias):
        return "\n".join(
            [f"{declared.name}: TypeAlias = {annotation(declared.type)}", *docstring(declared.description, "")]
        )
    source = [f"class {declared.name}({', '.join(declared.bases) or 'TypedDict'}):"]
    source += docstring(declared.description, "    ")
    for field in declared.fields:
        type_ = annotation(field.type)
        source.append(f"    {field.name}: {type_ if field.required else f'NotRequired[{type_}]'}")
        source += docstring(field.description, "    ")
    return "\n".join(source)


def parameter(field: Field) -> str:
    if field.required:
        return f"{snake(field)}: {annotation(field.type, 'models.')}"
    options = field.type.options if isinstance(field.type, Union) else (field.type,)
    return f"{snake(field)}: {annotation(Union((*options, Scalar('null'))), 'models.')} = None"


def method(operation: Operation) -> str:
    parameters = ["self", *map(parameter, operation.path)]
    route = operation.route.replace("{", "{segment(").replace("}", ")}")
    arguments = [f'"{operation.method}"', f'f"{route}"' if operation.path else f'"{route}"']
    if operation.body:
        parameters.append(f"body: {annotation(operation.body, 'models.')}")
        arguments.append("body=body")
    if options := operation.query + operation.headers:
        parameters += ["*", *map(parameter, options)]
    for keyword, fields in [("query", operation.query), ("headers", operation.headers)]:
        if fields:
            entries = ", ".join(f'"{field.name}": {snake(field)}' for field in fields)
            arguments.append(f"{keyword}={{{entries}}}")
    return "\n".join(
        [
            "    @streaming" if operation.reading == "events" else "    @operation",
            f"    def {operation.name}({', '.join(parameters)}) -> Call[{annotation(operation.reply, 'models.')}]:",
            *docstring(operation.description, "        "),
            f"        return Call({', '.join(arguments)})",
        ]
    )
