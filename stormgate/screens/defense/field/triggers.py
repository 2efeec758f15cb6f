"""What attuned Links are seen to do: their triggers, leaps and drags, and the bursts that they leave."""

from collections import defaultdict

import numpy as np

from stormgate.combat.table import Floats, Ints
from stormgate.combat.units import steps
from stormgate.modes.defense import events
from stormgate.render.effects import Effects
from stormgate.screens.defense.field.hits import BODY
from stormgate.screens.defense.field.network_look import NetworkLook
from stormgate.screens.defense.session import Session


class TriggerView:
    """Gathers a frame's events and plays them together, so that ten ticks cost little more than one."""

    def __init__(self, session: Session, look: NetworkLook, effects: Effects) -> None:
        self._world = session.battle.world
        self._look = look
        self._effects = effects
        self._triggers: dict[str, list[tuple[Ints | Floats, ...]]] = defaultdict(list)
        self._spreads: dict[str, list[tuple[Floats, ...]]] = defaultdict(list)
        self._bursts: dict[tuple[str, float], list[tuple[float, float]]] = defaultdict(list)
        subscribe = session.match.bus.subscribe
        subscribe(events.LinksTriggered, self._on_trigger)
        subscribe(events.LinkSpread, self._on_spread)
        subscribe(events.EnemyBurst, lambda e: self._bursts[e.status, e.radius].append((e.x, e.y)))

    def _on_trigger(self, event: events.LinksTriggered) -> None:
        self._triggers[event.effect].append((event.link, event.x, event.y, self._way(event)))

    def _on_spread(self, event: events.LinkSpread) -> None:
        self._spreads[event.effect].append((event.from_x, event.from_y, event.x, event.y))

    def _way(self, event: events.LinksTriggered) -> Floats:
        """The angle at which each is pushed. For one that died of the hit, that is away from the Gate."""
        world, angles = self._world, np.zeros(len(event.x))
        if push := world.spec.links[event.effect].push:
            angles = np.arctan2(event.y, event.x)
            for index, enemy in enumerate(event.enemy.tolist()):
                if (row := world.enemies.row(enemy)) is not None:
                    back = max(world.enemies.progress[row] - steps(push), 0)
                    x, y = world.routes.point(world.enemies.route[row], back)
                    angles[index] = np.arctan2(y - event.y[index], x - event.x[index])
        return angles

    def draw(self) -> set[int]:
        """Returns the Links whose hits have had an effect of their own."""
        links, play, shown = self._look.links, self._effects.play, set()
        for name, batches in self._triggers.items():
            if name in links and (effect := links[name].trigger):
                link, x, y, angle = np.concatenate(batches, axis=1)
                shown.update(link.tolist())
                play(effect, x, y, angle=angle)
        for name, leaps in self._spreads.items():
            if name in links and (effect := links[name].spread):
                from_x, from_y, x, y = np.concatenate(leaps, axis=1)
                play(effect, x, y, (from_x, from_y))
        for (status, radius), points in self._bursts.items():
            if effect := self._look.bursts.get(status):
                x, y = np.array(points).T
                play(effect, x, y, scale=effect.filling(radius + BODY))
        for gathered in (self._triggers, self._spreads, self._bursts):
            gathered.clear()
        return shown
