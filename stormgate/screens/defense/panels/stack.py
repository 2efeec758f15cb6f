"""All the panels of Defense, back to front."""

from typing import Any

from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.screens.defense.announcer import Announcer
from stormgate.screens.defense.guide import Guide
from stormgate.screens.defense.panels import notices, signs, tags, tools
from stormgate.screens.defense.panels.bar_places import TOOLS
from stormgate.screens.defense.panels.conduits_tab import ConduitsTab
from stormgate.screens.defense.panels.elements_tab import ElementsTab
from stormgate.screens.defense.panels.entries import EntryTags
from stormgate.screens.defense.panels.frame import Frame
from stormgate.screens.defense.panels.hints import HintBubble
from stormgate.screens.defense.panels.how_to_play import HowToPlay
from stormgate.screens.defense.panels.mastery_tab import MasteryTab
from stormgate.screens.defense.panels.menu import Menu
from stormgate.screens.defense.panels.pair_chart import PairChart
from stormgate.screens.defense.panels.practice import PracticeMark
from stormgate.screens.defense.panels.prestige import PrestigePanel
from stormgate.screens.defense.panels.records import RecordMark, Records
from stormgate.screens.defense.panels.selection import Selection
from stormgate.screens.defense.panels.sight_marks import SightMarks
from stormgate.screens.defense.panels.strip import ControlsStrip
from stormgate.screens.defense.panels.summary import Summary
from stormgate.screens.defense.panels.tab_bar import BarExtras, TabBar
from stormgate.screens.defense.panels.top_bar import top_bar
from stormgate.screens.defense.panels.tray import Block, Tray
from stormgate.screens.defense.panels.upgrades_tab import Conversions, UpgradeCard
from stormgate.screens.defense.panels.veil import Veil
from stormgate.screens.defense.panels.wave import WaveCall, WaveCard
from stormgate.screens.defense.roster import RollCall
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.trials.extras import TrialExtras
from stormgate.screens.newsroom import EdgeFlash
from stormgate.screens.refusal_tag import RefusalTag
from stormgate.ui.panel import Panel


def build_panels(
    session: Session, guide: Guide, announcer: Announcer, trial: TrialExtras
) -> list[Panel[Any]]:
    toasts = notices.Toasts(session, announcer)
    warnings = notices.Warnings(session, announcer, toasts)
    # Each is a panel and a sign.
    usual: tuple[Any, ...] = *trial.signs, toasts, warnings, signs.PauseSign(session, guide)
    standing = PracticeMark(session, usual), *usual
    roll_call, records = RollCall(session.battle), Records(session)
    blocks: list[Block[Any]] = [
        Selection(session),
        ConduitsTab(session),
        records,
        *(UpgradeCard(session, stat) for stat in UPGRADE_STATS),
        Conversions(session),
        ElementsTab(session),
        PairChart(session),
        MasteryTab(session),
        WaveCard(session, roll_call),
    ]
    return [
        EdgeFlash(session, announcer),
        SightMarks(session),
        signs.GateLabel(session),
        Frame(session),
        *top_bar(session, trial.hud),
        ControlsStrip(session),
        TabBar(session),
        *(tools.ToolCard(session, tool) for tool in TOOLS),
        BarExtras(session),
        WaveCall(session, roll_call),
        *blocks,
        Tray(session, blocks),
        RecordMark(session, records),
        EntryTags(session, roll_call, standing),
        *standing,
        HintBubble(session, guide, standing),
        tags.AimTag(session),
        notices.Popup(session, announcer),
        Menu(session),
        RefusalTag(session),
        Summary(session),
        PrestigePanel(session),
        *trial.dialogs,
        HowToPlay(session),
        Veil(session),
    ]
