"""Walks through what the Defense screen can show, for checks that must hold on all of it.

Each walk yields the name of a sight while it is up. None uses the mouse, so any canvas will do.
"""

from stormgate.modes.defense import commands, events, links
from stormgate.modes.defense.state import Record
from stormgate.screens.defense.session import Aim, Dialog, Purpose
from stormgate.screens.defense.tabs import Tab
from stormgate.screens.defense.targets import Kind, Target


def hush(player):
    """Lets every toast, warning and popup pass."""
    for _ in range(40):
        player.app.screen.announcer.update(60)


def late_game(player):
    """Paused before the Overflow, with large numbers and a Fire Conduit selected."""
    scene = player.scene.skip_to(26).fund(energy=987_654, charge=100, resonance=1234)
    player.session.clock.paused = True
    conduits = [scene.place(junction) for junction in range(30)]
    scene.link(*conduits[2:4])
    for command in (
        commands.BuyElement("fire"),
        commands.Attune(conduits[3], "fire"),
        commands.UpgradeMany("damage", conduits[3]),
        *[commands.UpgradeMany("range", None, False)] * 3,
        commands.UpgradeConduit(conduits[3], "speed"),
        commands.ChooseAdvanced("frost"),
        commands.BuyPerk("mastery.void"),
        commands.BuyPerk("link_mastery"),
    ):
        scene.do(command)
    state = scene.state
    for place, owner in enumerate((*conduits, *links.all_links(scene.battle))):
        state.records[owner] = Record(damage=98_765.0 * (place + 1), kills=12_345)
    state.gate_hp, state.holdings.purifies = 37, 12
    state.tally.kills, state.tally.energy_earned = 123_456, 12_345_678
    for place, chapter in enumerate(state.chapters):
        total = (place + 1) ** 2
        chapter.damage.update(conduit=900 * total, link=500 * total, zap=200 * total, overload=300 * total)
    scene.world.damage_dealt.update(shot=12_345_678.0, zap=456_789.0, overload=987_654.0)
    player.session.selected_id = conduits[3]
    hush(player)


def tabs(player):
    session = player.session
    for tab in Tab:
        session.open_tab(tab)
        player.frames(2)
        yield tab.value
    session.toggle_panel()
    player.frames(2)
    yield "collapsed"
    session.open_tab(Tab.CONDUITS)


def notices(player):
    """For `late_game`."""
    session, announcer, bus = player.session, player.app.screen.announcer, player.scene.battle.bus
    bus.emit(events.EnemyUnlocked("titan"))
    bus.drain()
    player.frames(3)
    yield "news"
    hush(player)
    bus.emit(events.MilestoneReached("first_prestige", 100, 25, 10, 10.0, True))
    bus.drain()
    player.frames(2)
    assert announcer.popups.showing
    yield "popup"
    hush(player)
    conduit = session.selected
    point = player.scene.battle.point_of(conduit)
    session.menu = Target(Kind.CONDUIT, conduit.id, point, 20)
    player.frames(1)
    yield "menu"
    session.menu = None
    # Without a frame, in which the absent mouse would take the aim away.
    session.pick_up(conduit.id, Purpose.DRAG)
    session.aim = Aim((0, 100))
    session.complain(session.text("refusal.change_between_waves"), session.layout.panel.centre)
    player.app.services.interface.update()
    yield "tags"
    session.carry = session.refusal = None


def dialogs(player):
    session = player.session
    for dialog in (Dialog.SUMMARY, Dialog.VICTORY, Dialog.PRESTIGE):
        session.climax_at = -99.0
        session.open_dialog(dialog)
        player.frames(1)
        yield dialog.name.lower()
    session.close_dialog()


def last_stand(player):
    """It ends the run."""
    scene, session = player.scene, player.session
    scene.do(commands.CallWave())
    session.clock.paused = False
    scene.leak()
    player.frames(8)
    yield "fight"
    scene.state.gate_hp = 1
    scene.leak()
    session.climax_at = -99.0
    player.frames(2)
    yield "defeat"
