"""Every data file that the game reads. A new kind is one more line here."""

from collections.abc import Callable
from typing import Any

from stormgate.content.library import Library
from stormgate.modes.defense.balance.targets import load_targets
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.render.specs import StageSpec
from stormgate.screens.defense.controls import ControlsSpec
from stormgate.screens.defense.field.look import DefenseLook
from stormgate.screens.menus.title_look import TitleLook
from stormgate.screens.quality import QualitySpec
from stormgate.ui.icons import IconSpec
from stormgate.ui.theme import Theme

# By their names under data/.
SPECS: dict[str, Any] = {
    "defense/controls": ControlsSpec,
    "look/defense": DefenseLook,
    "look/icons": dict[str, IconSpec],
    "look/quality": QualitySpec,
    "look/stage": StageSpec,
    "look/theme": Theme,
    "look/title": TitleLook,
}

RULES: dict[str, Any] = {f"defense/{name}": kind for name, kind in DefenseSpec.__annotations__.items()}

# For files that are read together, or that have more to check than their shape.
READERS: tuple[Callable[[Library], object], ...] = (DefenseSpec.load, load_targets)
