"""The icon and the colour that stand for a thing."""

from collections.abc import Mapping

from stormgate.content.spec import Color, Spec

_UNKNOWN = Color(0.88, 0.88, 0.88)


class Symbol(Spec, frozen=True):
    icon: str
    color: Color


def among(symbols: Mapping[str, Symbol], name: str) -> Symbol:
    """One that a pack adds without an entry has the icon of its own name."""
    return symbols.get(name) or Symbol(name, _UNKNOWN)
