"""JSON objects whose fields are attributes, and the results of jobs."""

import json
from collections.abc import Iterator, KeysView
from functools import cached_property
from typing import Any

from . import _native

# A third of the time of `json.loads` on a short text, since it looks for no white space.
_decode = json.JSONDecoder().raw_decode


class Record:
    """A JSON object. A field is an attribute, or an item."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = fields

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        try:
            value = self[name]
        except KeyError:
            if name not in _declared_fields(type(self)):
                fields = ", ".join(self._fields)
                raise AttributeError(f"there is no field {name!r}; the fields are {fields}") from None
            value = None
        # Kept, so that a technique that reads `position.candidates` in a loop pays once.
        setattr(self, name, value)
        return value

    def __getitem__(self, name: str) -> Any:
        return _wrapped(self._fields[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __dir__(self) -> list[str]:
        return list({*super().__dir__(), *self._fields})

    def __eq__(self, other: object) -> bool:
        return self._fields == (other._fields if isinstance(other, Record) else other)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._fields.items())
        return f"{type(self).__name__}({fields})"

    def keys(self) -> KeysView[str]:
        return self._fields.keys()

    def to_dict(self) -> dict[str, Any]:
        """The object as the command prints it, in plain dicts and lists."""
        fields: dict[str, Any] = json.loads(self.to_json())
        return fields

    def to_json(self) -> str:
        """The object as one line of JSON. That of a position is an input of any job."""
        return json.dumps(self._fields)


def _wrapped(value: Any) -> Any:
    if isinstance(value, dict):
        return Record(value)
    return [_wrapped(item) for item in value] if isinstance(value, list) else value


class _Field:
    """A declared field of a result, read on first use. It is quicker than a call of `__getattr__`."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, result: "Result | None", kind: type) -> Any:
        if result is None:
            return self
        text = result._answer.field(self.name)
        value = None if text is None else _wrapped(_decode(text)[0])
        setattr(result, self.name, value)
        return value


def _declared_fields(kind: type) -> set[str]:
    return {name for base in kind.__mro__ for name in getattr(base, "__annotations__", ())}


class Result(Record):
    """What a job says of one item. In a notebook it draws itself.

    The report stays in Rust, and a field becomes Python objects when it is first read.
    """

    error: str | None

    def __init_subclass__(cls) -> None:
        for name in _declared_fields(cls):
            if not hasattr(cls, name):
                setattr(cls, name, _Field(name))

    def __init__(self, answer: _native.Answer) -> None:
        self._answer = answer

    @cached_property
    def _fields(self) -> dict[str, Any]:  # type: ignore[override]
        return self.to_dict()

    def __getitem__(self, name: str) -> Any:
        text = self._answer.field(name)
        if text is None:
            raise KeyError(name)
        return _wrapped(_decode(text)[0])

    def to_dict(self) -> dict[str, Any]:
        """The object as the command prints it, in plain dicts and lists."""
        fields: dict[str, Any] = _decode(self._answer.json())[0]
        return fields

    @property
    def exit_code(self) -> int:
        """What the command would exit with: 0 for a good verdict."""
        return self._answer.exit_code

    def svg(self) -> str | None:
        """The picture, as under `--svg`, if the job has one."""
        return self._answer.svg()

    def html(self) -> str | None:
        """The whole report, as under `--html`, if the job has one."""
        return self._answer.html()

    def bbcode(self) -> str | None:
        """A forum post, as under `--bbcode`, if the job has a picture."""
        return self._answer.bbcode()

    def _repr_svg_(self) -> str | None:
        return self.svg()
