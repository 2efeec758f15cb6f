"""Brings every panel of a Bastion on screen, with long names and large numbers.

for sight in everything(Keeper(the_desk(), crowded())): ...
"""

from stormgate.modes.bastion import building, events, plans
from stormgate.modes.bastion.commands import CallWave
from stormgate.modes.bastion.state import Breach, Fall, Offer, Phase, Piece, WaveRecord
from stormgate.screens.bastion import orders
from stormgate.screens.bastion.hand import Stall
from tests.bastion import scenario
from tests.bastion.scenario import SPEC

_ROWS = (
    ("fire", "air", "earth"),
    ("void", "prism", "prism"),
    ("dynamo", "air", "hammer"),
    ("fire", "plain", "earth"),
)


def crowded():
    """The break before the last wave."""
    match = scenario.staged(gold=40)
    run, state = match.run, match.run.state
    state.types, state.wave, state.level, state.health = (
        tuple(SPEC.pieces.types),
        sum(state.lengths) - 1,
        11,
        27,
    )
    for row, types in enumerate(_ROWS):
        for number, type_ in enumerate(types):
            scenario.put(match, "I", 4 * number, row, 1, type_, level=1 + row, worth=60)
    scenario.put(match, "S", 0, 4, type="plain", level=4, traits=("forked", "barbed"), worth=400)
    for shape, type_ in (("Z", "dynamo"), ("I", "void"), ("T", "fire")):
        building.gain(run, Piece(shape, type_, level=2))
    state.boons = ["whetstone", "whetstone", "resonance", "rebound", "tithe", "still_mind", "mortar"]
    state.perks = ("nest_egg", "honed")
    state.draft = [Offer("piece", "S", "plain"), Offer("piece", "J", "prism"), Offer("retype", type="hammer")]
    state.market = [
        Offer("piece", "Z", "dynamo", price=120),
        Offer("upgrade", price=30),
        None,
        Offer("reshape", shape="Z", price=20),
        Offer("trait", trait="sturdy", price=45),
    ]
    state.falls = plans.plan(run, state.wave + 1)
    state.falls += [Fall(9999, kind, 3, 3) for kind, foe in SPEC.waves.foes.items() if foe.weight]
    damage = {id_: 950.0 * place for place, id_ in enumerate(run.spots)}
    state.history = [
        WaveRecord(wave + 1, 30, 100 - 3 * wave, 40, 30, 1, 1500, damage) for wave in range(state.wave)
    ]
    kinds = ("blot", "wraith", "lancer", "mote", "wraith")
    state.breaches = [
        Breach(4 + 2 * place, kinds[place % 5], place * 5 % 12, 4 + place) for place in range(8)
    ]
    match.bus.drain()
    return match


def everything(player):
    """Names each sight once it is on screen. It sets the session up itself, so no frame may pass."""
    yield from a_break(player)
    yield from a_wave(player)
    yield from the_end(player)


def a_break(player):
    session, state, focus = player.session, player.state, player.app.services.interface.focus
    yield _shown(player, "draft")
    for name in ("draft 0", "draft 2"):
        focus.name = name
        yield _shown(player, f"pointing at {name}")
    focus.name, session.cursor = None, (1, 4)
    yield _shown(player, "a piece")
    orders.use_offer(session, Stall("draft", 1))
    session.cursor = (4, 5)
    yield _shown(player, "a ghost")
    session.cursor = (4, 1)
    yield _shown(player, "a refused ghost")
    orders.use_offer(session, Stall("market", 1))
    session.cursor = (1, 4)
    yield _shown(player, "an upgrade")
    orders.put_back(session)
    orders.use_piece(session, player.run.network.owners[1, 4])
    session.cursor = None
    yield _shown(player, "selling")
    orders.put_back(session)
    state.boon_offer = ["rebound", "barbs", "powder_keg"]
    yield _shown(player, "boons", events.LevelReached(11), events.EncounterComplete(2, 15))
    state.boon_offer, state.draft = [], []
    yield _shown(player, "tally", events.WaveComplete(19, 3, 120, 88), events.SynergyFormed("thunderhead"))


def a_wave(player):
    session, match = player.session, player.match
    player.state.boon_offer, player.state.draft = [], []
    scenario.do(match, CallWave())
    player.app.screen.hud.forget()
    scenario.wait(match, 0.2)
    player.state.fight.charge, player.state.fight.focus, session.cursor = 0.4, 0.6, (1, 4)
    yield _shown(player, "boss", keep=True)
    orders.use_piece(session, player.run.network.owners[1, 4], (1, 4))
    session.cursor = (6, 4)
    yield _shown(player, "lifted", events.GustWarned(3, 2))
    orders.put_back(session)
    player.state.fight.charge, player.state.fight.focus, session.cursor, session.clock.paused = (
        1.0,
        0.0,
        None,
        True,
    )
    yield _shown(player, "paused", events.GateDamaged(4, 100, "blot", 3))


def the_end(player):
    state = player.state
    state.breaches.append(Breach(state.wave, "wraith", 7, 27))
    state.history.append(WaveRecord(state.wave, 12, 0, 0, 0, 0, 900, {}))
    state.phase = Phase.DEFEAT
    yield _shown(player, "defeat")
    state.phase = Phase.VICTORY
    yield _shown(player, "victory")


def _shown(player, name, *news, keep=False):
    hud = player.app.screen.hud
    hud.rebuild() if keep else hud.forget()
    for event in news:
        player.match.bus.emit(event)
    player.match.bus.drain()
    hud.update(0)
    player.app.services.interface.update()
    return name
