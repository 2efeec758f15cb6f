"""Films the worst storm in a small window. That takes an app, and so a process, of its own."""

from itertools import combinations
from typing import NamedTuple
from unittest import mock

import numpy as np

from stormgate.combat import spans
from stormgate.content.spec import Color
from stormgate.modes.defense import commands, conduits, events
from stormgate.modes.defense.geometry import GATE, distance
from stormgate.render.capture import pixels
from stormgate.render.specs import EffectSpec, FlareSpec, LampSpec
from tests.defense.scenario import STURDY, UNLOCKED
from tests.graphics.player import FRAME, Desk, Player

SMOOTH = 60  # frames a second
_SIZE = 320, 180
_ELEMENTS = "fire", "air", "earth", "void", None
_NETWORK = (
    *(("fire", "air", "earth"), ("void", "fire", "fire"), ("earth", "void", "air")),
    *(("air", "air"), ("earth", "earth"), ("void", "void")),
)
# Overloads come five times as often as the game allows, so that a short film holds several.
_RULES = STURDY | UNLOCKED | {"arsenal": {"overload": {"cooldown_seconds": 6}, "link": {"limit": 12}}}


class Film(NamedTuple):
    frames: np.ndarray
    camera_places: set
    heard: dict  # how often each kind of event came, by its class
    strikes: int
    links: set  # the attuned Links that took effect


def _build(scene, junction, element):
    """With no element, a Hammer."""
    conduit = conduits.plain_conduit(junction)
    conduit.element, conduit.hammer = element, element is None
    conduits.build(scene.battle, conduit)
    return conduit.id


def _build_network(scene):
    """24 Conduits and Hammers, with all ten attuned Links across the lines and three Circuits."""
    battle = scene.battle
    free = [index for index in battle.junctions() if not battle.conduit_at(index)]
    for elements in _NETWORK:
        # The nearest to the rifts, where enemies are thickest.
        group = min(
            (each for each in combinations(free, len(elements)) if _linkable(scene, each)),
            key=lambda each: -sum(distance(scene.board.junctions[one].point, GATE) for one in each),
        )
        free = [index for index in free if index not in group]
        for ends in combinations([_build(scene, *each) for each in zip(group, elements, strict=True)], 2):
            scene.fund(charge=100).link(*ends)
    for junction in free[: 24 - len(battle.state.conduits)]:
        _build(scene, junction, _ELEMENTS[junction % len(_ELEMENTS)])


def _linkable(scene, junctions):
    """Whether they are within reach of each other, and each of their Links would cross a line."""
    ends = np.array(
        [[*a.point, *b.point] for a, b in combinations(map(scene.board.junctions.__getitem__, junctions), 2)]
    )
    if np.hypot(*(ends[:, :2] - ends[:, 2:]).T).max() > scene.battle.spec.arsenal.link.reach:
        return False
    crossing = set(spans.crossings(scene.world.routes, spans.Lines(*ends.T)).owner.tolist())
    return len(crossing) == len(ends)


def _overflow(desk):
    """The top prestige tier, a full field with the panel folded away, and every speed at its highest."""
    player = Player(desk, grants={"prestiges": 5, "legendary.air": 1}, **_RULES)
    player.settings.change(animation_speed=2.0, interface_scale=75)
    scene = player.scene.skip_to(26)
    _build_network(scene)
    scene.do(commands.CallWave())
    player.session.set_speed(10)
    player.session.toggle_panel()
    # Nothing may stop the clock: a bot that does nothing keeps the popups from it.
    player.app.screen.hand_over(lambda _: iter(()))
    player.frames(8)
    return player


def _rage(player, frame):
    """Zaps, Overloads and leaks without pause; a Titan's death, a Stone and a strike four times a second."""
    scene = player.scene.fund(charge=100)
    scene.match.submit(commands.Overload())
    scene.match.submit(commands.Zap(scene.spawn(at=frame * 37 % 400, line=frame % 3)))
    scene.spawn(at=555, line=frame % 3, hp=10**6)
    if frame % 8 == 0:
        scene.wound(scene.spawn("titan", at=frame * 53 % 400, line=frame % 3, hp=1), 1)
        scene.spawn("stone", at=frame * 29 % 400, line=frame % 3)
        player.app.screen.field.weather.strike()


def _film(player, count, direct):
    app, frames, places = player.app, [], set()
    strikes = app.services.stage.strikes
    player.scene.forget()
    for frame in range(count):
        direct(player, frame)
        app.task_mgr.step()
        frames.append(pixels(app.win).copy())
        places.add(tuple(app.cam.get_pos()))
    kinds = (
        events.OverloadFired,
        events.ZapFired,
        events.GateDamaged,
        events.CircuitErupted,
        events.HammerPounded,
    )
    heard = {kind: len(player.scene.of(kind)) for kind in kinds}
    assert player.scene.state.in_overflow
    links = {event.effect for event in player.scene.of(events.LinksTriggered)}
    return Film(np.array(frames), places, heard, app.services.stage.strikes - strikes, links)


def _strobe(color):
    """A flare wider than the window, five times a second, as a pack could give it."""
    flare = FlareSpec(color, shader="effects/flash.frag", size=9000, seconds=0.3)
    effect = EffectSpec(flares=(flare,), lamp=LampSpec(color, glow=20, size=1500, seconds=0.3))

    def direct(player, frame):
        if frame % 6 == 1:
            player.app.screen.field.effects.play(effect, 0, 0)

    return direct


def _strike(player, frame):
    if frame == 1:
        player.app.screen.field.weather.strike()


def _film_smoothly(player):
    """At a graphics card's rate, which shows flicker that half as many frames step over."""
    player.app.fix_frame_time(1 / SMOOTH)
    film = _film(player, SMOOTH + 6, lambda player, frame: frame % 2 or _rage(player, frame // 2))
    player.app.fix_frame_time(FRAME)
    return film


# Laid out as a large window is. In so small a one the interface would cover half of the field.
@mock.patch("stormgate.ui.canvas._LEGIBLE", 0)
def film_all():
    desk = Desk(_SIZE)
    player, stage, white = _overflow(desk), desk.app.services.stage, _strobe(Color(1, 1, 1))
    films = {"high": _film(player, 36, _rage), "smooth": _film_smoothly(player)}
    stage.set_quality("low")
    films["low"] = _film(player, 36, _rage)
    player.settings.change(flashes=False)
    player.wait(0.5)
    films["switched off"] = _film(player, 24, _rage)

    player.session.clock.paused = True
    player.wait(3)
    films["strobe switched off"] = _film(player, 3, white)
    player.settings.change(flashes=True)
    player.wait(1.5)
    films["lightning"] = _film(player, 6, _strike)
    player.wait(1)
    films["strobe"] = _film(player, 27, white)
    stage.jolts.fit_glare = lambda *_: 1.0
    films["unlimited strobe"] = _film(player, 27, white)
    player.wait(0.3)
    films["red strobe"] = _film(player, 3, _strobe(Color(1, 0, 0)))
    return films
