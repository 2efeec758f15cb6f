"""Where shots land, the chains that leap on from them, and all beams."""

import math
from collections import defaultdict
from functools import cache, partial

import numpy as np
from msgspec.structs import replace

from stormgate.combat.siege.volleys import BEAM
from stormgate.content.spec import Color
from stormgate.match import blows
from stormgate.modes.bastion import events, powers
from stormgate.render.effects import Effects
from stormgate.render.specs import EffectSpec
from stormgate.screens.bastion.field.fight_foes import FoeView
from stormgate.screens.bastion.field.fight_look import BeamLook, FightLook
from stormgate.screens.bastion.field.fight_shots import tint_of
from stormgate.screens.bastion.session import Session
from stormgate.screens.bastion.symbols import symbol
from stormgate.screens.fights.cues import Tint
from stormgate.screens.fights.hits import HitView
from stormgate.screens.fights.numbers import FightNumbers

# A radius counts to the middle of an enemy, and a blast should be seen to cover it.
_BODY = 10
# Radii that differ by less are played together. A smaller one shows as a plain impact.
_RADIUS_STEP = 16
# In one frame. More could not be told apart.
_MOST_KINDS = 3


def beams_of(look: FightLook) -> list[EffectSpec]:
    beams = look.beams
    rays = beams.piece.ray, beams.row.ray, beams.overload.ray, look.warnings.gust.sweep
    return [EffectSpec(beam=ray) for ray in rays]


class BlowView:
    """Gathers a frame's events and plays them together, so that three ticks cost little more than one."""

    def __init__(
        self, session: Session, look: FightLook, effects: Effects, numbers: FightNumbers, foes: FoeView
    ) -> None:
        self._session, self._look, self._effects = session, look, effects
        self._hits = HitView(session.run.world, look, effects, numbers, foes)
        self._tint = cache(partial(tint_of, session))
        self._ray, self._chain = cache(self._make_ray), cache(self._make_chain)
        self._landed: list[blows.ShotsLanded] = []
        self._spread: list[blows.ShotsSpread] = []
        self._beams: list[events.BeamFired] = []
        self._beamers: set[int] = set()
        subscribe = session.match.bus.subscribe
        subscribe(blows.ShotsLanded, self._landed.append)
        subscribe(blows.ShotsSpread, self._spread.append)
        subscribe(events.BeamFired, self._beams.append)
        subscribe(blows.EnemiesHit, self._on_hits)
        subscribe(events.EnemyKilled, self._hits.on_kill)

    def forget(self) -> None:
        for gathered in (self._landed, self._spread, self._beams, self._beamers):
            gathered.clear()
        self._hits.forget()

    def draw(self) -> None:
        for beam in self._beams:
            self._show_beam(beam)
        points: dict[int, list[tuple[float, float, Tint]]] = defaultdict(list)
        for landed in self._landed:
            for x, y, radius in zip(
                landed.x.tolist(), landed.y.tolist(), landed.radius.tolist(), strict=True
            ):
                points[round(radius / _RADIUS_STEP)].append((x, y, self._tint(landed.impact)))
        pieces = self._session.state.pieces
        for hit in self._hits.draw():
            if hit.tower in self._beamers and (piece := pieces.get(hit.tower)):
                points[0].append((hit.x, hit.y, self._tint(piece.type)))
        for steps in sorted(points, reverse=True)[:_MOST_KINDS]:
            self._show_impacts(steps * _RADIUS_STEP, points[steps])
        for spread in self._spread[:_MOST_KINDS]:
            self._effects.play(self._chain(spread.impact), spread.x, spread.y, (spread.from_x, spread.from_y))
        self.forget()

    def _on_hits(self, hits: blows.EnemiesHit) -> None:
        self._hits.on_hits(hits)
        if hits.cause == BEAM:
            self._beamers.update(hits.source.tolist())

    def _show_impacts(self, radius: float, points: list[tuple[float, float, Tint]]) -> None:
        news, (x, y, tints) = self._look.news, zip(*points, strict=True)
        effect = self._look.effects[news.splash if radius else news.impact]
        self._effects.play(effect, x, y, scale=effect.filling(radius + _BODY) if radius else 1.0, tint=tints)

    def _show_beam(self, beam: events.BeamFired) -> None:
        play, effects, own = self._effects.play, self._look.effects, beam.piece is not None
        look = self._beam_look(beam.source, own)
        # A piece's beam comes again and again, and under fast-forward would flicker over its whole width.
        girth = beam.girth / math.sqrt(self._effects.speed) if own else beam.girth
        play(self._ray(beam.source, own, girth), beam.x, beam.y, (beam.from_x, beam.from_y))
        if look.root:
            play(effects[look.root], beam.from_x, beam.from_y)
        if not own or self._effects.speed == 1:
            across, up = beam.x - beam.from_x, beam.y - beam.from_y
            count = math.ceil(math.hypot(across, up) / look.apart) or 1
            along = (np.arange(count) + 0.5) / count
            tint = self._tint(beam.source) if own else None
            play(effects[look.along], beam.from_x + across * along, beam.from_y + up * along, tint=tint)

    def _beam_look(self, source: str, own: bool) -> BeamLook:
        beams = self._look.beams
        return beams.piece if own else beams.overload if source == powers.OVERLOAD else beams.row

    def _make_ray(self, source: str, own: bool, girth: float) -> EffectSpec:
        ray = self._beam_look(source, own).ray
        color = self._dyed(ray.color, source) if own else ray.color
        return EffectSpec(beam=replace(ray, color=color, width=ray.width * girth))

    def _make_chain(self, type_: str) -> EffectSpec:
        effect = self._look.effects[self._look.news.chain]
        bolt = effect.bolt and replace(effect.bolt, color=self._dyed(effect.bolt.color, type_))
        return replace(effect, bolt=bolt)

    def _dyed(self, color: Color, type_: str) -> Color:
        dye = symbol(self._session.services.library, "type", type_).color
        return Color(color.red * dye.red, color.green * dye.green, color.blue * dye.blue)
