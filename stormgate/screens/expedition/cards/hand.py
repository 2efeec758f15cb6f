"""The hand: a fan of cards, of which one can be lifted to be read, or taken to be played."""

import math
from functools import partial
from typing import NamedTuple

from stormgate.content.spec import Point
from stormgate.modes.expedition import deck, previews
from stormgate.modes.expedition.state import GOLD, Phase
from stormgate.screens.expedition.cards.faces import Faces
from stormgate.screens.expedition.cards.fan import Fan, Seat, painting_order
from stormgate.screens.expedition.cards.lettering import SMALL, TALLNESS, Face
from stormgate.screens.expedition.cards.notes import Note, card_notes, paint_notes
from stormgate.screens.expedition.cards.table import Table
from stormgate.screens.expedition.session import Session, card_control
from stormgate.ui.drawings import Pose
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol
from stormgate.ui.widgets import Reaction

_BEAD_SPACING, _CLEAR_OF_THE_HEX = 17, 34


class Dealt(NamedTuple):
    card: int
    face: Face
    refusal: str
    label: str
    reaction: Reaction


class Shown(NamedTuple):
    cards: tuple[Dealt, ...]
    focus: str | None
    taken: int | None
    # Where the taken card is pointed, and whether a held button carries it.
    aim: Point | None
    dragged: bool
    asleep: bool
    room: Rect
    revision: int


class Hand(Panel[Shown]):
    def __init__(self, session: Session, faces: Faces, table: Table) -> None:
        self._session, self._faces, self._table = session, faces, table
        self._dealt: tuple[object, tuple[Dealt, ...]] = None, ()
        self._refusals: tuple[object, dict[object, str]] = None, {}

    def model(self) -> Shown | None:
        session, state, revision = self._session, self._session.state, self._faces.revision
        if self._dealt[0] != (
            basis := (self._basis(), revision, session.reacted_at, *state.resources.values())
        ):
            self._table.keep_only(state.deck.hand)
            self._dealt = basis, tuple(map(self._deal, state.deck.hand))
        if not self._dealt[1] or session.match.outcome:
            return None
        focus, taken = session.services.interface.focus.name, session.held_card
        return Shown(
            self._dealt[1],
            focus if focus and focus.startswith("card ") else None,
            taken,
            None if taken is None else session.mouse,
            session.dragging,
            bool(state.choices) or state.phase is Phase.CLEARED,
            session.layout.hand,
            revision,
        )

    def _basis(self) -> tuple[object, ...]:
        session, state = self._session, self._session.state
        return (
            len(session.match.log),
            state.phase,
            len(state.choices),
            session.text.language,
            *state.deck.hand,
        )

    def _deal(self, card: int) -> Dealt:
        session, state = self._session, self._session.state
        own = state.deck.cards[card]
        purse = {**state.resources, GOLD: state.resources[GOLD] + deck.refund(session.run, card)}
        cost = self._faces.costs(dict(session.run.spec.deck.cards[own.kind].cost.items()), purse)
        # Finding a hex for it can take a while, and in a fight the purse changes often.
        if self._refusals[0] != (basis := self._basis()):
            self._refusals = basis, {}
        known, key = (
            self._refusals[1],
            (own.kind, any(each.lacking for each in cost) and tuple(purse.values())),
        )
        if key not in known:
            known[key] = session.reason(previews.playable(session.run, card))
        face = self._faces.of_card(own)._replace(
            cost=cost, dimmed=bool(known[key]), held=card in state.deck.held
        )
        label = ". ".join(filter(None, (self._faces.spoken(face), known[key])))
        return Dealt(card, face, known[key], label, session.reaction(card_control(card)))

    def paint(self, painter: Painter, model: Shown) -> None:
        cards, fan = model.cards, Fan(model.room, len(model.cards))
        names = [card_control(each.card) for each in cards]
        taken = next((place for place, each in enumerate(cards) if each.card == model.taken), None)
        pointed = model.focus or painter.hovered
        lifted = names.index(pointed) if pointed in names and not model.dragged else None
        # A card that has just been taken gets out of the way, though the mouse is still on it.
        lifted = None if lifted == taken else lifted
        tucked = lifted is None and (model.asleep or taken is not None)
        raised = {
            place for place, each in enumerate(cards) if place == taken or (each.face.held and not tucked)
        }
        seats = fan.seats(lifted, raised, tucked)
        for place, seat in enumerate(seats):
            take = partial(self._session.take_card, cards[place].card)
            painter.control(
                names[place], seat.rect, take, label=cards[place].label, chosen=place == taken or None
            )
        order = painting_order(len(cards), lifted)
        if taken is not None and lifted is None:
            order = [*(place for place in order if place != taken), taken]
            seats[taken] = self._aimed(painter, model, seats[taken], fan)
        for place in order:
            covered = taken is not None and abs(place - taken) == 1 and fan.crowded
            seen = None if covered else seats[place].rect
            self._paint_card(painter, cards[place], seats[place].pose, seen, fan, place in (lifted, taken))
        if lifted is not None:
            self._paint_notes(painter, cards[lifted], seats[lifted].rect, model.room)

    def _aimed(self, painter: Painter, model: Shown, seat: Seat, fan: Fan) -> Seat:
        """Near the hand a dragged card follows the mouse. Over the map, a string of beads does."""
        if model.aim is None:
            return seat
        (x, y), top = model.aim, seat.rect.y
        if y < top - 10:
            _paint_beads(painter, (seat.pose.x, top), model.aim)
        elif model.dragged:
            pose = Pose(
                x, y + fan.width * TALLNESS * 0.25, angle=min(max((x - seat.pose.x) / 900, -0.2), 0.2)
            )
            return seat._replace(pose=pose)
        return seat

    def _paint_card(
        self, painter: Painter, dealt: Dealt, target: Pose, seen: Rect | None, fan: Fan, lit: bool
    ) -> None:
        faces, colors, now, size = self._faces, painter.colors, painter.now, fan.width / SMALL
        glide = self._table.seat(dealt.card, target._replace(scale=target.scale * size))
        pose, resting = glide.pose(now), now >= glide.ends
        pose = pose._replace(scale=pose.scale / size)
        if not resting:
            painter.keep_painting(glide.ends - now)
        if glide.flips and glide.share(now) < 0.5:
            if now >= glide.starts:
                faces.paint_back(painter, pose, fan.width)
            return
        refused = 0.0 if dealt.reaction.accepted else painter.since(dealt.reaction.moment)
        if refused and not painter.kit.calm:
            jolt = refused * math.sin(refused * 22)
            pose = pose._replace(x=pose.x + 7 * jolt, angle=pose.angle + 0.03 * jolt)
        if refused:
            faces.paint_glow(painter, pose._replace(opacity=refused), fan.width, colors.danger)
        elif dealt.face.held or (lit and not dealt.refusal):
            faces.paint_glow(painter, pose, fan.width, colors.energy if dealt.face.held else colors.charge)
        face = dealt.face._replace(crowded=fan.crowded and not lit)
        faces.paint(painter, face, pose, fan.width, seen if resting else None)

    def _paint_notes(self, painter: Painter, dealt: Dealt, card: Rect, room: Rect) -> None:
        session, colors, spec = self._session, painter.colors, self._session.run.spec
        notes = [Note(Symbol("warning", colors.warning), dealt.refusal, warns=True)] * bool(dealt.refusal)
        notes += card_notes(session, colors, dealt.face)
        badge = session.prompts.badge("hold")
        if not session.watching and (session.by_mouse or badge):
            verb = ("release" if dealt.face.held else "hold") + ("" if session.by_mouse else "_key")
            words = session.text(f"expedition.hand.{verb}", fee=spec.deck.hold_fee, key=badge and badge.label)
            notes.append(Note(Symbol("held", colors.energy), words))
        paint_notes(painter, notes, card, room.y - 18)


def _paint_beads(painter: Painter, start: Point, end: Point) -> None:
    """Up from the card, and over to a little short of the hex."""
    bend = start[0], min(start[1], end[1] + (start[1] - end[1]) * 0.1)
    count = int((math.dist(start, bend) + math.dist(bend, end) + math.dist(start, end)) / 2 / _BEAD_SPACING)
    for number in range(1, count):
        # The curve moves fastest at its start, so the shares are bunched there.
        share = (number / count) ** 1.15
        x, y = (
            (1 - share) ** 2 * here + 2 * share * (1 - share) * over + share**2 * there
            for here, over, there in zip(start, bend, end, strict=True)
        )
        if math.dist((x, y), end) > _CLEAR_OF_THE_HEX:
            size = 4 + 4 * share
            bead = Rect(x - size / 2, y - size / 2, size, size)
            painter.box(
                bead, painter.colors.text, painter.colors.charge, corner=size / 2, thickness=1.5, glow=5
            )
