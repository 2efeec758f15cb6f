"""Walks through what the Defense screen can show, for checks that must hold on all of it.

Each walk yields the name of a sight while it is up. None uses the mouse, so any canvas will do.
"""

from stormgate.combat.statuses import apply_status
from stormgate.modes.defense import commands, events, links
from stormgate.modes.defense.state import Record
from stormgate.screens.defense import orders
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


def living_network(player):
    """Paused in a break: a Circuit of Fire, Earth and Void on junctions 2 to 4, Air on 5, a Hammer on 6."""
    scene = player.scene.past_milestones().skip_to(16).fund(energy=98_765, charge=1000)
    player.session.clock.paused = True
    ids = [
        scene.attuned(2 + place, element) for place, element in enumerate(("fire", "earth", "void", "air"))
    ]
    scene.do(commands.PlaceHammer(6))
    ids.append(scene.battle.conduit_at(6).id)
    for one, other in ((0, 1), (1, 2), (0, 2), (2, 3), (3, 4)):
        scene.fund(charge=100).link(ids[one], ids[other])
    scene.fund(charge=100)
    hush(player)
    return ids


def stun(scene, conduit, seconds):
    apply_status(
        scene.world, scene.world.towers, (scene.world.towers.id == conduit).nonzero()[0], "stunned", seconds
    )


def network(player, ids):
    """For `living_network`, whose Conduits those are."""
    scene, session, interface = player.scene, player.session, player.app.services.interface
    fire, earth, _, air, hammer = ids
    stun(scene, earth, 2.5)
    scene.state.records[earth] = Record(damage=987_654.0, kills=12_345)
    for name, conduit in (("hammer", hammer), ("stunned corner", earth)):
        session.selected_id = conduit
        for tab in (Tab.UPGRADES, Tab.ELEMENTS, Tab.CONDUITS):
            session.open_tab(tab)
            player.frames(1)
            yield f"{name}, {tab}"
    session.open_tab(Tab.ELEMENTS)
    player.app.services.input.steer_without_mouse()
    for control in ("element void", "pair magma", "tool hammer"):
        player.frames(1)
        interface.focus.name = control
        player.frames(1)
        player.app.services.stage.advance(1)
        player.frames(2)
        yield f"tip of {control}"
    interface.focus.name = None
    free = Target(Kind.JUNCTION, 1, scene.board.junctions[1].point, 18)
    session.menu = free
    player.frames(2)
    yield "junction menu"
    session.menu = None
    orders.take_hammer(session)
    player.frames(2)
    yield "hammer in hand"
    session.placing = False
    magma = next(link for link, ends in links.all_links(scene.battle).items() if ends == (fire, earth))
    stone = scene.spawn("stone", at=100, hp=987_654)
    scene.world.enemies.parts[-1] = 4
    apply_status(scene.world, scene.world.enemies, scene.world.enemies.parts.nonzero()[0], "stunned")
    aims = {
        "stone": Aim(free.point, free, commands.Zap(stone)),
        "dark link": Aim(free.point, Target(Kind.LINK, magma, free.point, 9)),
        "closing link": Aim(free.point, free, commands.CreateLink(earth, air)),
        "breaking move": Aim(free.point, free, commands.MoveConduit(fire, 20)),
    }
    for name, session.aim in aims.items():
        interface.update()
        yield name
    scene.world.enemies.remove(scene.world.enemies.id == stone)
    scene.world.damage_dealt.update(pound=12_345.0, molten=987_654.0, thunderhead=456_789.0, rift=98_765.0)
    session.open_dialog(Dialog.SUMMARY)
    player.frames(1)
    yield "damage"
    session.close_dialog()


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
