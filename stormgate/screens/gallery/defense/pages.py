"""The pages of Defense, in order."""

from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.screens.gallery.defense.conduits import conduit_exhibits
from stormgate.screens.gallery.defense.curator import Curator
from stormgate.screens.gallery.defense.effects import effect_exhibits
from stormgate.screens.gallery.defense.enemies import enemy_exhibits, status_exhibits
from stormgate.screens.gallery.defense.gate import gate_exhibits
from stormgate.screens.gallery.defense.hammers import hammer_exhibits
from stormgate.screens.gallery.defense.land import land_exhibits
from stormgate.screens.gallery.defense.network import link_exhibits
from stormgate.screens.gallery.defense.pickups import pickup_exhibits
from stormgate.screens.gallery.defense.skies import sky_exhibits
from stormgate.screens.gallery.defense.weapons import weapon_exhibits
from stormgate.screens.gallery.exhibit import Page, distinct

_PAGES = {
    "gate": gate_exhibits,
    "conduits": conduit_exhibits,
    "enemies": enemy_exhibits,
    "hammer": hammer_exhibits,
    "statuses": status_exhibits,
    "weapons": weapon_exhibits,
    "links": link_exhibits,
    "pickups": pickup_exhibits,
    "land": land_exhibits,
    "storm": sky_exhibits,
    "effects": effect_exhibits,
}


def defense_pages(library: Library, text: Text) -> list[Page]:
    curator = Curator(library, text)
    return [Page(name, text(f"page.{name}"), distinct(make(curator))) for name, make in _PAGES.items()]
