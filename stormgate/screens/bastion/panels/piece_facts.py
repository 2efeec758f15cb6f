"""What the card says of the piece or the offer that is held or pointed at."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from stormgate.modes.bastion import building, previews, stats, wares
from stormgate.modes.bastion.network import Edges
from stormgate.modes.bastion.previews import Preview
from stormgate.modes.bastion.state import Offer, Piece, Spot
from stormgate.modes.bastion.stats import Stats
from stormgate.screens.bastion import describe
from stormgate.screens.bastion.panels import outlook
from stormgate.screens.bastion.panels.base import Voice
from stormgate.screens.bastion.panels.offers import partners_of, stall_named
from stormgate.screens.bastion.symbols import offer_symbol
from stormgate.ui.symbols import Symbol

# Every piece has these. Any other shows only if it is not nought.
_ALWAYS = ("damage", "rate", "toughness")


class Entry(NamedTuple):
    look: Symbol
    name: str
    value: str = ""
    # What it was, if it would change, and whether that is a gain.
    was: str = ""
    better: bool = True
    # It is left out where there is no room.
    note: str = ""


class Facts(NamedTuple):
    title: str
    look: Symbol
    subtitle: str
    # One or the other is pictured.
    piece: Piece | None
    offer: Offer | None = None
    warning: str = ""
    # Its damage a second, and the figures that matter as much.
    headlines: tuple[Entry, ...] = ()
    # Its synergies and traits.
    gifts: tuple[Entry, ...] = ()
    stats: tuple[Entry, ...] = ()
    prose: str = ""


class PieceFacts(Voice):
    def facts(self) -> Facts | None:
        session, run, hand = self.session, self.run, self.session.hand
        if preview := session.preview:
            return self._previewed(preview)
        if hand:
            piece = replace(hand.piece, spot=Spot(0, 0, hand.turns))
            return self._of(piece, stats.of(run, piece), self._partners(piece.type))
        if (id_ := session.pointed) is not None:
            return self._owned(id_)
        stall = session.mutation or stall_named(session.pointed_control)
        offer = stall.offer(self.state) if stall else None
        return self._offered(offer) if offer else None

    def _owned(self, id_: int) -> Facts:
        run, piece, whole = self.run, replace(self.state.pieces[id_]), self.session.kit.whole
        gifts = self._synergies(run.network.edges.get(id_, ())) if piece.spot else self._partners(piece.type)
        facts, towers = self._of(piece, stats.standing(run, id_), gifts), run.world.towers
        if not self.session.fighting or (row := towers.row(id_)) is None:
            worth = Entry(self.symbol("run", "sell"), self.say("sells_for"), whole(building.resale(run, id_)))
            return facts._replace(
                headlines=facts.headlines + self._last_wave(id_), stats=(*facts.stats, worth)
            )
        hp = self.text("hud.of", value=whole(max(towers.hp[row], 0)), most=whole(towers.max_hp[row]))
        status = "dark" if towers.hp[row] <= 0 else "petrified" if towers.stunned[row] else ""
        figures = (
            Entry(self.symbol("run", "health"), self.say("piece_health"), hp),
            Entry(self.symbol("run", "wave"), self.say("dealt"), whole(self.state.fight.damage.get(id_, 0))),
        )
        return facts._replace(
            headlines=facts.headlines + figures, warning=status and self.name("status", status)
        )

    def _last_wave(self, id_: int) -> tuple[Entry, ...]:
        """One that has never dealt anything may be new, so it has none."""
        history = self.state.history
        if not any(id_ in record.damage for record in history):
            return ()
        dealt = self.session.kit.whole(history[-1].damage.get(id_, 0))
        return (Entry(self.symbol("run", "wave"), self.say("last_wave"), dealt),)

    def _offered(self, offer: Offer) -> Facts:
        if offer.ware == "piece" and offer.shape and offer.type:
            piece = Piece(offer.shape, offer.type)
            return self._of(piece, stats.of(self.run, piece), self._partners(piece.type))
        words, look = (
            describe.offer(self.text, self.spec, offer),
            offer_symbol(self.session.services.library, offer),
        )
        subtitle = self.say("pick_a_piece") if self.session.mutation else words.sort
        return Facts(
            words.name, look, subtitle, None, offer, gifts=self._partners(offer.type), prose=words.body
        )

    def _previewed(self, preview: Preview) -> Facts:
        session, piece, was = self.session, replace(preview.piece), outlook.before(self.session, preview)
        gifts = self._synergies(preview.network.edges.get(preview.id, ()))
        if not preview.verdict.allowed:
            return self._of(piece, preview.stats, gifts)._replace(warning=session.reason(preview.verdict))
        facts = self._of(piece, preview.stats, gifts, was)
        figures = [
            self._change(
                self.symbol("run", "gate"), self.say("whole_board"), "damage", was.board, preview.after
            )
        ]
        stall = session.mutation
        if stall and stall.where == "market" and (offer := stall.offer(self.state)):
            price = wares.price(self.run, offer, preview.id)
            figures.append(Entry(self.symbol("run", "gold"), self.say("costs"), session.kit.whole(price)))
            facts = facts._replace(warning=session.reason(session.match.check(stall.command(preview.id))))
        if stall and was.piece.spot and not piece.spot:
            facts = facts._replace(warning=facts.warning or self.say("goes_to_tray"))
        past = () if session.fighting else self._last_wave(preview.id)
        return facts._replace(headlines=(*facts.headlines, *figures, *past))

    def _of(
        self, piece: Piece, now: Stats, gifts: tuple[Entry, ...], was: outlook.Before | None = None
    ) -> Facts:
        run, text, old = self.run, self.text, was.stats if was else now
        dealt = (
            previews.rating(run, was.piece if was else piece, old),
            previews.rating(run, piece, now),
        )
        traits = tuple(
            Entry(self.symbol("trait", name), words.name, note=words.gist)
            for name in piece.traits
            for words in [describe.trait(text, self.spec, name)]
        )
        shape = describe.shape(text, self.spec, piece.shape)
        aim = (
            self.say("fires", way=describe.aim(text, self.spec, piece.shape, piece.spot.turns))
            if piece.spot
            else ""
        )
        return Facts(
            describe.piece_title(text, piece),
            self.symbol("type", piece.type),
            shape.gist,
            piece,
            headlines=(self._change(self.symbol("stat", "damage"), self.say("dps"), "damage", *dealt),),
            gifts=gifts + traits,
            stats=tuple(self._stats(old, now)),
            prose=aim or shape.body,
        )

    def _stats(self, old: Stats, now: Stats) -> Iterator[Entry]:
        for stat, was, value in zip(Stats._fields, old, now, strict=True):
            if was or value or stat in _ALWAYS:
                yield self._change(self.symbol("stat", stat), self.name("stat", stat), stat, was, value)

    def _change(self, look: Symbol, name: str, stat: str, was: float, value: float) -> Entry:
        old, new = (
            self.session.kit.whole(each) if stat == "damage" and each >= 100 else describe.figure(stat, each)
            for each in (was, value)
        )
        return Entry(look, name, new, old if old != new else "", value > was)

    def _synergies(self, edges: Edges) -> tuple[Entry, ...]:
        strength = 1 + self.run.favour("synergy")
        return tuple(
            Entry(
                self.symbol("synergy", name), self.say("times", name=words.name, count=count), note=words.gist
            )
            for name, count in edges
            for words in [describe.synergy(self.text, self.spec, name, count, strength)]
        )

    def _partners(self, type_: str | None) -> tuple[Entry, ...]:
        strength = 1 + self.run.favour("synergy")
        return tuple(
            Entry(
                self.symbol("synergy", name),
                self.say("beside", synergy=words.name, type=self.name("type", other)),
                note=words.gist,
            )
            for other, name in partners_of(self.run, type_)
            for words in [describe.synergy(self.text, self.spec, name, 1, strength)]
        )
