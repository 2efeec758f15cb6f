"""The frame's baseline, drawn the obvious way: a NodePath for each enemy, and Panda3D's own particles."""

import math

from direct.showbase.ShowBase import ShowBase
from panda3d.core import CardMaker, TransparencyAttrib
from panda3d.physics import (
    LinearEulerIntegrator,
    ParticleSystem,
    ParticleSystemManager,
    PhysicalNode,
    PhysicsManager,
    PointParticleFactory,
    PointParticleRenderer,
    SphereVolumeEmitter,
)

from stormgate.match.clock import Clock
from stormgate.modes.defense.match import DefenseMatch
from stormgate.screens.sightings import sight_enemies

_SPARK_SPEED = 50


class PlainFrame:
    def __init__(
        self, base: ShowBase, match: DefenseMatch, particles: int, life: float, frame: float
    ) -> None:
        self._base = base
        self._match = match
        self._frame = frame
        self._clock = Clock()
        self.root = base.render.attach_new_node("baseline")
        self.root.set_transparency(TransparencyAttrib.M_alpha)
        world = match.battle.world
        radii = [spec.radius for spec in world.spec.enemies.values()]
        self.enemies = []
        for kind in world.enemies.kind.tolist():
            card = CardMaker("enemy")
            card.set_frame(-radii[kind], radii[kind], -radii[kind], radii[kind])
            self.enemies.append(self.root.attach_new_node(card.generate()))
            self.enemies[-1].set_p(-90)

        factory, emitter = PointParticleFactory(), SphereVolumeEmitter()
        factory.set_lifespan_base(life)
        emitter.set_amplitude(_SPARK_SPEED)
        # Points, which are the cheapest of the built-in renderers.
        self.sparks = ParticleSystem(particles)
        self.sparks.set_factory(factory)
        self.sparks.set_emitter(emitter)
        self.sparks.set_renderer(PointParticleRenderer())
        self.sparks.set_render_parent(self.root)
        self.sparks.set_birth_rate(frame)
        self.sparks.set_litter_size(math.ceil(particles * frame / life))
        holder = PhysicalNode("sparks")
        holder.add_physical(self.sparks)
        self.root.attach_new_node(holder)
        self._particles, self._physics = ParticleSystemManager(), PhysicsManager()
        self._particles.attach_particlesystem(self.sparks)
        self._physics.attach_linear_integrator(LinearEulerIntegrator())
        self._physics.attach_physical(self.sparks)

    def step(self) -> None:
        self.advance()
        self._base.task_mgr.step()

    def advance(self) -> None:
        for _ in range(self._clock.advance(self._frame)):
            self._match.step()
        seen = sight_enemies(self._match.battle.world, self._clock.blend)
        for enemy, x, y in zip(self.enemies, seen.x.tolist(), seen.y.tolist(), strict=False):
            enemy.set_pos(x, y, 0)
        self._particles.do_particles(self._frame)
        self._physics.do_physics(self._frame)
