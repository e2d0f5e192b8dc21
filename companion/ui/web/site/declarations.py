"""Writes the types of `messages.py` for TypeScript, as `static/messages.d.ts`."""

from collections.abc import Mapping, Sequence
from json import dumps
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from companion.ui.web import messages

PATH = Path(__file__).parents[1] / "static" / "messages.d.ts"
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def declarations() -> str:
    declared: dict[str, str] = {}
    for name in ("Input", "Screen"):
        declared[name] = _typescript(getattr(messages, name), declared)
    for kind in (messages.Parts, messages.Reply):
        _typescript(kind, declared)
    lines = (f"export type {name} = {text};\n" for name, text in sorted(declared.items()))
    return "// Written from messages.py, by site/declarations.py.\n\n" + "".join(lines)


def _typescript(kind: Any, declared: dict[str, str]) -> str:
    """The TypeScript for a Python type. Named types that it uses are added to `declared`."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(map(dumps, inner))
    parts = [_typescript(each, declared) for each in inner]
    if origin in (Union, UnionType):
        return " | ".join(parts)
    if origin in (Sequence, list):
        return f"Array<{parts[0]}>"
    if origin in (Mapping, dict):
        return f"Record<{', '.join(parts)}>"
    if origin is tuple:
        return f"[{', '.join(parts)}]"
    return _PLAIN.get(kind) or _declare(kind, declared)


def _declare(kind: Any, declared: dict[str, str]) -> str:
    """Declare a TypedDict as an object or a NamedTuple as an array, and return its name."""
    name: str = kind.__name__
    if name not in declared:
        declared[name] = ""  # it may hold itself
        optional = getattr(kind, "__optional_keys__", ())
        fields = [
            f"{field}{'?' * (field in optional)}: {_typescript(each, declared)}"
            for field, each in get_type_hints(kind).items()
        ]
        whole = "".join(f"  {field};\n" for field in fields)
        declared[name] = f"{{\n{whole}}}" if is_typeddict(kind) else f"[{', '.join(fields)}]"
    return name


if __name__ == "__main__":
    PATH.write_bytes(declarations().encode())
