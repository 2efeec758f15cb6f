"""The heads of the Hammer Conduits, their impacts, and the ghost of one that might be built."""

from stormgate.combat.table import Ints
from stormgate.combat.units import TICK_RATE
from stormgate.modes.defense import events
from stormgate.modes.defense.commands import PlaceHammer
from stormgate.render import instances
from stormgate.render.effects import Effects
from stormgate.render.instances import Rows
from stormgate.render.scene import Scene
from stormgate.render.sprites import sprites
from stormgate.screens.defense.field.hammer_look import HammerLook
from stormgate.screens.defense.field.pounds import eased, ticks_awake
from stormgate.screens.defense.session import Session


class HammerView:
    """Make it after the cores, which the heads stand over."""

    def __init__(self, scene: Scene, session: Session, look: HammerLook, effects: Effects) -> None:
        self._session = session
        self._stage = scene.stage
        self._battle = session.battle
        self._look = hammer = look.conduit
        self._impact = look.effects[hammer.impact]
        self._effects = effects
        self._heads = scene.body("entities", hammer.head)
        self._ghosts = [
            (part, height, scene.body("overlay", part))
            for part, height in ((hammer.model, 0.0), (hammer.head, hammer.head_height))
        ]
        self._haunted: int | None = None
        self._roused = float(self._needed)
        self._ids: list[int] = []
        self._resting = instances.NOTHING
        session.match.bus.subscribe(events.HammerPounded, self._on_pound)

    @property
    def _needed(self) -> bool:
        return self._battle.fighting or len(self._battle.world.enemies) > 0

    def _on_pound(self, event: events.HammerPounded) -> None:
        self._effects.play(self._impact, event.x, event.y, scale=self._impact.filling(event.radius))

    def stand(self, ids: Ints, heads: Rows) -> None:
        """Those that there are, each with its head where its core is."""
        heads[:, 1] += self._look.head_height * heads[:, instances.SIZE] / self._look.head.size
        self._ids, self._resting = ids.tolist(), heads
        self._heads.show(heads)

    def draw(self, seconds: float) -> None:
        self._haunt()
        step = seconds / self._look.waking_seconds
        self._roused = min(max(self._roused + (step if self._needed else -step), 0.0), 1.0)
        if not self._ids:
            return
        if self._roused and not self._stage.calm:
            heads = self._resting.copy()
            heads[:, 1] += [self._look.rise * self._height(conduit) for conduit in self._ids]
            self._heads.show(heads)
        elif self._heads.rows is not self._resting:
            self._heads.show(self._resting)

    def _height(self, conduit: int) -> float:
        """From 0 to 1. A pound fills the reload, so the head is down on that very frame."""
        look, world, blend = self._look, self._battle.world, self._session.clock.blend
        towers = world.towers
        if (row := towers.row(conduit)) is None:
            return 0.0
        loaded = 1 - (towers.reload.item(row) - towers.rate.item(row) * blend) / TICK_RATE
        awake = ticks_awake(world, towers, row, world.tick + blend) / TICK_RATE / look.waking_seconds
        return eased(max(min((loaded - look.resting) / (1 - look.resting), awake, self._roused), 0.0))

    def _haunt(self) -> None:
        aim = self._session.preview
        command = aim.command if aim and aim.verdict.allowed else None
        junction = command.junction if isinstance(command, PlaceHammer) else None
        if junction == self._haunted:
            return
        self._haunted = junction
        for part, height, body in self._ghosts:
            if junction is None:
                body.show(instances.NOTHING)
            else:
                x, y = self._battle.board.junctions[junction].point
                body.show(sprites(part, x, y + height, alpha=self._look.ghost))
