"""The icon and the colour that stand for each thing of an Expedition."""

from stormgate.content.library import Library
from stormgate.content.spec import Color, Spec
from stormgate.modes.expedition.specs import ExpeditionSpec

_UNKNOWN = Color(0.88, 0.88, 0.88)


class Symbol(Spec, frozen=True):
    icon: str
    color: Color


def symbol(library: Library, name: str) -> Symbol:
    """One that a pack adds without an entry has the icon of its own name."""
    found = library.spec("look/expedition_symbols", dict[str, Symbol])
    return found.get(name) or Symbol(name, _UNKNOWN)


def card_symbol(library: Library, spec: ExpeditionSpec, kind: str) -> Symbol:
    """Of a card, and of the terrain, tower or building that it makes."""
    card = spec.deck.cards[kind]
    if own := library.spec("look/expedition_symbols", dict[str, Symbol]).get(kind):
        return own
    plain = symbol(library, card.category)
    return Symbol(plain.icon, symbol(library, card.elements[0]).color) if card.elements else plain


def monster_symbol(library: Library, spec: ExpeditionSpec, kind: str) -> Symbol:
    """A boss has his element's colour."""
    for element, boss in spec.waves.bosses.items():
        if boss == kind:
            return Symbol(symbol(library, "boss").icon, symbol(library, element).color)
    return symbol(library, kind)
