"""All the panels of Defense, back to front."""

from typing import Any

from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.screens.defense.announcer import Announcer
from stormgate.screens.defense.guide import Guide
from stormgate.screens.defense.panels import conduit, dialogs, hud, notices, tags, tools
from stormgate.screens.defense.panels.frame import Frame
from stormgate.screens.defense.panels.strip import ControlsStrip
from stormgate.screens.defense.panels.upgrades import UpgradeCard
from stormgate.screens.defense.panels.wave import WaveCard
from stormgate.screens.defense.session import Session
from stormgate.ui.panel import Panel


def build_panels(session: Session, guide: Guide, announcer: Announcer) -> list[Panel[Any]]:
    signs = notices.Toasts(session, announcer), notices.PauseSign(session, guide)
    return [
        notices.EdgeFlash(session, announcer),
        notices.GateLabel(session),
        Frame(session),
        *(hud.Counter(session, currency) for currency in session.battle.state.balances),
        hud.CorruptionMeter(session),
        hud.GateMeter(session),
        hud.WaveCounter(session),
        hud.SpeedControls(session),
        ControlsStrip(session),
        conduit.ConduitCard(session),
        *(UpgradeCard(session, stat) for stat in UPGRADE_STATS),
        *(tools.ToolCard(session, tool) for tool in tools.TOOLS),
        WaveCard(session),
        *signs,
        notices.HintBubble(session, guide, signs),
        tags.AimTag(session),
        conduit.Menu(session),
        tags.RefusalTag(session),
        dialogs.Defeat(session),
        dialogs.HowToPlay(session),
    ]
