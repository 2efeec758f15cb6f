"""The mouse, and the keys as they are bound."""

from collections.abc import Iterator

from msgspec.structs import asdict

from stormgate.screens.defense.codex.author import Author
from stormgate.screens.defense.controls import ControlsSpec, key_name
from stormgate.screens.mute_mark import MUTE_KEY
from stormgate.screens.pages import Page, Table

_GESTURES = ("build", "select", "zap", "link", "move", "overload", "menu", "unlink")
# The section of the catalogue that names each member of a group of keys.
_NAMED_IN = {"tabs": "tab", "upgrades": "upgrade", "elements": "element"}


def pages(author: Author) -> Iterator[Page]:
    text, say = author.text, author.say
    gestures = Table((), tuple((say(f"mouse_{name}_how"), say(f"mouse_{name}")) for name in _GESTURES))
    yield author.page("mouse", "move", author.colors.charge, gestures)
    rows = []
    for action, bound in asdict(author.library.spec("defense/controls", ControlsSpec).keys).items():
        if isinstance(bound, dict):
            rows += [
                (say(f"key_{action}", name=text(f"{_NAMED_IN[action]}.{name}")), keys)
                for name, keys in bound.items()
            ]
        else:
            rows.append((say(f"key_{action}"), bound))
    rows.append((say("key_mute"), (MUTE_KEY,)))
    keys = Table(
        (),
        tuple((what, say("or").join(key_name(text, key) for key in bound)) for what, bound in rows if bound),
    )
    yield author.page("keys", "menu", author.colors.charge, keys)
