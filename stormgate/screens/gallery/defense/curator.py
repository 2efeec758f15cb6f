"""Makes an exhibit of a script, with its words and its entries of the look files."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext

from msgspec.structs import replace

from stormgate.content.library import Library
from stormgate.content.spec import Point
from stormgate.content.text import Text
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.render.specs import StageSpec
from stormgate.screens.defense.field.hammer_look import HAMMER_LOOK, HammerLook
from stormgate.screens.defense.field.look import PLAIN, DefenseLook
from stormgate.screens.defense.field.network_look import NETWORK_LOOK, NetworkLook
from stormgate.screens.gallery.defense.boards import real_board, studio_board
from stormgate.screens.gallery.defense.cast import Cast, Script
from stormgate.screens.gallery.exhibit import Exhibit, LookFile
from stormgate.screens.gallery.scripts import called, sheltered
from stormgate.screens.screen import Services

_LOOK, _STAGE = "look/defense", "look/stage"


class Curator:
    def __init__(self, library: Library, text: Text) -> None:
        self.text = text
        self.spec = DefenseSpec.load(library)
        self.look, self.stage = library.spec(_LOOK, DefenseLook), library.spec(_STAGE, StageSpec)
        self.look_file, self.stage_file = LookFile(_LOOK, self.look, "enemies"), LookFile(_STAGE, self.stage)
        self.network = library.spec(NETWORK_LOOK, NetworkLook)
        self.hammer = library.spec(HAMMER_LOOK, HammerLook)
        self._files = {
            "network": LookFile(NETWORK_LOOK, self.network),
            "hammer": LookFile(HAMMER_LOOK, self.hammer),
            "": self.look_file,
        }
        self.kinds = list(self.spec.combat.enemies)
        self.elements: list[str | None] = [None, *self.spec.arsenal.elements]

    def exhibit(
        self,
        name: str,
        script: Callable[[Cast], Script],
        seconds: float,
        keys: str,
        *,
        wording: str | None = None,
        values: Mapping[str, object] | None = None,
        sites: Sequence[Point] | None = (),
        stage_keys: str = "",
        shaders: str = "",
        weather: bool | None = None,
    ) -> Exhibit:
        """Keys and shaders are apart by spaces. `sites` are the studio's junctions; None is a real map.
        Unless told, a real map has `weather` and the studio has none.
        A key that starts with `network:` or `hammer:` is one of that look file's.

        Its text is `exhibit.<wording>`, which by default is its name, as in `gate_damage`.
        """
        key = f"exhibit.{wording or name.replace('/', '_').replace('-', '_')}"

        rains = sites is None if weather is None else weather

        def open_(services: Services) -> Cast:
            spec = self.spec
            cast = Cast(
                services, spec, real_board(spec.map) if sites is None else studio_board(spec.map, sites)
            )
            if sites is not None:
                # They would stand in the way of what is on show.
                cast.session.look = replace(self.look, land=replace(self.look.land, landmarks=()))
            with nullcontext() if rains else sheltered(services.stage):
                return cast.perform(script)

        title, about = (self.text(each, **values or {}) for each in (key, f"{key}_about"))
        parts = [each.rpartition(":") for each in keys.split()]
        entries = tuple(
            entry
            for prefix, file in self._files.items()
            for entry in file.entries(*(key for own, _, key in parts if own == prefix))
        ) + self.stage_file.entries(*stage_keys.split())
        return Exhibit(name, title, about, seconds, open_, entries, tuple(shaders.split()))

    def called(self, section: str, name: str) -> str:
        """What the game calls it, or else the gallery."""
        key = f"{section}.{name}"
        return self.text(key) if key in self.text else self.plainly(name)

    def plainly(self, name: str) -> str:
        """Shorter than the game's names, and for what has none. What a pack adds goes by its key."""
        return called(self.text, f"specimen.{name}")

    def element_name(self, element: str | None) -> str:
        return self.called("element", element or "none")

    def element_key(self, element: str | None) -> str:
        """The entry that draws it, which is the plain one's if it has none of its own."""
        return f"elements.{element if element in self.look.elements else PLAIN}"

    def enemy_key(self, kind: str) -> str:
        return f"enemies.{kind if kind in self.look.enemies else next(iter(self.look.enemies))}"

    def girth(self, kind: str) -> float:
        """The field pixels across that a creature needs to itself."""
        look = self.look.enemy(kind)
        return 1.25 * max(look.bar_height, 2 * look.bar_width) + 20
