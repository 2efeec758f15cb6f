"""A match in which everything is unlocked and paid for, and the ways that a script sets its scene."""

from collections.abc import Mapping

import numpy as np
from msgspec.structs import replace

from stormgate.combat.routes import Routes
from stormgate.combat.statuses import apply_status
from stormgate.combat.tables import NEVER, Fighters
from stormgate.combat.tick import strike
from stormgate.combat.units import STEPS_PER_PIXEL, TICK_RATE, steps
from stormgate.combat.world import World
from stormgate.match.bus import EventBus
from stormgate.match.commands import Command, Verdict
from stormgate.match.match import DEFAULT_DIFFICULTY, Setup
from stormgate.modes.defense import conduits, links
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.board import Board
from stormgate.modes.defense.enemies import announce, spawn_enemy
from stormgate.modes.defense.match import DefenseMatch
from stormgate.modes.defense.mode import DEFENSE
from stormgate.modes.defense.specs import UPGRADE_STATS, DefenseSpec
from stormgate.modes.defense.state import CHARGE, ENERGY, RESONANCE, DefenseState, Orbs, Phase
from stormgate.screens.defense.field.forms import luck_of
from stormgate.screens.defense.field.look import DefenseLook
from stormgate.screens.defense.field.view import FieldView
from stormgate.screens.defense.guide import Guide
from stormgate.screens.gallery.defense.boards import MIDDLE, SEED
from stormgate.screens.gallery.defense.field_session import FieldSession
from stormgate.screens.gallery.exhibit import Framing
from stormgate.screens.gallery.scripts import Script as Script
from stormgate.screens.gallery.scripts import Troupe
from stormgate.screens.screen import Services
from stormgate.screens.sightings import Sightings, sight_enemies

_RICHES = 1_000_000
_HEALTH = 400
_AGES = 10**9  # ticks
# No look file knows it, so a blow of this cause shows no number.
_UNSEEN_HAND = "gallery"


class Cast(Troupe):
    """It goes round the rules wherever they would stand in the way, so its match is never saved."""

    field: FieldView  # from the script's first wait on

    def __init__(self, services: Services, spec: DefenseSpec, board: Board) -> None:
        self.spec, self.board = spec, board
        self.state = state = DefenseState({ENERGY: _RICHES, CHARGE: 0, RESONANCE: _RICHES}, spec.map.gate.hp)
        state.phase, state.next_wave_at = Phase.BREAK, NEVER
        state.unlocked += spec.progression.unlocks
        state.holdings.milestones += spec.progression.milestones
        state.wave_hp = dict.fromkeys(spec.combat.enemies, _HEALTH)
        self.world = World(spec.combat, Routes([line.path for line in board.lines]))
        bus, difficulty = EventBus(), spec.difficulties[DEFAULT_DIFFICULTY]
        self.battle = Battle(spec, board, state, self.world, Orbs(), bus, difficulty)
        self.match = DefenseMatch(services.library, Setup(DEFENSE.name, SEED), bus, self.battle)
        self.session = FieldSession(services, self.match)
        super().__init__(services.text, self.match, self.session.clock, Framing((MIDDLE, 12.0), 200, 150))
        # Kinds of enemy that the script will bring on after its first wait, besides the first kind.
        self.expected: set[str] = set()
        self.shows_crystals = False
        self._strides = (
            np.array([one.speed for one in spec.combat.enemies.values()]) * STEPS_PER_PIXEL / TICK_RATE
        )

    # The picture

    def frame_map(self) -> None:
        self.frame((0, 0), self.spec.map.width * 1.08, self.spec.map.height * 1.08)

    def close(self) -> None:
        super().close()
        self.field.close()

    def _lay_field(self) -> None:
        self.session.look = _without_absentees(self)
        guide = Guide(self.session)
        guide.enabled = False
        self.field = FieldView(self.session, guide)

    def _draw(self, seconds: float) -> None:
        self.session.sightings = self.sightings()
        self.field.draw(seconds)

    # The match

    def fund(self) -> None:
        self.state.balances[CHARGE] = _RICHES

    def do(self, command: Command) -> Verdict:
        self.fund()
        return super().do(command)

    def reach(self, waves_done: int) -> None:
        self.state.wave = self.state.waves_done = waves_done

    def conduit(
        self,
        junction: int,
        element: str | None = None,
        upgrades: Mapping[str, float] | None = None,
        legendary: bool = False,
        hammer: bool = False,
    ) -> int:
        """`upgrades` are shares of the most levels that can be had."""
        conduit = conduits.plain_conduit(junction)
        conduit.element, conduit.legendary, conduit.hammer = element, legendary, hammer
        for stat in UPGRADE_STATS:
            conduit.levels[stat] = round(
                (upgrades or {}).get(stat, 0) * self.spec.arsenal.upgrades[stat].levels
            )
        conduits.build(self.battle, conduit)
        return conduit.id

    def link(self, first: int, second: int) -> int:
        return self.world.add_link(first, second, **links.link_columns(self.battle, first, second))

    def march(self, kind: str, line: int, pixels: float = 0.0) -> int:
        """One that comes as in a wave, that far along its line."""
        spawn_enemy(self.battle, kind, line, steps(pixels))
        self.match.bus.drain()
        return int(self.world.enemies.id[-1])

    def enemy(
        self,
        kind: str,
        x: float,
        health: float = 1.0,
        still: bool = False,
        *,
        size: int = 0,
        variant: int = 0,
        attacks: bool = False,
    ) -> int:
        """One that is already on the studio's line, and neither blinks nor sheds minions."""
        look = self.session.look
        while look.form(kind, 0, luck_of(self.world.next_id)) != look.form(kind, 0, variant):
            self.world.next_id += 1
        across, up = np.array(self.board.lines[0].path).T
        along = np.interp(x, across, np.append(0, np.hypot(np.diff(across), np.diff(up)).cumsum()))
        enemy, enemies = int(self.world.spawn(kind, 0, _HEALTH, steps(float(along)))[0]), self.world.enemies
        enemies.hp[-1] *= health
        enemies.arrives_at[-1] = self.world.tick
        enemies.blinks_at[-1] = enemies.broods_at[-1] = NEVER
        enemies.parts[-1] += size
        if not attacks:
            enemies.attacks_at[-1] = NEVER
        if still:
            enemies.stride[-1] = 0
        return enemy

    def set_off(self) -> None:
        """Those that are `still` move on."""
        self.world.enemies.stride[:] = self._strides[self.world.enemies.kind]

    def sightings(self) -> Sightings:
        """Those that are `still` are seen to walk on the spot, since a gait follows the way walked."""
        enemies, blend = self.world.enemies, self.session.clock.blend
        seen, trodden = sight_enemies(self.world, blend), self._strides[enemies.kind] * (self.ticks + blend)
        return seen._replace(progress=seen.progress + trodden * (enemies.stride == 0))

    def wound(self, enemy: int, share: float = 1.0, cause: str = _UNSEEN_HAND) -> None:
        """Of its full health."""
        enemies = self.world.enemies
        if (row := enemies.row(enemy)) is not None:
            blow = float(enemies.max_hp[row]) * share
            announce(self.battle, strike(self.world, cause, np.array([row], np.int64), blow))
            self.match.bus.drain()

    def afflict(self, fighters: Fighters, fighter: int, status: str) -> None:
        """One more stack, for good."""
        if (row := fighters.row(fighter)) is not None:
            apply_status(self.world, fighters, np.array([row], np.int64), status)
            fighters.status_until[row, self.world.status_names.index(status)] = _AGES


def _without_absentees(cast: Cast) -> DefenseLook:
    """Poses are drawn ahead at the size of the close-up, which takes a software renderer seconds."""
    world, look = cast.world, cast.session.look
    present = {world.kinds[0], *cast.expected, *(world.kinds[kind] for kind in world.enemies.kind)}
    present |= {brood.kind for kind in present if (brood := world.spec.enemies[kind].brood)}
    present |= {form for kind in present for form in (*look.enemy(kind).variants, *look.enemy(kind).merged)}
    enemies = {
        kind: enemy if kind in present else replace(enemy, sprite=replace(enemy.sprite, poses=0))
        for kind, enemy in look.enemies.items()
    }
    crystal = look.pickups.crystal if cast.shows_crystals else replace(look.pickups.crystal, poses=0)
    return replace(look, enemies=enemies, pickups=replace(look.pickups, crystal=crystal))
