"""The look files that reload while the game runs, by their names under data/."""

from typing import Any

from stormgate.render.specs import StageSpec
from stormgate.screens.defense.field.hammer_look import HAMMER_LOOK, HammerLook
from stormgate.screens.defense.field.look import DefenseLook
from stormgate.screens.defense.field.network_look import NETWORK_LOOK, NetworkLook
from stormgate.screens.defense.sight import SightLook
from stormgate.screens.menus.title_look import TitleLook
from stormgate.screens.replays.look import ReplayLook
from stormgate.ui.icons import IconSpec
from stormgate.ui.theme import Theme

LOOKS: dict[str, Any] = {
    "look/stage": StageSpec,
    "look/theme": Theme,
    "look/icons": dict[str, IconSpec],
    "look/title": TitleLook,
    "look/replay": ReplayLook,
    "look/sight": SightLook,
    "look/defense": DefenseLook,
    HAMMER_LOOK: HammerLook,
    NETWORK_LOOK: NetworkLook,
}
