"""Tells the card that is taken up, and the hex under the cursor: what is there, and what a press would do."""

import math

from stormgate.modes.expedition import previews, roads
from stormgate.modes.expedition.fight.towers import tower_stats
from stormgate.modes.expedition.hexes import Hex
from stormgate.screens.expedition import describe, orders
from stormgate.screens.expedition.guidance.aim_words import AimWords
from stormgate.screens.expedition.session import Session
from stormgate.screens.narration.agenda import Agenda, Rank, sentences
from stormgate.screens.narration.commentary import Voice

_HOURS = 12


class HexCommentary(Voice):
    def __init__(self, session: Session, agenda: Agenda) -> None:
        super().__init__(session, agenda)
        self._session = session
        self._aim = AimWords(session)
        self._card: int | None = None
        self._selected: Hex | None = None
        self._told: object = None

    def repeat(self) -> None:
        self._told = self._card = None

    def update(self) -> None:
        session = self._session
        self._tell_card()
        was_selected, self._selected = self._selected, session.selected
        if session.selected is not None and session.selected != was_selected:
            self._agenda.post("selected", self._details(session.selected), Rank.ANSWER)
        place = None if session.by_mouse else session.cursor
        if place is None:
            self._told = None
        elif (subject := (place, session.held_card)) != self._told:
            self._told = subject
            words = sentences(self.contents(place), *self._prospects(place), self.bearing(place))
            self._agenda.post("cursor", words, Rank.ANSWER)

    def bearing(self, place: Hex) -> str:
        """As on a clock's face about the Gate."""
        grid, base = self._session.run.grid, self._session.run.land.base
        if place == base:
            return ""
        across, up = (here - there for here, there in zip(grid.points[place], grid.points[base], strict=True))
        hour = round(math.atan2(across, up) / math.tau * _HOURS) % _HOURS or _HOURS
        return self._say("place", hour=hour, count=grid.distance(place, base))

    def _tell_card(self) -> None:
        session = self._session
        before, card = self._card, session.held_card
        self._card = card
        if card is not None and card != before:
            run, deck = session.run, session.state.deck
            kind = deck.cards[card].kind
            about = describe.card(self._text, run.spec, kind)
            place = self._say("card", card=about.name, place=deck.hand.index(card) + 1, count=len(deck.hand))
            cost = describe.amounts(self._text, dict(run.spec.deck.cards[kind].cost.items()))
            # At a hex the refusal comes with the preview.
            barred = "" if session.cursor is not None else session.reason(previews.playable(run, card))
            held = self._say("is_held") if card in deck.held else ""
            self._agenda.post("card", sentences(place, cost, held, about.gist, barred), Rank.ANSWER)
        elif card is None and before in session.state.deck.hand:
            self._agenda.post("card", self._say("put_back"), Rank.ANSWER)

    def contents(self, place: Hex) -> str:
        run, text = self._session.run, self._text
        land = run.land
        if land.fog[place]:
            return self._say("fog")
        if place == land.base:
            return self._say("gate")
        if place in land.road:
            return self._say("open_end" if place in roads.open_ends(land) else "path")
        things = []
        if tower := land.towers.get(place):
            things.append(
                self._say("tower", tower=describe.name(text, "card", tower.kind), level=tower.level)
            )
        if building := land.buildings.get(place):
            things.append(describe.name(text, "card", building.kind))
        if site := land.sites.get(place):
            things.append(describe.name(text, "site", site.kind))
            things += [describe.name(text, "element", site.element)] if site.element else []
        terrain = land.terrain.get(place)
        things.append(describe.name(text, "card", terrain) if terrain else self._say("bare"))
        things += [
            describe.name(text, "recipe", claim.recipe) for claim in land.claims if place in claim.hexes
        ]
        if any(other in land.road for other in run.grid.neighbours[place]):
            things.append(self._say("by_the_path"))
        return text.listed(things)

    def _prospects(self, place: Hex) -> list[str]:
        session = self._session
        if session.choice and (number := orders.option_at(session, place)) is not None:
            return [
                describe.option(
                    self._text, session.run.spec, session.choice, session.choice.options[number]
                ).body
            ]
        if session.held_card is None or session.preview is None:
            return []
        words = self._aim.of_card(session.held_card, place, session.preview)
        title = [words.title] * (place in session.run.land.towers and words.allowed)
        becomes = f" {self._text('speech.becomes')} "
        return [line.replace(" → ", becomes) for line in (*title, *(note.words for note in words.notes))]

    def _details(self, place: Hex) -> str:
        run = self._session.run
        if tower := run.land.towers.get(place):
            stats = tower_stats(run, place, tower.kind, tower.level)
            return describe.tower(self._text, run.spec, tower.kind, stats).body
        building = run.land.buildings.get(place)
        return (
            describe.building(self._text, run.spec, building.kind).body if building else self.contents(place)
        )
