"""Conduits, their shots and the Links between them."""

import numpy as np

from stormgate.combat.arcs import CROSSING
from stormgate.combat.table import Floats
from stormgate.modes.defense import events
from stormgate.modes.defense.geometry import nearest_on
from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.render import instances
from stormgate.render.lightning import bolt_batch, bolts
from stormgate.render.scene import Scene
from stormgate.render.sprites import lamps, sprites
from stormgate.screens.defense.field.look import DefenseLook
from stormgate.screens.defense.field.stamps import Stamps
from stormgate.screens.defense.session import Session


class NetworkView:
    def __init__(self, scene: Scene, session: Session, look: DefenseLook) -> None:
        self._session = session
        self._battle = session.battle
        self._look = look
        conduit = look.conduit
        self._shadows = scene.batch("junctions", conduit.shadow.shader)
        self._tethers = bolt_batch(scene, "junctions")
        self._bases = scene.models("entities", conduit.model)
        self._orbs = scene.batch("entities", conduit.orb.shader)
        self._orbs.path.set_shader_input("gauge_colors", [color.linear() for color in conduit.upgrade_colors])
        self._links = bolt_batch(scene, "links")
        self._shots = scene.batch("links", conduit.shot.shader)
        self._lamps = scene.lights()
        self._built, self._fired, self._crossed = (Stamps(scene.stage) for _ in range(3))
        self._commands_seen = -1
        self._growing = False
        self._levels: Floats = np.zeros((len(UPGRADE_STATS), 0))

        subscribe = session.match.bus.subscribe
        subscribe(events.ConduitPlaced, lambda event: self._built.mark(event.conduit))
        subscribe(events.ConduitMoved, lambda event: self._built.mark(event.conduit))
        subscribe(events.UpgradePurchased, lambda event: self._fired.mark(event.conduit))
        subscribe(events.ConduitsFired, lambda event: self._fired.mark(event.conduit))
        subscribe(events.EnemiesHit, self._on_hit)

    def _on_hit(self, hits: events.EnemiesHit) -> None:
        if hits.cause == CROSSING:
            self._crossed.mark(hits.source)

    def draw(self) -> None:
        lights = self._draw_conduits(), self._draw_links(), self._draw_shots()
        self._lamps.show(instances.joined(lights))

    def _draw_conduits(self) -> instances.Rows:
        towers, look = self._battle.world.towers, self._look.conduit
        young = self._built.freshness(towers.id, look.growing_seconds)
        grown = 1 - young * young
        # Only commands build, move or upgrade, so the stonework is left alone between them.
        if self._growing or self._commands_seen != len(self._session.match.log):
            self._commands_seen, self._growing = len(self._session.match.log), bool(young.any())
            self._draw_stonework(grown)
        recoil = self._fired.freshness(towers.id, look.recoil_seconds)
        glow = np.where(towers.dealt_factor > 1, look.overloaded_glow, 1.0)
        state = *self._levels, recoil
        self._orbs.show(
            sprites(look.orb, towers.x, towers.y, scale=grown, alpha=glow, state=state, seed=towers.id % 97)
        )
        return lamps(look.orb.lamp, towers.x, towers.y, glow * (1 + 0.4 * recoil))

    def _draw_stonework(self, grown: Floats) -> None:
        battle, look = self._battle, self._look.conduit
        towers, upgrades = battle.world.towers, battle.spec.arsenal.upgrades
        self._levels = np.zeros((len(UPGRADE_STATS), len(towers)))
        feet = np.zeros((2, len(towers)))
        for row, tower in enumerate(towers.id.tolist()):
            if conduit := battle.state.conduits.get(tower):
                self._levels[:, row] = [
                    conduit.levels[stat] / max(upgrades[stat].levels, 1) for stat in UPGRADE_STATS
                ]
                junction = battle.board.junctions[conduit.junction]
                feet[:, row] = nearest_on(battle.board.lines[junction.line].own_path, junction.point)
        self._shadows.show(sprites(look.shadow, towers.x + 1, towers.y - 2, scale=grown))
        self._bases.show(sprites(look.model, towers.x, towers.y, scale=grown))
        self._tethers.show(bolts(look.tether, (towers.x, towers.y, *feet), towers.id % 97 * 0.37))

    def _draw_links(self) -> instances.Rows:
        world, look = self._battle.world, self._look.link
        if not len(world.links):
            self._links.show(instances.NOTHING)
            return instances.NOTHING
        ends = world.coverage.link_lines
        brightness = world.live_links() * (
            1 + 1.5 * self._crossed.freshness(world.links.id, look.flare_seconds)
        )
        seeds = world.links.id % 89 * 0.61
        strands = [
            bolts(strand, ends, seeds + 7.3 * index, brightness) for index, strand in enumerate(look.strands)
        ]
        self._links.show(instances.joined(strands))
        return lamps(look.lamp, (ends.x0 + ends.x1) / 2, (ends.y0 + ends.y1) / 2, brightness)

    def _draw_shots(self) -> instances.Rows:
        shots, look = self._battle.world.shots, self._look.conduit.shot
        if not len(shots):
            self._shots.show(instances.NOTHING)
            return instances.NOTHING
        dx, dy = shots.x - shots.previous_x, shots.y - shots.previous_y
        blend = self._session.clock.blend
        x, y = shots.previous_x + dx * blend, shots.previous_y + dy * blend
        scale = np.sqrt(shots.damage / max(self._battle.spec.arsenal.conduit.damage, 1.0))
        self._shots.show(sprites(look, x, y, scale=scale, angle=np.arctan2(dy, dx)))
        return lamps(look.lamp, x, y)
