"""Every page of the gallery, and finding an exhibit by what someone calls it."""

from collections.abc import Collection, Sequence

from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.content.spelling import did_you_mean
from stormgate.content.text import Text
from stormgate.render.specs import entries_of
from stormgate.screens.gallery.bastion.board_pages import board_pages
from stormgate.screens.gallery.bastion.fight_pages import fight_pages
from stormgate.screens.gallery.defense.pages import defense_pages
from stormgate.screens.gallery.exhibit import Exhibit, Page
from stormgate.screens.gallery.expedition.pages import expedition_pages
from stormgate.screens.gallery.sources import files_of
from stormgate.screens.gallery.title import title_pages

# A new mode adds its own here.
_WINGS = {
    "defense": (defense_pages, title_pages),
    "expedition": (expedition_pages,),
    "bastion": (board_pages, fight_pages),
}


def all_pages(library: Library, text: Text) -> list[Page]:
    return [
        page._replace(wing=wing)
        for wing, collections in _WINGS.items()
        for collection in collections
        for page in collection(library, text)
        if page.exhibits
    ]


def exhibit_of(pages: Sequence[Page], files: Collection[str]) -> Exhibit | None:
    """The one that is most about one of those shaders, models or pictures."""
    drawn = [name for name in files if not name.startswith("data/")]
    mentions = [
        (place, exhibit)
        for page in pages
        for exhibit in page.exhibits
        for place, name in enumerate(files_of(exhibit) if drawn else ())
        if name in drawn
    ]
    return min(mentions, key=lambda mention: mention[0])[1] if mentions else None


def find_exhibit(pages: Sequence[Page], wanted: str) -> Exhibit:
    """By its name with or without its page, by its page, by a key of a look file, or by a file it uses."""
    exhibits = [exhibit for page in pages for exhibit in page.exhibits]
    names = {exhibit.name: exhibit for exhibit in exhibits} | {page.name: page.exhibits[0] for page in pages}
    for exhibit in exhibits:
        names.setdefault(exhibit.name.partition("/")[2], exhibit)
    # The one that is most about it has it earliest in its list.
    mentions = [
        (place, alias, exhibit)
        for exhibit in exhibits
        for listed in ([entry.key for entry in exhibit.entries], files_of(exhibit))
        for place, name in enumerate(listed)
        for alias in (name, name.partition("/")[2], name.rpartition("/")[2])
        if alias
    ]
    for _, alias, exhibit in sorted(mentions, key=lambda mention: mention[0]):
        names.setdefault(alias, exhibit)
    if wanted in names:
        return names[wanted]
    for exhibit in exhibits:
        if any(wanted == key for entry in exhibit.entries for key, _ in entries_of(entry.value, entry.key)):
            return exhibit
    raise UserError(f"there is no exhibit '{wanted}'{did_you_mean(wanted, names) or '; --list names them'}")
