"""All the panels of Defense, back to front."""

from typing import Any

from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.screens.defense.announcer import Announcer
from stormgate.screens.defense.guide import Guide
from stormgate.screens.defense.panels import hud, notices, selection, tags, tools
from stormgate.screens.defense.panels.conduits_tab import ConduitsTab, Records
from stormgate.screens.defense.panels.elements_tab import ElementsTab
from stormgate.screens.defense.panels.entries import EntryTags
from stormgate.screens.defense.panels.frame import Frame
from stormgate.screens.defense.panels.hints import HintBubble
from stormgate.screens.defense.panels.how_to_play import HowToPlay
from stormgate.screens.defense.panels.mastery_tab import MasteryTab
from stormgate.screens.defense.panels.prestige import PrestigePanel, Veil
from stormgate.screens.defense.panels.strip import ControlsStrip
from stormgate.screens.defense.panels.summary import Summary
from stormgate.screens.defense.panels.tab_bar import BarExtras, TabBar
from stormgate.screens.defense.panels.upgrades_tab import Conversions, UpgradeCard
from stormgate.screens.defense.panels.wave import WaveCard
from stormgate.screens.defense.roster import RollCall
from stormgate.screens.defense.session import Session
from stormgate.ui.panel import Panel


def build_panels(session: Session, guide: Guide, announcer: Announcer) -> list[Panel[Any]]:
    toasts = notices.Toasts(session, announcer)
    signs = toasts, notices.Warnings(session, announcer, toasts), notices.PauseSign(session, guide)
    roll_call = RollCall(session.battle)
    return [
        notices.EdgeFlash(session, announcer),
        notices.GateLabel(session),
        Frame(session),
        *(hud.Counter(session, currency) for currency in session.battle.state.balances),
        hud.CorruptionMeter(session),
        hud.PurifyButton(session),
        hud.GateMeter(session),
        hud.WaveCounter(session),
        hud.SpeedControls(session),
        ControlsStrip(session),
        TabBar(session),
        *(tools.ToolCard(session, tool) for tool in tools.TOOLS),
        BarExtras(session),
        selection.Selection(session),
        ConduitsTab(session),
        Records(session),
        *(UpgradeCard(session, stat) for stat in UPGRADE_STATS),
        Conversions(session),
        ElementsTab(session),
        MasteryTab(session),
        WaveCard(session, roll_call),
        EntryTags(session, roll_call, signs),
        *signs,
        HintBubble(session, guide, signs),
        tags.AimTag(session),
        notices.Popup(session, announcer),
        selection.Menu(session),
        tags.RefusalTag(session),
        Summary(session),
        PrestigePanel(session),
        HowToPlay(session),
        Veil(session),
    ]
