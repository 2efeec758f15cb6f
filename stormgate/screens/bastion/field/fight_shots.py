"""The pieces' shots in flight. A shape gives one its form, and a type its colour and its wake."""

import math
from functools import cache
from typing import NamedTuple, get_args

from stormgate.content.spec import Point
from stormgate.modes.bastion.specs import ShapeSpec
from stormgate.render.effects import Effects
from stormgate.render.scene import Scene
from stormgate.screens.bastion.field.fight_look import FightLook, Form, FormLook, Wake
from stormgate.screens.bastion.field.fight_strips import Sheet, Strips
from stormgate.screens.bastion.session import Session
from stormgate.screens.bastion.symbols import symbol
from stormgate.screens.fights.cues import Tint

_NO_STATE = 0.0, 0.0, 0.0, 0.0


class _Kit(NamedTuple):
    """What a piece's shots are drawn with."""

    look: FormLook
    tint: Tint
    light: tuple[float, ...]
    lamp_light: tuple[float, ...]
    scale: float
    form: int
    wake: int


# By piece, with its muzzle.
_Guns = dict[int, tuple[_Kit, Point]]


def tint_of(session: Session, type_: str) -> Tint:
    return symbol(session.services.library, "type", type_).color.linear()


def form_of(shape: ShapeSpec) -> Form:
    """By what it does, so that a pack's shape has one too."""
    if shape.fires == "homing":
        return "shell" if "splash" in shape.adds else "hook"
    return "ricochet" if "chain" in shape.adds else "bolt"


class ShotView:
    def __init__(self, scene: Scene, session: Session, look: FightLook, effects: Effects) -> None:
        self._session, self._stage, self._run, self._look = session, scene.stage, session.run, look
        self._effects = effects
        forms = [getattr(look.shots.forms, form).sprite for form in get_args(Form)]
        self._strips = Strips(scene, "collectibles", forms)
        self._lamps = Sheet(scene.lamps())
        self._kit = cache(self._make_kit)
        self._guns: tuple[object, _Guns] = None, {}
        self._tick, self._hurried = -1, 1.0

    def draw(self, speed: float) -> None:
        world = self._run.world
        if len(world.bolts) or len(world.shots):
            self._hurried = speed**-self._stage.spec.glare.fast_forward_shrink
            guns = self._find_guns()
            self._fly_bolts(guns)
            self._fly_homing(guns)
        self._tick = world.tick
        self._strips.show()
        self._lamps.show()

    def _find_guns(self) -> _Guns:
        """The rules make a new network whenever any piece changes."""
        run, towers = self._run, self._run.world.towers
        if self._guns[0] is not run.network:
            muzzles = zip(towers.id.tolist(), towers.x.tolist(), towers.y.tolist(), strict=True)
            pieces = ((id_, run.state.pieces[id_], (x, y)) for id_, x, y in muzzles)
            guns = {id_: (self._kit(one.shape, one.type, one.level), at) for id_, one, at in pieces}
            self._guns = run.network, guns
        return self._guns[1]

    def _fly_bolts(self, guns: _Guns) -> None:
        world, blend = self._run.world, self._session.clock.blend
        bolts, wall, fresh = world.bolts, world.arena.half_width, world.tick != self._tick
        columns = bolts.tower, bolts.previous_x, bolts.previous_y, bolts.x, bolts.y, bolts.dx, bolts.dy
        for tower, last_x, last_y, x, y, dx, dy in zip(*(one.tolist() for one in columns), strict=True):
            if not (gun := guns.get(tower)):
                continue
            kit, muzzle = gun
            if fresh and x * dx < 0 and abs(x - dx) > wall:
                rebound = self._look.effects[self._look.news.rebound]
                self._effects.play(rebound, math.copysign(wall, x), y, tint=kit.tint)
            x, y = last_x + (x - last_x) * blend, last_y + (y - last_y) * blend
            flown = math.dist((x, y), muzzle)
            # In ticks. Its wake reaches back neither past its piece nor through the wall that it came off.
            back = min(kit.look.wake, flown) / math.hypot(dx, dy)
            if abs(x - dx * back) > wall:
                back = (wall - abs(x)) / abs(dx)
            self._add(kit, (x - dx * back, y - dy * back, x, y), flown)

    def _fly_homing(self, guns: _Guns) -> None:
        shots, blend = self._run.world.shots, self._session.clock.blend
        columns = shots.tower, shots.previous_x, shots.previous_y, shots.x, shots.y, shots.aim_x, shots.aim_y
        for tower, last_x, last_y, x, y, aim_x, aim_y in zip(*(one.tolist() for one in columns), strict=True):
            if not (gun := guns.get(tower)):
                continue
            kit, (from_x, from_y) = gun
            x, y = last_x + (x - last_x) * blend, last_y + (y - last_y) * blend
            flown, left = math.hypot(x - from_x, y - from_y) + 1e-6, math.hypot(aim_x - x, aim_y - y)
            back, arch = min(kit.look.wake, flown), 4 * kit.look.lob / (flown + left)
            tail_x, tail_y = x + (from_x - x) * back / flown, y + (from_y - y) * back / flown
            ends = tail_x, tail_y + arch * (flown - back) * (left + back), x, y + arch * flown * left
            self._add(kit, ends, flown)

    def _add(self, kit: _Kit, ends: tuple[float, float, float, float], flown: float) -> None:
        sprite = kit.look.sprite
        self._strips.add(sprite, ends, (kit.form, kit.wake, flown), kit.light, kit.scale * self._hurried)
        if sprite.lamp and self._hurried == 1 and self._stage.quality == "high":
            self._lamps.add((ends[2], ends[3], sprite.lamp.size, 0.0), kit.lamp_light, _NO_STATE)

    def _make_kit(self, shape: str, type_: str, level: int) -> _Kit:
        shots, pieces, tint = self._look.shots, self._run.spec.pieces, tint_of(self._session, type_)
        form = form_of(pieces.shapes[shape])
        look: FormLook = getattr(shots.forms, form)
        light, lamp = (
            tuple(own * part for own, part in zip(tint, glow.light, strict=True))
            for glow in (look.sprite, look.sprite.lamp or look.sprite)
        )
        # By the root, so that the second level shows.
        scale = 1 + shots.growth * math.sqrt((level - 1) / max(pieces.highest_level - 1, 1))
        wake = get_args(Wake).index(shots.wakes.get(type_, "streak"))
        return _Kit(look, tint, light, lamp, scale, get_args(Form).index(form), wake)
