"""The icon and the colour that stand for each thing of an Expedition."""

from stormgate.content.library import Library
from stormgate.modes.expedition.specs import ExpeditionSpec
from stormgate.ui.symbols import Symbol, among


def symbol(library: Library, name: str) -> Symbol:
    return among(library.spec("look/expedition_symbols", dict[str, Symbol]), name)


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
