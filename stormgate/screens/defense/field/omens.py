"""The flicker in a rift that warns of what is about to come through it."""

import math

from stormgate.combat.units import ticks
from stormgate.render import instances
from stormgate.render.bodies import Role
from stormgate.render.scene import Scene
from stormgate.render.sprites import sprites
from stormgate.screens.defense.field.look import DefenseLook
from stormgate.screens.defense.session import Session


class OmenView:
    def __init__(self, scene: Scene, session: Session, look: DefenseLook) -> None:
        self._session = session
        self._kinds = [
            (kind, enemy, scene.body("entities", enemy.sprite, Role.CREATURE))
            for kind, enemy in look.enemies.items()
            if enemy.omen_seconds
        ]

    def draw(self) -> None:
        battle, now = self._session.battle, self._session.services.stage.idle_time
        for kind, look, body in self._kinds:
            soon, ghosts = battle.state.wave_clock + ticks(look.omen_seconds), []
            for arrival in battle.state.arrivals:
                if arrival.tick > soon:
                    break
                if arrival.kind == kind:
                    x, y = battle.board.lines[arrival.line].path[0]
                    flicker = 0.3 + 0.25 * math.sin(now * 31) * math.sin(now * 13)
                    ghosts.append(sprites(look.sprite, x, y + look.lift, alpha=flicker))
            body.show(instances.joined(ghosts))
