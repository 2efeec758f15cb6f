"""What the player is pointing at, where the held card can go, and what it would do there."""

from collections.abc import Collection
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from stormgate.modes.expedition import roads
from stormgate.modes.expedition.fight.towers import tower_stats
from stormgate.modes.expedition.hexes import SIZE, Hex
from stormgate.modes.expedition.previews import Preview
from stormgate.render import instances
from stormgate.render.effects import Effects
from stormgate.render.instances import SEED, Rows
from stormgate.render.scene import RIBBON, Scene
from stormgate.render.specs import Glow
from stormgate.screens.expedition.field.land_look import MarksLook
from stormgate.screens.expedition.field.marks_recipes import RecipeMarks
from stormgate.screens.expedition.field.road_lines import branches
from stormgate.screens.expedition.field.terrain import TerrainView
from stormgate.screens.expedition.field.terrain_coats import TILE, TILE_QUADS
from stormgate.screens.expedition.session import Session

_MARK_SIZE = SIZE + 3
# As in shaders/overlay/dashes.frag.
_CHEVRONS, _ROUTE_HALF_WIDTH = 1, 5.0
_DASH_LENGTH = 2.5


class _Form(IntEnum):
    """As in shaders/hex/mark.frag."""

    LINE = 0
    CORNERS = 1
    DOTS = 2
    STRUCK = 3


class _Style(NamedTuple):
    half_width: float
    glow: float
    form: _Form
    inset: float
    pulses: bool = False


_LEGAL = _Style(0.45, 0.8, _Form.LINE, 3.6)
# Where the card fits almost anywhere, whole outlines would hide the land that is being chosen among.
_LEGAL_AMONG_MANY, _MANY = _Style(0.45, 0.3, _Form.CORNERS, 3.6), 20
_REVEALED = _Style(0.7, 0.5, _Form.DOTS, 4.0)
_CLEARED = _Style(0.6, 0.0, _Form.DOTS, 6.0)
_NEW_ROAD = _Style(0.6, 1.0, _Form.LINE, 2.0)
_WANTED = _Style(0.8, 0.6, _Form.CORNERS, 7.0)
_SPOTLIT = _Style(0.9, 1.6, _Form.LINE, 2.0, pulses=True)
_SELECTED = _Style(1.1, 0.9, _Form.LINE, 1.0)
_POINTED = _Style(0.8, 0.5, _Form.CORNERS, 1.0)
_KEYED = _Style(1.6, 1.0, _Form.CORNERS, 0.5)
_AIMED = _Style(1.3, 0.6, _Form.LINE, 1.0)
_REFUSED = _Style(1.1, 0.6, _Form.STRUCK, 1.0)


class MarkView:
    def __init__(
        self, scene: Scene, session: Session, look: MarksLook, effects: Effects, terrain: TerrainView
    ) -> None:
        self._session = session
        self._look = look
        self._terrain = terrain
        self._points = np.array(session.run.grid.points)
        self._recipes = RecipeMarks(scene, session, look, effects)
        self._under = scene.batch("junctions", "hex/mark.frag", TILE, TILE_QUADS)
        self._route = scene.batch("junctions", "overlay/dashes.frag", RIBBON)
        self._reaches = scene.batch("links", "overlay/circle.frag")
        # A refusal must show over whatever stands in the way.
        self._over = scene.batch("overlay", "hex/mark.frag", TILE, TILE_QUADS)
        self._drawn: object = None
        self._preview: Preview | None = None

    def draw(self, land_changed: bool) -> None:
        session = self._session
        preview, targets = session.preview, session.targets
        pointing = session.cursor, session.by_mouse, session.selected, session.spotlight, session.hinted
        shown = pointing, targets, len(session.match.log), session.kit.icons
        if shown == self._drawn and preview is self._preview and not land_changed:
            return
        self._drawn, self._preview = shown, preview
        self._recipes.draw(preview)
        self._draw_hexes(preview, targets)
        self._draw_route(preview)
        self._draw_reaches(preview)
        land, at = session.run.land, session.cursor
        after = preview.after.land.terrain if preview and preview.after else land.terrain
        self._terrain.haunt(at if at in after and at not in land.terrain else None, after)

    def _draw_hexes(self, preview: Preview | None, targets: frozenset[Hex]) -> None:
        session, look = self._session, self._look
        cursor, selected, hinted = (
            [] if at is None else [at] for at in (session.cursor, session.selected, session.hinted)
        )
        legal = _LEGAL_AMONG_MANY if len(targets) > _MANY else _LEGAL
        marks = [self._marks(targets.difference(cursor), look.legal, legal)]
        if preview:
            marks += [
                self._marks(preview.reveals, look.reveals, _REVEALED),
                self._marks(preview.road[1:-1], look.allowed, _NEW_ROAD),
                self._marks(preview.cleared, look.refused, _CLEARED),
                self._marks({place for _, place, _ in preview.nearly}, look.formed, _WANTED),
            ]
        marks += [
            self._marks({*session.spotlight, *hinted}, look.spotlight, _SPOTLIT),
            self._marks(selected, look.selected, _SELECTED),
        ]
        fits = preview.verdict.allowed if preview else session.cursor in targets
        refused = not fits and (preview is not None or session.picking)
        if fits:
            marks.append(self._marks(cursor, look.allowed, _AIMED))
        elif not refused:
            marks.append(self._marks(cursor, look.cursor, _POINTED if session.by_mouse else _KEYED))
        self._under.show(instances.joined(marks))
        self._over.show(self._marks(cursor if refused else (), look.refused, _REFUSED))

    def _draw_route(self, preview: Preview | None) -> None:
        """The way that the held path would give the monsters, or the one from the hex that is selected."""
        run, selected = self._session.run, self._session.selected
        if preview:
            routes = [route for route in preview.routes if preview.road[-1] in route]
        else:
            routes = [roads.route_from(run.land, selected)] if selected in run.land.road else []
        rows = instances.joined(
            [branch.ribbon(_ROUTE_HALF_WIDTH, self._look.route) for branch in branches(run.grid, routes)]
        )
        rows[:, SEED] = _CHEVRONS
        self._route.show(rows)

    def _draw_reaches(self, preview: Preview | None) -> None:
        """What a tower reaches now is dashed where the held card would change it."""
        session, look, circles = self._session, self._look, []
        if preview and preview.tower_after and (at := session.cursor) is not None:
            before, after = preview.tower_before, preview.tower_after
            if before and before.range != after.range:
                circles.append(self._circle(at, before.range, look.cursor, dashed=True))
            circles.append(self._circle(at, after.range, look.reach))
        else:
            for place in {session.cursor, session.selected}:
                if place is not None and (tower := session.run.land.towers.get(place)):
                    reach, chosen = (
                        tower_stats(session.run, place, tower.kind, tower.level).range,
                        place == session.selected,
                    )
                    circles.append(
                        self._circle(place, reach, look.selected if chosen else look.reach, not chosen)
                    )
        self._reaches.show(instances.joined(circles))

    def _circle(self, place: Hex, radius: float, glow: Glow, dashed: bool = False) -> Rows:
        state = not dashed, round(radius / _DASH_LENGTH) * dashed
        return instances.row((*self._points[place], radius + 1.5), glow.light, state=state)

    def _marks(self, places: Collection[Hex], glow: Glow, style: _Style) -> Rows:
        if not places:
            return instances.NOTHING
        placement = *self._points[[*places]].T, _MARK_SIZE
        return instances.rows(placement, glow.light, state=style[:4], seed=style.pulses)
