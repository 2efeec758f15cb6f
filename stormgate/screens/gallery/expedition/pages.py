"""The pages of Expedition, in order."""

from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.screens.gallery.exhibit import Page
from stormgate.screens.gallery.expedition.cards import card_pages
from stormgate.screens.gallery.expedition.fight import fight_pages
from stormgate.screens.gallery.expedition.land import land_pages
from stormgate.screens.gallery.expedition.works import works_pages

_COLLECTIONS = (land_pages, works_pages, fight_pages, card_pages)


def expedition_pages(library: Library, text: Text) -> list[Page]:
    return [page for collection in _COLLECTIONS for page in collection(library, text)]
