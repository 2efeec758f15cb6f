"""The Conduits: their stonework, cores, honours and statuses."""

from itertools import accumulate, pairwise, starmap

import numpy as np

from stormgate.combat.table import Bools, Floats, Ints
from stormgate.modes.defense import events
from stormgate.modes.defense.geometry import GATE, nearest_on
from stormgate.render import instances
from stormgate.render.effects import Effects
from stormgate.render.holds import set_clocks
from stormgate.render.instances import COLOR, Rows
from stormgate.render.lightning import bolt_batch, bolts
from stormgate.render.scene import Scene
from stormgate.render.sprites import lamps, sprites
from stormgate.render.stamps import Stamps
from stormgate.render.stun import StunView
from stormgate.screens.defense.field.hammer_look import HammerConduitLook, HammerLook
from stormgate.screens.defense.field.hammers import HammerView
from stormgate.screens.defense.field.look import DefenseLook, ElementLook
from stormgate.screens.defense.field.roster import Figure, Roster
from stormgate.screens.defense.session import Session

# A Conduit that moves shrinks on one junction while it grows on another.
_Site = tuple[int, int]
_TETHER_SEGMENTS = 8
# In field pixels, for the marker of a stun: half a core's width, and half a crown's height.
_GIRTH, _CROWN = 14.0, 6.0


class ConduitView:
    def __init__(
        self,
        scene: Scene,
        session: Session,
        look: DefenseLook,
        hammer: HammerLook,
        effects: Effects,
        roster: Roster,
    ) -> None:
        self._session = session
        self._battle = session.battle
        self._look = conduit = look.conduit
        self._repertoire = look.effects
        self._hammer = hammer.conduit
        styles: list[ElementLook | HammerConduitLook] = [*look.elements.values(), hammer.conduit]
        self._styles = styles
        self._effects = effects
        self._stage = scene.stage
        self._roster = roster
        self._shadows = scene.body("junctions", conduit.shadow)
        self._tethers = bolt_batch(scene, "junctions", conduit.tether.forks, _TETHER_SEGMENTS)
        self._halos = scene.body("junctions", conduit.legend.halo)
        self._auras = [
            (index, style.aura, scene.body("junctions", style.aura))
            for index, style in enumerate(look.elements.values())
            if style.aura
        ]
        self._bases = [scene.body("entities", style.model) for style in styles]
        self._cores = [scene.body("entities", style.core) for style in styles]
        self._hammers = HammerView(scene, session, hammer, effects)
        # A core's shader draws the upgrade gauges. A picture or a model needs them drawn for it.
        self._gauges = scene.batch("entities", "bodies/gauges.frag")
        scene.root.set_shader_input("gauge_colors", [color.linear() for color in conduit.upgrade_colors])
        self._statuses = [
            (slot, status, scene.body("entities", status.sprite))
            for slot, name in enumerate(self._battle.world.status_names)
            if (status := conduit.statuses.get(name))
        ]
        self._crowns = scene.body("entities", conduit.legend.crown)
        self._stuns = StunView(scene)
        self._lamps = scene.lamps()
        self._fired = Stamps(scene.stage)

        self._standing = roster.figures
        self._shown = _by_site(roster.figures)
        self._grown = dict.fromkeys(self._shown, 1.0)
        self._settled = self._undone = self._recoiling = False
        self._tabulated: bytes | None = None
        self._table = roster.tabulate([])
        self._scale: Floats = np.zeros(0)
        self._stunned: Bools = np.zeros(0, np.bool_)
        self._clocks: Floats = np.zeros(0)

        subscribe = session.match.bus.subscribe
        subscribe(events.UpgradePurchased, lambda event: self._fired.mark(event.conduit))
        subscribe(events.ConduitAttuned, lambda event: self._fired.mark(event.conduit))
        subscribe(events.ConduitsFired, lambda event: self._fired.mark(event.conduit))
        subscribe(events.HammerPounded, lambda event: self._fired.mark(event.conduit))
        subscribe(events.PurchaseUndone, self._on_undo)

    def _on_undo(self, _: events.PurchaseUndone) -> None:
        self._undone = True

    def draw(self, seconds: float) -> None:
        if self._undone:
            self._undone = False
            self._show_undo()
        if self._standing is not self._roster.figures:
            self._standing, self._settled = self._roster.figures, False
        if growing := not self._settled:
            self._grow(seconds)
            self._tabulated = None
        stacks = self._battle.world.towers.status_stacks
        if (statuses := stacks.tobytes()) != self._tabulated:
            self._tabulated, self._recoiling = statuses, True
            if self._note_stuns() or growing:
                self._draw_stonework()
            self._tabulate_cores(stacks)
        # One frame longer, to put them at rest.
        recoiled, self._recoiling = self._recoiling, self._fired.any_within(self._look.recoil_seconds)
        if recoiled or self._recoiling:
            self._draw_cores()
        self._hammers.draw(seconds)

    def _show_undo(self) -> None:
        """The event does not say what it changed, so the rosters are compared."""
        before, after = _by_site(self._standing), _by_site(self._roster.figures)
        taken = [one for site, one in before.items() if after.get(site) != one]
        returned = [one for site, one in after.items() if site not in before]
        for name, figures in (("undone", taken), ("built", returned)):
            table = self._roster.tabulate(figures)
            self._effects.play(self._repertoire[name], table.x, table.y)
        if before == after:
            self._effects.play(self._repertoire["undone"], *GATE, scale=2)

    def _grow(self, seconds: float) -> None:
        standing, step = _by_site(self._standing), seconds / self._look.growing_seconds
        self._shown |= standing
        for site in list(self._shown):
            self._grown[site] = min(self._grown.get(site, 0.0) + (step if site in standing else -step), 1.0)
            if site not in standing and self._grown[site] <= 0:
                del self._shown[site], self._grown[site]
        grown = np.array([self._grown[site] for site in self._shown])
        self._settled = len(grown) == len(standing) and bool((grown == 1).all())
        self._table = self._roster.tabulate(list(self._shown.values()))
        self._scale = grown * (2 - grown) * (1 + (self._look.legend.scale - 1) * self._table.legendary)

    def _note_stuns(self) -> bool:
        """Returns whether any has been stunned or has woken."""
        table, towers, before = self._table, self._battle.world.towers, self._stunned
        self._stunned = (table.id[:, None] == towers.id[towers.stunned]).any(axis=1)
        self._clocks = self._stuns.clocks(table.id, self._stunned)
        self._fired.forget(table.id[self._stunned])
        return not np.array_equal(before, self._stunned)

    def _held(self, rows: Rows) -> Rows:
        """With a row for each Conduit: a stunned one's goes dark and stands still."""
        rows[self._stunned, COLOR] *= self._stuns.look.glow
        return set_clocks(rows, self._stunned, self._clocks)

    def _draw_stonework(self) -> None:
        board, look, table, scale = self._battle.board, self._look, self._table, self._scale
        x, y, ground = table.x, table.y, table.y - look.core_height * scale
        junctions = [board.junctions[junction] for _, junction in self._shown]
        feet = np.array([nearest_on(board.lines[one.line].path, one.point) for one in junctions])
        self._shadows.show(sprites(look.shadow, x + 1, ground - 2, scale=scale))
        tethers = bolts(look.tether, (x, ground, *feet.reshape(-1, 2).T), table.id % 97 * 0.37, scale)
        self._tethers.show(tethers[~self._stunned])
        legends, legend = table.legendary > 0, look.legend
        self._halos.show(self._held(sprites(legend.halo, x, ground, scale=scale / legend.scale))[legends])
        self._crowns.show(
            self._held(sprites(legend.crown, x, y + legend.crown_height, scale=scale / legend.scale))[legends]
        )
        for index, (style, base) in enumerate(zip(self._styles, self._bases, strict=True)):
            base.show(self._held(sprites(style.model, x, y, scale=scale))[table.style == index])
        reach, strength = scale * (0.88 + 0.12 * table.mastery), 0.4 + 0.25 * table.mastery
        for index, aura, batch in self._auras:
            rows = sprites(aura, x, ground, scale=reach, alpha=strength, seed=table.id % 97)
            batch.show(self._held(rows)[(table.style == index) & (table.mastery > 0)])
        hammers = table.style == len(self._styles) - 1
        self._hammers.stand(
            table.id[hammers], self._held(sprites(self._hammer.head, x, y, scale=scale))[hammers]
        )
        tops = np.where(hammers, self._hammer.top, np.where(legends, legend.crown_height + _CROWN, look.top))
        top, own = y + tops, self._stunned
        self._stuns.mark(table.id[own], x[own], top[own], _GIRTH, self._session.layout.ceiling)

    def _tabulate_cores(self, stacks: Ints) -> None:
        """All but the recoil, sorted by style so that each batch takes a slice."""
        table, look = self._table, self._look
        glow = self._draw_statuses(stacks) * (1 + look.upgraded_glow * np.sqrt(table.levels.mean(axis=0)))
        glow[self._stunned] *= self._stuns.look.glow
        cores, lights, ids = [], [], []
        for index, style in enumerate(self._styles):
            own, state = table.style == index, tuple(table.levels)
            rows = sprites(
                style.core, table.x, table.y, scale=self._scale, alpha=glow, state=state, seed=table.id % 97
            )
            cores.append(set_clocks(rows, self._stunned, self._clocks)[own])
            ids.append(table.id[own])
            lights.append(lamps(style.core.lamp, table.x[own], table.y[own], (glow * self._scale)[own]))
        self._lamps.show(instances.joined(lights))
        self._core_rows, self._core_ids = instances.joined(cores), np.concatenate(ids)
        self._slices = list(starmap(slice, pairwise(accumulate(map(len, cores), initial=0))))
        shaded = zip(cores, self._styles, strict=True)
        self._gauges.show(instances.joined([rows for rows, style in shaded if not style.core.shader]))

    def _draw_cores(self) -> None:
        rows = self._core_rows
        recoil = self._fired.freshness(self._core_ids, self._look.recoil_seconds)
        rows[:, instances.STATE + 3] = 0 if self._stage.calm else recoil
        for batch, own in zip(self._cores, self._slices, strict=True):
            batch.show(rows[own])

    def _draw_statuses(self, stacks: Ints) -> Floats:
        """Returns how much they brighten each Conduit."""
        table, towers = self._table, self._battle.world.towers
        glow = np.ones(len(table.id))
        for slot, status, batch in self._statuses:
            own = (table.id[:, None] == towers.id[stacks[:, slot] > 0]).any(axis=1)
            glow[own] *= status.glow
            rows = sprites(status.sprite, table.x, table.y, scale=self._scale, seed=table.id % 97)
            batch.show(self._held(rows)[own])
        return glow


def _by_site(figures: list[Figure]) -> dict[_Site, Figure]:
    return {(one.id, one.junction): one for one in figures}
