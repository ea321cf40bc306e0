"""Reads a YAML file into a checked shape."""

from pathlib import Path
from typing import Any, ClassVar, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from keepword.errors import KeepwordError, first_problem

Shape = TypeVar("Shape")


class _TextLoader(yaml.SafeLoader):
    """YAML would read 8:00 as 480, +389... as a number and NO as false."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        """YAML would keep only the last of two lines with one key."""
        seen = set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:
                raise yaml.YAMLError(
                    f'"{key.value}" is there a second time on line {key.start_mark.line + 1}; join the two.'
                )
            seen.add(key.value)
        return super().construct_mapping(node, deep)


def read_yaml(path: Path, shape: type[Shape]) -> Shape:
    try:
        return TypeAdapter(shape).validate_python(yaml.load(path.read_bytes(), _TextLoader))
    except yaml.YAMLError as error:
        raise KeepwordError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from error
    except ValidationError as error:
        hint = "; inside { }, a text with a comma needs quotation marks" * ("[key]" in error.errors()[0]["loc"])
        raise KeepwordError(f"{path}: {first_problem(error)}{hint}.") from error
