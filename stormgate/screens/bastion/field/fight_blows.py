"""Where shots land, the chains that leap on from them, and all beams."""

import math
from collections import defaultdict
from functools import cache, partial

import numpy as np

from stormgate.combat.siege.volleys import BEAM
from stormgate.match import blows
from stormgate.modes.bastion import events, powers
from stormgate.render.effects import Effects, Stroke
from stormgate.screens.bastion.field.fight_foes import FoeView
from stormgate.screens.bastion.field.fight_look import FightLook
from stormgate.screens.bastion.field.fight_shots import tint_of
from stormgate.screens.bastion.session import Session
from stormgate.screens.fights.cues import Tint
from stormgate.screens.fights.hits import HitView
from stormgate.screens.fights.numbers import FightNumbers

# A radius counts to the middle of an enemy, and a blast should be seen to cover it.
_BODY = 10
# Radii that differ by less are played together. A smaller one shows as a plain impact.
_RADIUS_STEP = 16
# In one frame. More could not be told apart.
_MOST_KINDS = 3


class BlowView:
    """Gathers a frame's events and plays them together, so that three ticks cost little more than one."""

    def __init__(
        self, session: Session, look: FightLook, effects: Effects, numbers: FightNumbers, foes: FoeView
    ) -> None:
        self._session, self._look, self._effects = session, look, effects
        self._hits = HitView(session.run.world, look, effects, numbers, foes)
        self._tint = cache(partial(tint_of, session))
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
        # Full rows fire together at one enemy, and would add up to a glare.
        for beam in dict.fromkeys(self._beams):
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
        chain = self._look.effects[self._look.news.chain]
        for spread in self._spread[:_MOST_KINDS]:
            origin, stroke = (spread.from_x, spread.from_y), Stroke(self._tint(spread.impact))
            self._effects.play(chain, spread.x, spread.y, origin, stroke=stroke)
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
        beams, tint = self._look.beams, self._tint(beam.source) if own else None
        look = beams.piece if own else beams.overload if beam.source == powers.OVERLOAD else beams.row
        # A piece's beam comes again and again, and under fast-forward would flicker over its whole width.
        girth = beam.girth / math.sqrt(self._effects.speed) if own else beam.girth
        play(effects[look.ray], beam.x, beam.y, (beam.from_x, beam.from_y), stroke=Stroke(tint, girth))
        if look.root:
            play(effects[look.root], beam.from_x, beam.from_y)
        if not own or self._effects.speed == 1:
            across, up = beam.x - beam.from_x, beam.y - beam.from_y
            count = math.ceil(math.hypot(across, up) / look.apart) or 1
            along = (np.arange(count) + 0.5) / count
            play(effects[look.along], beam.from_x + across * along, beam.from_y + up * along, tint=tint)
