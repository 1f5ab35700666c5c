"""Print one JSON Schema that defines every model and union in `hearts.wire`.

Its `rules` lists the house rules as they are declared, for the options form.
"""

import importlib
import json
import pkgutil
from typing import Any, get_origin

from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

import hearts.wire
from hearts.rules.house import RULES


class Untitled(GenerateJsonSchema):
    """Leaves out the titles of fields, each of which would become a named type."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def dict_schema(self, schema: Any) -> dict[str, Any]:
        """A mapping keyed by a few fixed words, such as seats, has an entry for each."""
        mapping = super().dict_schema(schema)
        if keys := mapping.get("propertyNames", {}).get("enum"):
            properties = dict.fromkeys(keys, mapping["additionalProperties"])
            return {"type": "object", "properties": properties, "required": keys}
        return mapping


def wire_types() -> dict[str, Any]:
    """The models that the package defines, and its aliases such as `ServerMessage`, by name."""
    found: dict[str, Any] = {}
    for module in pkgutil.iter_modules(hearts.wire.__path__, "hearts.wire."):
        for name, value in vars(importlib.import_module(module.name)).items():
            is_alias = get_origin(value) is not None and name[0].isupper() and not name.isupper()
            is_model = not is_alias and isinstance(value, type) and issubclass(value, BaseModel)
            if is_alias and "hearts.rules" in repr(value):
                continue
            wanted = is_alias or (is_model and value.__module__ == module.name and name[0] != "_")
            if wanted and found.setdefault(name, value) != value:
                raise SystemExit(f"hearts.wire has two types named {name}")
    return found


def house_rules() -> list[dict[str, Any]]:
    rules = []
    for key, rule in RULES.items():
        declared = {name: value for name, value in rule.metadata.items() if name != "strict"}
        rules.append({"key": key, "standard": rule.default} | declared)
    return rules


def main() -> None:
    types = wire_types()
    schemas, document = TypeAdapter.json_schemas(
        [(name, "serialization", TypeAdapter(kind)) for name, kind in types.items()],
        schema_generator=Untitled,
    )
    aliases = {name: schema for (name, _), schema in schemas.items() if "$ref" not in schema}
    definitions = dict(sorted((aliases | document["$defs"]).items()))
    print(json.dumps({"type": "object", "$defs": definitions, "rules": house_rules()}))


if __name__ == "__main__":
    main()
