"""Reads the native routes of the OpenAPI document, and the schemas that they reach."""

from dataclasses import replace
from typing import Any

from .api import Alias, Api, Choice, Container, Field, Named, Operation, Record, Scalar, Type, Union

Json = dict[str, Any]

# These routes speak other services' protocols, and have those services' clients.
FOREIGN_TAGS = {"mem0", "OpenAI"}


def read(document: Json) -> Api:
    reader = Reader(document["components"]["schemas"])
    operations = [
        reader.operation(method, route, operation)
        for route, methods in sorted(document["paths"].items())
        for method, operation in sorted(methods.items())
        if FOREIGN_TAGS.isdisjoint(operation["tags"])
    ]
    return Api(document["info"]["version"], list(reader.declarations.values()), operations)


def pascal(name: str) -> str:
    return name.title().replace("_", "").replace("-", "")


class Reader:
    def __init__(self, schemas: dict[str, Json]) -> None:
        self.schemas = schemas
        self.declarations: dict[str, Record | Alias] = {}

    def operation(self, method: str, route: str, operation: Json) -> Operation:
        name = operation["operationId"]
        parameters: dict[str, list[Field]] = {"path": [], "query": [], "header": []}
        for parameter in operation.get("parameters", []):
            type_ = self.type(parameter["schema"], pascal(f"{name}_{parameter['name']}"))
            field = Field(parameter["name"], type_, parameter["required"], parameter.get("description", ""))
            parameters[parameter["in"]].append(field)
        path = sorted(parameters["path"], key=lambda field: route.index(f"{{{field.name}}}"))

        body: Type | None = None
        for media, content in operation.get("requestBody", {}).get("content", {}).items():
            body = (
                self.type(content["schema"], pascal(f"{name}_body")) if media == "application/json" else Scalar("file")
            )

        description = "\n\n".join(filter(None, [f"{operation['summary']}.", operation.get("description")]))
        query, headers = parameters["query"], parameters["header"]
        call = Operation(
            name, description, method.upper(), route, path, query, headers, body, "nothing", Scalar("null")
        )
        success = operation["responses"][min(operation["responses"])]
        match success.get("content"):
            case None:
                return call
            case {"application/json": {"schema": schema}}:
                return replace(call, reading="json", reply=self.type(schema, pascal(f"{name}_reply")))
            case {"text/event-stream": {"schema": schema}}:
                return replace(call, reading="events", reply=self.type(schema, pascal(f"{name}_event")))
            case _:
                return replace(call, reading="text", reply=Scalar("string"))

    def type(self, schema: Json, name: str) -> Type:
        """An object that has no name in the document is declared as `name`."""
        match schema:
            case {"$ref": str(reference)}:
                return self.named(reference.rsplit("/", 1)[1])
            case {"oneOf": list(options)}:
                return Union(tuple(self.type(option, name + variant(option)) for option in options))
            case {"type": list(kinds)}:
                return Union(tuple(self.type(schema | {"type": kind}, name) for kind in kinds))
            case {"type": "null"}:
                return Scalar("null")
            case {"enum": list(values)}:
                return Choice(tuple(values))
            case {"type": "array", "items": items}:
                return Container("array", self.type(items, f"{name}Item"))
            case {"allOf": _} | {"properties": _}:
                return self.declare(self.record(schema, name))
            case {"type": "object"}:
                return Container("map", self.type(schema.get("additionalProperties", {}), f"{name}Value"))
            case {"type": kind}:
                return Scalar(kind)
            case _ if schema.keys() <= {"description", "default"}:
                return Scalar("any")
        raise ValueError(f"the schema of {name} has a form that the generator does not know: {schema}")

    def named(self, name: str) -> Type:
        if name.startswith("List_"):
            return Container("page", self.named(name.removeprefix("List_")))
        if name not in self.declarations:
            type_ = self.type(self.schemas[name], name)
            if type_ != Named(name):
                self.declare(Alias(name, self.schemas[name].get("description", ""), type_))
        return Named(name)

    def record(self, schema: Json, name: str) -> Record:
        bases: list[str] = []
        fields: list[Field] = []
        for part in schema.get("allOf", [schema]):
            match part:
                case {"$ref": str(reference)}:
                    bases.append(reference.rsplit("/", 1)[1])
                    self.named(bases[-1])
                # The fields of this part are either all there or all absent.
                case {"anyOf": [{"$ref": str(reference)}, _]}:
                    present = self.fields(self.schemas[reference.rsplit("/", 1)[1]], name)
                    fields += [replace(field, required=False) for field in present]
                case _:
                    fields += self.fields(part, name)
        return Record(name, schema.get("description", ""), bases, fields)

    def fields(self, schema: Json, owner: str) -> list[Field]:
        required = schema.get("required", [])
        return [
            Field(name, self.type(field, owner + pascal(name)), name in required, describe(field))
            for name, field in sorted(schema["properties"].items())
        ]

    def declare(self, declaration: Record | Alias) -> Named:
        if self.declarations.setdefault(declaration.name, declaration) != declaration:
            raise ValueError(f"two schemas would both be called {declaration.name}")
        return Named(declaration.name)


def variant(option: Json) -> str:
    """The value of the field that tells this option of a union from the others."""
    tags = (field["enum"][0] for field in option.get("properties", {}).values() if len(field.get("enum", [])) == 1)
    return pascal(next(tags, ""))


def describe(field: Json) -> str:
    """A nullable reference has its description on the option that is not null."""
    return next((part["description"] for part in [field, *field.get("oneOf", [])] if "description" in part), "")
