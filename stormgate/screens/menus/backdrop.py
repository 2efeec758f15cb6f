"""The Gate in the storm, behind the title."""

import math

import numpy as np
from msgspec.structs import replace

from stormgate.render import instances
from stormgate.render.camera import View
from stormgate.render.effects import Effects
from stormgate.render.instances import Rows
from stormgate.render.lightning import bolt_batch, bolts
from stormgate.render.scene import RIBBON, Scene
from stormgate.render.sprites import lamps, sprites
from stormgate.render.stage import Stage
from stormgate.render.weather import Weather
from stormgate.screens.menus.title_look import TitleLook
from stormgate.screens.screen import Services
from stormgate.ui.canvas import usual_canvas_for


class GateScenery:
    """For a game that has no scenery of its own."""

    panels = ()

    def __init__(self, services: Services) -> None:
        self._services = services
        self._look = services.library.spec("look/title", TitleLook)
        self._backdrop = Backdrop(services.stage, self._look)

    def draw(self, seconds: float) -> None:
        self._backdrop.draw()

    def resize(self) -> None:
        # The picture keeps its size at every interface scale.
        canvas, look = usual_canvas_for(self._services.interface.canvas), self._look
        width, height = canvas.width / look.zoom, canvas.height / look.zoom
        self._services.stage.frame(View(-width * look.gate_across, -height / 2, width, height))

    def close(self) -> None:
        self._backdrop.close()


class Backdrop:
    def __init__(self, stage: Stage, look: TitleLook) -> None:
        self._stage = stage
        self._look = look
        self._scene = scene = Scene(stage, look.terrain_seed)
        self._effects = Effects(scene, [look.crystals.discharge])
        self._weather = Weather(scene, self._effects, look.strike_spots)
        self._paths = [np.array(path) for path in look.lines.paths]
        self._lay_gate()
        self._lay_lines()
        self._vortex = scene.body("gate", look.gate.vortex)
        self._orbs = scene.body("junctions", look.lines.orb)
        self._arcs = bolt_batch(scene, "links")
        self._halos = scene.body("links", look.crystals.halo)
        self._crystals = scene.body("collectibles", replace(look.crystals.model, lean=look.crystals.lean))
        self._lamps = scene.lamps()
        self._discharged_at = stage.now

    def draw(self) -> None:
        self._weather.update()
        self._lamps.show(instances.joined([*self._draw_orbs(), *self._draw_crystals()]))
        swell = 0.0 if self._stage.calm else max(1 - 2 * (self._stage.now - self._discharged_at), 0.0)
        self._vortex.show(sprites(self._look.gate.vortex, 0, 0, state=(1, swell)))
        self._scene.update()

    def close(self) -> None:
        self._scene.close()

    def _lay_gate(self) -> None:
        scene, gate = self._scene, self._look.gate
        scene.carving(gate.plaza.shader).show(sprites(gate.plaza, 0, 0))
        scene.lights(gate.maelstrom.shader).show(sprites(gate.maelstrom, 0, 0))
        scene.lamps().show(lamps(gate.vortex.lamp, 0, 0))
        scene.body("gate", gate.shadow).show(sprites(gate.shadow, 0, -4))
        scene.body("gate", gate.model).show(sprites(gate.model, 0, 0))

    def _lay_lines(self) -> None:
        scene, look = self._scene, self._look.lines
        channels, lines = (
            scene.carving(look.channel.shader, RIBBON),
            scene.batch("ley_lines", look.line.shader, RIBBON),
        )
        for batch, spec in ((channels, look.channel), (lines, look.line)):
            batch.show(
                instances.joined([instances.ribbon(path, spec.size, spec.light) for path in self._paths])
            )
        rifts = [sprites(look.rift, *path[0], state=(1,), seed=path[0, 0] % 50) for path in self._paths]
        scene.body("ley_lines", look.rift).show(instances.joined(rifts))
        glow = [lamps(look.line.lamp, *path.T) for path in self._paths]
        scene.lamps().show(instances.joined(glow + [lamps(look.rift.lamp, *path[0]) for path in self._paths]))

    def _draw_orbs(self) -> list[Rows]:
        """One flows down each line. Returns their light."""
        look, orbs, lights = self._look.lines, [], []
        for index, path in enumerate(self._paths):
            share = (self._stage.idle_time / look.orb_seconds + index / len(self._paths)) % 1
            corner, along = divmod(share * (len(path) - 1), 1)
            start, end = path[int(corner) : int(corner) + 2]
            (x, y), (across, up) = start + (end - start) * along, end - start
            grown = min(8 * share, 8 * (1 - share), 1.0)
            orbs.append(sprites(look.orb, x, y, scale=grown, state=(math.atan2(up, across),), seed=index))
            lights.append(lamps(look.orb.lamp, x, y, grown))
        self._orbs.show(instances.joined(orbs))
        return lights

    def _draw_crystals(self) -> list[Rows]:
        """They circle the Gate, linked in a ring. Returns their light."""
        look, now = self._look.crystals, self._stage.idle_time
        number = np.arange(look.count)
        angle = math.tau * (number / look.count - now / look.orbit_seconds)
        radius = look.orbit + 4 * np.sin(now * 1.1 + number * 2.1)
        x, y = radius * np.cos(angle), radius * np.sin(angle)
        next_x, next_y = np.roll(x, 1), np.roll(y, 1)
        self._crystals.show(sprites(look.model, x, y, angle=now + number if look.model.model_file else 0))
        self._halos.show(sprites(look.halo, x, y))
        self._arcs.show(bolts(look.arc, (x, y, next_x, next_y), number * 0.61))
        if not self._stage.calm and now - self._discharged_at >= look.seconds_between_discharges:
            self._discharged_at, struck = now, self._effects.random.integers(look.count)
            self._effects.play(look.discharge, x[struck], y[struck], (0.0, 0.0))
        return [lamps(look.halo.lamp, x, y), lamps(look.arc_lamp, (x + next_x) / 2, (y + next_y) / 2)]
