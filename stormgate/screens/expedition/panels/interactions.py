"""Every place and building that can be visited."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from stormgate.modes.expedition import forge, sites
from stormgate.modes.expedition.commands import Visit
from stormgate.modes.expedition.hexes import Hex
from stormgate.screens.expedition import describe
from stormgate.screens.expedition.layout import GAP
from stormgate.screens.expedition.panels.base import SettledPanel, Voice
from stormgate.screens.expedition.panels.wave import OmenRow
from stormgate.screens.expedition.session import Session
from stormgate.ui.chips import Chip, paint_chips
from stormgate.ui.fitting import SQUEEZE, one_line
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.plates import paint_plate_head, plate
from stormgate.ui.rect import Rect
from stormgate.ui.scrolling import GUTTER, scrolled
from stormgate.ui.symbols import Symbol

_HEAD, _ROW, _TILE, _PADDING = 24, 24, 27, 4
# More would hide too much of the map, so the rest scroll.
_MOST_ROWS = 9


class Place(NamedTuple):
    at: Hex
    symbol: Symbol
    tip: Tip
    # Rounds until it can be visited again.
    wait: int
    is_new: bool


def site_title(voice: Voice, at: Hex) -> tuple[Symbol, str]:
    site = voice.run.land.sites[at]
    if site.element is None:
        return voice.symbol(site.kind), voice.name("site", site.kind)
    return voice.symbol(site.element), voice.say(
        "mine" if site.mined else "source", element=voice.name("element", site.element)
    )


def site_about(voice: Voice, at: Hex) -> str:
    site = voice.run.land.sites[at]
    return describe.site(voice.text, voice.spec, site.kind, voice.state.round, site.element).body


class InteractionList(SettledPanel[tuple[tuple[Place, ...], bool, bool]]):
    """Its model is the places, whether they are folded away, and whether omens stand above them."""

    def __init__(self, session: Session, omens: OmenRow) -> None:
        super().__init__(session)
        self._omens = omens
        self._folded = False

    def build(self) -> tuple[tuple[Place, ...], bool, bool] | None:
        land, distance = self.run.land, self.run.grid.distance
        order = sorted(sites.visitable(self.run), key=lambda at: (at in land.sites, distance(at, land.base)))
        if not order or self.session.match.outcome:
            return None
        return tuple(map(self._place, order)), self._folded, self._omens.model() is not None

    def _place(self, at: Hex) -> Place:
        land, session = self.run.land, self.session
        refusal = (
            session.reason(session.match.check(Visit(at)))
            if self.run.playing and not self.state.choices
            else ""
        )
        if building := land.buildings.get(at):
            wait = (
                forge.rounds_needed(self.run, at, building.project) - building.progress
                if building.project
                else 0
            )
            tip = Tip(
                self.name("card", building.kind),
                describe.building(self.text, self.spec, building.kind).body,
                refusal,
            )
            return Place(at, self.card_symbol(building.kind), tip, wait, False)
        look, title = site_title(self, at)
        return Place(
            at,
            look,
            Tip(title, site_about(self, at), refusal),
            0,
            land.sites[at].found_in >= self.state.round,
        )

    def lights(self, control: str) -> Iterable[Hex]:
        return (at for at in sites.visitable(self.run) if control in ("places", f"visit {at}"))

    def paint(self, painter: Painter, model: tuple[tuple[Place, ...], bool, bool]) -> None:
        (places, folded, below_omens), layout = model, self.session.layout
        rect = layout.interactions.split_top((self._omens.place().height + GAP) * below_omens)[1]
        title = self.say("places")
        if folded:
            chip = Chip("places", self.symbol("place"), str(len(places)), Tip(title, self.say("places_tip")))
            paint_chips(
                painter, rect._replace(height=layout.recipes.height), [chip], self._fold, from_right=True
            )
        elif layout.compact:
            self._paint_tiles(painter, rect, places)
        else:
            rows = min(len(places), _MOST_ROWS + 0.5, (rect.height - _HEAD - _PADDING) / _ROW)
            rect = rect._replace(height=round(_HEAD + rows * _ROW + _PADDING))
            plate(painter, "places", rect)
            head, view = rect.split_top(_HEAD)
            tip = Tip(title, f"{self.say('places_tip')} {self.say('fold_tip')}")
            paint_plate_head(painter, "places", head, self.symbol("place"), tip, self._fold)
            right = GUTTER if rows < len(places) else _PADDING
            view = Rect(view.x + _PADDING, view.y, view.width - _PADDING - right, view.height - _PADDING)
            with scrolled(painter, "places", view, (view.width, _ROW * len(places))) as content:
                for number, place in enumerate(places):
                    self._paint_row(
                        painter, content._replace(y=content.y + number * _ROW, height=_ROW), place
                    )

    def _paint_tiles(self, painter: Painter, rect: Rect, places: tuple[Place, ...]) -> None:
        across = min(int(rect.width - _PADDING - GUTTER) // _TILE, len(places))
        tall = _TILE * -(-len(places) // across)
        right = GUTTER if tall > rect.height - 2 * _PADDING else _PADDING
        rect = rect.split_right(_PADDING + across * _TILE + right)[1]._replace(
            height=min(tall + 2 * _PADDING, rect.height)
        )
        plate(painter, "places", rect)
        view = Rect(rect.x + _PADDING, rect.y + _PADDING, across * _TILE, rect.height - 2 * _PADDING)
        with scrolled(painter, "places", view, (view.width, tall)) as content:
            for number, place in enumerate(places):
                down, along = divmod(number, across)
                self._paint_target(
                    painter, Rect(content.x + along * _TILE, content.y + down * _TILE, _TILE, _TILE), place
                )

    def _paint_target(self, painter: Painter, rect: Rect, place: Place) -> None:
        colors, look = painter.colors, place.symbol
        action = partial(self._visit, place.at)
        if hover := painter.control(f"visit {place.at}", rect, action, place.tip, label=place.tip.title):
            painter.box(rect, colors.raised, alpha=hover, corner=5)
        color = look.color.towards(colors.outline, 0.6 * bool(place.tip.warning))
        painter.icon(look.icon, (rect.x + rect.height / 2, rect.centre[1]), 16, color)

    def _paint_row(self, painter: Painter, row: Rect, place: Place) -> None:
        colors, styles, middle, right = painter.colors, painter.styles, row.centre[1], row.right - 4
        self._paint_target(painter, row, place)
        if place.wait > 0:
            right -= painter.text(str(place.wait), (right, middle), styles.caption, colors.secondary, "right")
            painter.icon("hourglass", (right - 8, middle), 12, colors.secondary)
            right -= 18
        elif place.is_new:
            painter.box(Rect(right - 6, middle - 3, 6, 6), colors.charge, corner=3)
            right -= 10
        left, ink = row.x + _ROW + 2, colors.muted if place.tip.warning else colors.text
        name = one_line(painter.kit, place.tip.title, styles.small, (right - left) * SQUEEZE)
        painter.text(name, (left, middle), styles.small, ink, room=right - left)

    def _visit(self, at: Hex) -> None:
        self.session.look_at(at)
        if not self.session.watching:
            self.session.visit(at, f"visit {at}")

    def _fold(self) -> None:
        self._folded = not self._folded
        self.forget()
