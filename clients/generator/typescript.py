"""Writes the TypeScript package's types and methods. Biome lays them out."""

import json

from .api import NOTICE, Alias, Api, Choice, Container, Field, Named, Operation, Record, Scalar, Type, Union
from .text import lines, snake

SCALARS = {
    "string": "string",
    "integer": "number",
    "number": "number",
    "boolean": "boolean",
    "null": "null",
    "any": "unknown",
    "file": "File",
}
CONTAINERS = {"array": "Array<{}>", "map": "Record<string, {}>", "page": "Page<{}>"}

OPERATIONS = f"""// A method for each route. {NOTICE}

import type * as models from "./models.js";
import {{ type File, type Options, type Page, segment, Transport }} from "./transport.js";

/** A client of one Nightjar server. */
export class Nightjar extends Transport {{
"""


def models(api: Api) -> str:
    return "\n\n".join([f"// The API's requests and replies. {NOTICE}", *map(declaration, api.declarations)])


def operations(api: Api) -> str:
    return OPERATIONS + "\n\n".join(map(method, api.operations)) + "}"


def annotation(type_: Type, module: str = "") -> str:
    match type_:
        case Scalar(kind):
            return SCALARS[kind]
        case Named(name):
            return module + name
        case Choice(values):
            return " | ".join(map(json.dumps, values))
        case Container("array", Scalar() | Named() as item):
            return f"{annotation(item, module)}[]"
        case Container(kind, item):
            return CONTAINERS[kind].format(annotation(item, module))
        case Union(options):
            return " | ".join(annotation(option, module) for option in options)


def comment(description: str) -> str:
    text = lines(description.replace("*/", "*\\/"))
    if len(text) > 1:
        return "\n".join(["/**", *(f" * {line}".rstrip() for line in text), " */\n"])
    return f"/** {text[0]} */\n" if text else ""


def camel(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(map(str.title, rest))


def member(name: str, field: Field, module: str = "") -> str:
    return f"{name}{'' if field.required else '?'}: {annotation(field.type, module)}"


def declaration(declared: Record | Alias) -> str:
    if isinstance(declared, Alias):
        return f"{comment(declared.description)}export type {declared.name} = {annotation(declared.type)};"
    bases = f" extends {', '.join(declared.bases)}" if declared.bases else ""
    members = "".join(f"{comment(field.description)}{member(field.name, field)};\n" for field in declared.fields)
    return f"{comment(declared.description)}export interface {declared.name}{bases} {{\n{members}}}"


def method(operation: Operation) -> str:
    parameters = [member(field.name, field, "models.") for field in operation.path]
    route = operation.route.replace("{", "${segment(").replace("}", ")}")
    arguments = [f'"{operation.method}"', f"`{route}`" if operation.path else f'"{route}"', "options"]
    if operation.body:
        parameters.append(f"body: {annotation(operation.body, 'models.')}")
        arguments.append("body")
    options = operation.query + operation.headers
    members = "; ".join(member(snake(field), field, "models.") for field in options)
    default = "" if any(field.required for field in options) else " = {}"
    parameters.append(f"options: Options{f' & {{ {members} }}' if members else ''}{default}")

    reply = "void" if operation.reading == "nothing" else annotation(operation.reply, "models.")
    name, call = camel(operation.name), ", ".join(arguments)
    if operation.reading == "events":
        signature = f"async *{name}({', '.join(parameters)}): AsyncGenerator<{reply}>"
        statement = f"yield* this.events<{reply}>({call});"
    else:
        signature = f"async {name}({', '.join(parameters)}): Promise<{reply}>"
        statement = f"return this.send({call});"
    return f"{comment(operation.description)}{signature} {{ {statement} }}"
