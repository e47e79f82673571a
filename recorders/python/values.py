"""Writes simple values as JSON, and reads types, without calling any method of the user's."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from types import BuiltinFunctionType, FunctionType, GeneratorType, MethodType, ModuleType
from typing import Any

from .limits import MAX_STRING

LONGEST_BARE_INTEGER = 10**15 - 1
# Python refuses to write out an integer that is much longer.
MAX_INTEGER_BITS = 2000
HALF_CHARACTERS = re.compile("[\ud800-\udfff]")
JSON_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


def to_json(value: object) -> str:
    text = JSON_ENCODER.encode(value)
    return text if text.isascii() else HALF_CHARACTERS.sub("\ufffd", text)


def name_of(cls: type) -> str:
    """Asks `type` itself, as `cls.__name__` would go through the user's metaclass."""
    name: str = vars(type)["__name__"].__get__(cls)
    return name


def members_of(cls: type) -> Mapping[str, Any]:
    members: Mapping[str, Any] = vars(type)["__dict__"].__get__(cls)
    return members


def ancestry_of(cls: type) -> tuple[type, ...]:
    ancestry: tuple[type, ...] = vars(type)["__mro__"].__get__(cls)
    return ancestry


def inherited(cls: type, name: str) -> Any:
    return next((members_of(base)[name] for base in ancestry_of(cls) if name in members_of(base)), None)


def other_json(words: str) -> str:
    return f'{{"other":{to_json(words[:80])}}}'


def number_json(text: str) -> str:
    return f'{{"number":{to_json(text[:MAX_STRING])}}}'


def integer_json(value: int) -> str:
    bits = int.bit_length(value)
    if bits > MAX_INTEGER_BITS:
        return other_json(f"int of {bits} bits")
    digits = int.__repr__(value)
    return digits if len(digits.lstrip("-")) <= 15 else number_json(digits)


def string_json(value: str, longest: int = MAX_STRING) -> str:
    text = to_json(str.__getitem__(value, slice(longest)))
    more = str.__len__(value) - longest
    return f'{{"text":{text},"more":{more}}}' if more > 0 else text


def label_of(value: Any) -> str:
    """A word or two for something that is not looked into."""
    cls = type(value)
    if cls is MethodType and type(value.__func__) is FunctionType:
        return f"method {value.__func__.__name__}"
    if cls is FunctionType or cls is BuiltinFunctionType:
        return f"function {value.__name__}"
    if cls is GeneratorType:
        return f"generator {value.__name__}"
    if cls is ModuleType:
        return f"module {vars(value).get('__name__')}"
    if issubclass(cls, type):
        return f"class {name_of(value)}"
    if cls is range and max(map(abs, (value.start, value.stop, value.step))) <= LONGEST_BARE_INTEGER:
        return repr(value)
    if cls is bytes:
        return repr(value[:80])
    if name_of(cls) == "_lru_cache_wrapper":
        return label_of(vars(value).get("__wrapped__"))
    return name_of(cls)


def sort_key(value: Any, depth: int = 3) -> tuple[int, Any]:
    """Puts a set's members in an order that does not depend on their hashes."""
    cls = type(value)
    if cls is int or cls is float or cls is bool:
        return 0, value
    if cls is str:
        return 1, value
    if depth and cls is tuple:
        return 2, [sort_key(item, depth - 1) for item in value[:20]]
    if depth and cls is frozenset:
        return 3, sorted(sort_key(item, depth - 1) for item in value)
    return 4, name_of(cls)
