"""Once the draft is taken: which pieces do the work, to help with the market."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import NamedTuple

from stormgate.modes.bastion import previews, stats
from stormgate.modes.bastion.grid import Cell
from stormgate.screens.bastion import glance
from stormgate.screens.bastion.panels.base import SettledPanel, Voice
from stormgate.screens.bastion.panels.places import places
from stormgate.screens.bastion.panels.trim import paint_plate
from stormgate.screens.hud.boxes import DEALER, Dealer, paint_dealers
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect


def dealers_of(voice: Voice, damage: Mapping[int, float]) -> list[Dealer]:
    """The pieces must all still be owned."""

    def picture(id_: int, painter: Painter, rect: Rect) -> None:
        voice.paint_piece(painter, rect.inset(2), pieces[id_], 8)

    pieces = voice.state.pieces
    return [
        Dealer(
            voice.title(pieces[id_]),
            dealt,
            voice.symbol("type", pieces[id_].type).color,
            partial(picture, id_),
        )
        for id_, dealt in damage.items()
    ]


class _Tally(NamedTuple):
    key: str
    # By piece, the most first.
    damage: dict[int, float]
    commands: int


class Tally(SettledPanel[_Tally]):
    """Before the first wave, it goes by the pieces' numbers."""

    def build(self) -> _Tally | None:
        run, state = self.run, self.state
        if not self.in_a_break or state.draft or state.boon_offer:
            return None
        if state.history:
            damage = {id_: state.history[-1].damage.get(id_, 0.0) for id_ in run.spots}
        else:
            damage = {
                id_: previews.rating(run, state.pieces[id_], stats.standing(run, id_)) for id_ in run.spots
            }
        ranked = dict(sorted(damage.items(), key=lambda each: -each[1]))
        return _Tally("last_wave" if state.history else "dps", ranked, len(self.session.match.log))

    def lights(self, control: str) -> Iterable[Cell]:
        return glance.cells_of(self.run, [id_ for id_ in self.state.pieces if control == f"tally {id_}"])

    def paint(self, painter: Painter, model: _Tally) -> None:
        at, tip = places(self.session), Tip(self.say(model.key), self.say(f"{model.key}_tip"))
        trim = at.head + at.padding + 2
        shown = dict(list(model.damage.items())[: int((at.draft.height - trim) // DEALER)])
        rect = at.draft._replace(height=min(trim + DEALER * max(len(shown), 2), at.draft.height))
        body = paint_plate(painter, "tally", rect, at, self.symbol("stat", "damage"), tip)[1].inset(4, 2)
        if not model.damage:
            words = Rect(body.x, body.centre[1] - 16, body.width, 0)
            painter.paragraph(
                self.say("empty_board"), words, painter.styles.small, painter.colors.secondary, "centre"
            )
        dealers = dealers_of(self, shown)
        for place, (id_, dealer) in enumerate(zip(shown, dealers, strict=True)):
            row = Rect(body.x, body.y + place * DEALER, body.width, DEALER - 3)
            about = Tip(
                dealer.name, self.say("figure", name=tip.title, value=painter.kit.whole(dealer.damage))
            )
            painter.control(f"tally {id_}", row, tip=about)
        paint_dealers(painter, body, dealers)
