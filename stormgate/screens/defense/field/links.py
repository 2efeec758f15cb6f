"""The Links between Conduits. They are read from the state, so a load, an undo or a seek needs no event."""

import math

import numpy as np
from msgspec.structs import replace

from stormgate.combat.arcs import CROSSING
from stormgate.combat.table import Floats
from stormgate.content.spec import Point
from stormgate.modes.defense import events, links
from stormgate.modes.defense.commands import CreateLink
from stormgate.render.effects import Effects
from stormgate.render.scene import Scene
from stormgate.render.stamps import Stamps
from stormgate.screens.defense.field.beams import Beam, Beams
from stormgate.screens.defense.field.look import DefenseLook
from stormgate.screens.defense.field.network_look import AttunedLook, NetworkLook
from stormgate.screens.defense.field.plans import planned_link
from stormgate.screens.defense.session import Session

_PLAIN = 0  # among the styles
_UNBUILT = -1  # an id
_LONG_AGO = -math.inf
# The share of its weaving at which a Link's halves meet.
_MEETING = 0.85


class LinkView:
    def __init__(
        self, scene: Scene, session: Session, look: DefenseLook, network: NetworkLook, effects: Effects
    ) -> None:
        self._session = session
        self._world = session.battle.world
        self._look, self._network = look.link, network
        self._linked = look.effects["linked"]
        self._effects = effects
        self._stage = scene.stage
        plain = AttunedLook(replace(look.link.beam, lamp=look.link.lamp), look.link.strands)
        self._styles = [plain, *network.links.values()]
        self._style_of: dict[str | None, int] = {name: style for style, name in enumerate(network.links, 1)}
        self._beams = Beams(scene, self._styles, network.dark)
        self._crossed = Stamps(scene.stage)
        # Whether each is live; and when it came, went, or last turned dark or live.
        self._standing = self._read()
        self._came_at: dict[Beam, float] = {}
        self._went_at: dict[Beam, float] = {}
        self._turned_at: dict[Beam, float] = {}
        self._weaving: list[Beam] = []
        self._struck: dict[int, Point] = {}
        self._changing = self._flaring = False
        self._settles_at = _LONG_AGO
        # It changes whenever a Link, or the one that is planned, does.
        self.layout: object = None
        session.match.bus.subscribe(events.EnemiesHit, self._on_hit)
        session.match.bus.subscribe(events.LinksTriggered, self._on_trigger)

    def _on_hit(self, hits: events.EnemiesHit) -> None:
        if hits.cause == CROSSING:
            self._crossed.mark(hits.source)

    def _on_trigger(self, event: events.LinksTriggered) -> None:
        self._struck.update(
            zip(event.link.tolist(), zip(event.x.tolist(), event.y.tolist(), strict=True), strict=True)
        )

    def draw(self) -> None:
        world, planned, now = self._world, planned_link(self._session), self._stage.now
        layout = world.coverage, world.links.effect.tobytes(), world.live_links().tobytes(), planned
        if layout != self.layout or (self._went_at and now >= self._settles_at):
            self.layout, self._changing = layout, True
            self._take(self._read())
            self._lay(planned)
        # Each goes on one frame longer, to put them at rest.
        changed, self._changing = self._changing, now < self._settles_at
        flared, self._flaring = self._flaring, self._crossed.any_within(self._look.flare_seconds)
        if changed:
            self._pose()
        if changed or flared or self._flaring:
            self._flare()
        if self._weaving:
            self._flourish()

    def _read(self) -> dict[Beam, bool]:
        world = self._world
        columns = world.links.id, world.links.effect, world.live_links(), *world.coverage.link_lines
        names = dict(enumerate(world.effect_names))
        return {
            self._beam(link, names.get(effect), (x0, y0), (x1, y1)): live
            for link, effect, live, x0, y0, x1, y1 in zip(*(each.tolist() for each in columns), strict=True)
        }

    def _beam(self, link: int, attunement: str | None, *ends: Point) -> Beam:
        """An attunement that a pack adds without a look is drawn plain."""
        return Beam(self._style_of.get(attunement, _PLAIN), link, min(ends), max(ends))

    def _take(self, standing: dict[Beam, bool]) -> None:
        before, self._standing = self._standing, standing
        if self._effects.muted:
            self._came_at, self._went_at, self._turned_at = {}, {}, {}
            return
        now, network = self._stage.now, self._network
        if now >= self._settles_at:
            self._went_at = {}
        if standing == before:
            return
        self._settles_at = now + max(
            network.weaving_seconds, network.darkening_seconds, self._look.fading_seconds
        )
        went = self._went_at | {beam: now for beam, live in before.items() if live}
        self._went_at = {beam: moment for beam, moment in went.items() if beam not in standing}
        self._came_at = {
            beam: self._came_at.get(beam, _LONG_AGO) if beam in before else now for beam in standing
        }
        self._turned_at = {
            beam: self._turned_at.get(beam, _LONG_AGO) if before.get(beam, live) == live else now
            for beam, live in standing.items()
        }
        known = {beam.id for beam in before}
        for beam in sorted(standing.keys() - before.keys()):
            if beam.style != _PLAIN:
                self._weaving.append(beam)
            elif beam.id not in known:
                self._effects.play(self._linked, *beam.right, beam.left)

    def _flourish(self) -> None:
        """Each has one as its two halves meet."""
        due = self._stage.now - self._network.weaving_seconds * _MEETING * (not self._stage.calm)
        weaving = [beam for beam in self._weaving if beam in self._came_at]
        self._weaving = [beam for beam in weaving if self._came_at[beam] > due]
        for beam in weaving:
            if beam not in self._weaving:
                tint = self._styles[beam.style].beam.color.linear()
                self._effects.play(self._network.flourish, *beam.middle, tint=tint)

    def _lay(self, planned: CreateLink | None) -> None:
        battle, beams = self._session.battle, [*self._standing, *self._went_at]
        if planned:
            ends = planned.first, planned.second
            beam = self._beam(_UNBUILT, links.attunement(battle, *ends), *links.link_ends(battle, *ends))
            # A plain one is previewed by its dashes alone.
            beams += [beam] * (beam.style != _PLAIN)
        beams.sort()
        self._laid = beams
        self._beams.lay(beams)
        self._ids = np.array([beam.id for beam in beams], np.int64)
        self._live = np.array([self._standing.get(beam, True) for beam in beams], np.bool_)
        self._attuned = np.array([beam.style != _PLAIN for beam in beams], np.bool_)
        self._strength = np.where(self._ids == _UNBUILT, self._network.planned_strength, 1.0)
        self._flare_glow = np.where(self._attuned, self._network.flare_glow, self._look.flare_glow)
        self._came, self._turned, self._went = (
            np.array([moments.get(beam, otherwise) for beam in beams])
            for moments, otherwise in (
                (self._came_at, _LONG_AGO),
                (self._turned_at, _LONG_AGO),
                (self._went_at, math.inf),
            )
        )

    def _pose(self) -> None:
        """How far each has grown, faded or gone dark."""
        turned = self._done(self._turned, self._network.darkening_seconds)
        lit = np.where(self._live, turned, 1 - turned)
        self._steady = lit * self._strength * (1 - self._done(self._went, self._look.fading_seconds))
        # One that relights grows in from its ends again.
        woven = np.minimum(
            self._done(self._came, self._network.weaving_seconds), np.where(self._live, turned, 1)
        )
        woven[self._stage.calm | ~self._attuned] = 1
        self._beams.pose(1 - lit, woven)

    def _flare(self) -> None:
        if self._struck:
            for row, beam in enumerate(self._laid):
                if point := self._struck.get(beam.id):
                    self._beams.aim(row, beam.along(point))
            self._struck.clear()
        # Under fast-forward crossings come too thickly to be told apart, and would only flicker.
        flare = self._crossed.freshness(self._ids, self._look.flare_seconds) / math.sqrt(self._effects.speed)
        self._beams.show(self._steady * (1 + self._flare_glow * flare), 0.0 if self._stage.calm else flare)

    def _done(self, since: Floats, seconds: float) -> Floats:
        return np.minimum(np.maximum((self._stage.now - since) / seconds, 0.0), 1.0)
