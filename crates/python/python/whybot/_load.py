"""Makes the engine's JSON into the classes of `whybot.results`, by their annotations."""

import json
from dataclasses import is_dataclass
from functools import cache
from typing import Any, get_args, get_type_hints

from whybot import results


def load(name: str, text: str) -> object:
    """An object of the class with this name, or a list of them."""
    return _build(getattr(results, name), json.loads(text))


def _build(kind: type, value: object) -> object:
    if isinstance(value, list):
        return [_build(kind, item) for item in value]
    if not isinstance(value, dict):
        return value
    for field, inner in _nested(kind).items():
        value[field] = _build(inner, value.get(field))
    return kind(**value)


@cache
def _nested(kind: type) -> dict[str, type]:
    """The fields that hold other results, each with its class."""
    return {field: inner for field, hint in get_type_hints(kind).items() if (inner := _class_in(hint))}


def _class_in(hint: Any) -> type | None:  # noqa: ANN401
    if isinstance(hint, type) and is_dataclass(hint):
        return hint
    return next(filter(None, map(_class_in, get_args(hint))), None)
