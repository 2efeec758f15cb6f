"""The free junctions."""

import numpy as np

from stormgate.combat.table import Bools
from stormgate.modes.defense.conduits import check_new_conduit
from stormgate.render.bodies import Role
from stormgate.render.effects import Effects
from stormgate.render.scene import Scene
from stormgate.render.sprites import lamps, sprites
from stormgate.screens.defense.clearings import lie_of_the_land
from stormgate.screens.defense.field.lines import LineView
from stormgate.screens.defense.field.look import DefenseLook
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.targets import Kind

# How loudly one that can be afforded still calls on a full field.
_QUIETEST = 0.35
_SECONDS_BETWEEN_CHECKS = 0.1


class JunctionView:
    def __init__(
        self, scene: Scene, session: Session, look: DefenseLook, effects: Effects, lines: LineView
    ) -> None:
        self._session = session
        self._battle = battle = session.battle
        self._look = look
        self._effects = effects
        self._lines = lines
        self._x, self._y = np.array([junction.point for junction in battle.board.junctions]).T
        self._line = np.array([junction.line for junction in battle.board.junctions])
        self._batch = scene.body("junctions", look.land.junction, Role.WAKEFUL)
        scene.show_through_effects(self._batch, look.junctions_through_effects)
        self._lamps = scene.lamps()
        self._standing = self._survey()
        self._grown = self._standing.astype(np.float64)
        self._moving = False
        self._affordable = False
        self._surveyed: object = None
        self._priced: object = None
        self._drawn: object = None

    def draw(self, seconds: float) -> None:
        battle, aim = self._battle, self._session.aim
        lines = range(len(battle.board.lines))
        if (land := (lie_of_the_land(battle), [*map(self._lines.has_torn, lines)])) != self._surveyed:
            self._surveyed = land
            before, self._standing = self._standing, self._survey()
            for name, changed in (("raised", self._standing > before), ("sunk", self._standing < before)):
                self._effects.play(self._look.effects[name], self._x[changed], self._y[changed])
            self._moving = True
        if self._moving:
            step = seconds / self._look.land.rising_seconds
            self._grown = np.clip(self._grown + np.where(self._standing, step, -step), 0.0, 1.0)
            self._moving = bool((self._grown != self._standing).any())

        opened = [battle.line_is_open(line) for line in lines]
        taken = [conduit.junction for conduit in battle.state.conduits.values()]
        pointed = aim.target.id if aim and aim.target and aim.target.kind is Kind.JUNCTION else -1
        if (moment := (len(taken), self._session.now // _SECONDS_BETWEEN_CHECKS)) != self._priced:
            self._priced, self._affordable = moment, check_new_conduit(battle).allowed
        now = opened, taken, pointed, self._affordable
        if (now, self._grown.tobytes()) != self._drawn:
            self._drawn = now, self._grown.tobytes()
            self._show(*now)

    def _survey(self) -> Bools:
        """Those of a new branch wait for the crack to run its length."""
        battle = self._battle
        return np.array(
            [
                battle.junction_exists(index) and self._lines.has_torn(junction.line)
                for index, junction in enumerate(battle.board.junctions)
            ]
        )

    def _show(self, opened: list[bool], taken: list[int], pointed: int, affordable: bool) -> None:
        look = self._look.land.junction
        free = np.setdiff1d(self._grown.nonzero()[0], taken)
        x, y, grown, lit = self._x[free], self._y[free], self._grown[free], np.array(opened)[self._line[free]]
        call = max(1 - len(taken) / self._look.land.junctions_quiet_from, 0.0) * (1 - _QUIETEST) + _QUIETEST
        state = lit, affordable, free == pointed, call
        self._batch.show(sprites(look, x, y, scale=grown * (2 - grown), state=state, seed=free * -0.13))
        self._lamps.show(lamps(look.lamp, x[lit], y[lit], grown[lit] * call * affordable))
