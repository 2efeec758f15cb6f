"""The look files that all games share, by their names under data/. Each `Game` lists its own."""

from typing import Any

from stormgate.render.specs import StageSpec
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
}
