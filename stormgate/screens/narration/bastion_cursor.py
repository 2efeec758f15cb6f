"""Tells the piece that is taken up, and the cell under the cursor: what is there, and what a drop does."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from stormgate.modes.bastion import previews, stats
from stormgate.modes.bastion.grid import Cell
from stormgate.modes.bastion.previews import Preview
from stormgate.screens.bastion import describe, glance
from stormgate.screens.bastion.hand import Hand, Stall
from stormgate.screens.bastion.session import Session
from stormgate.screens.narration.agenda import Agenda, Rank, sentences
from stormgate.screens.narration.commentary import Voice


class CellCommentary(Voice):
    """Columns count from 1 at the left, and rows from 1 at the bottom. In a wave it says only the vital."""

    def __init__(self, session: Session, agenda: Agenda) -> None:
        super().__init__(session, agenda)
        self._session, self._run = session, session.run
        self._hand: Hand | None = None
        self._mutation: Stall | None = None
        self._commands = len(session.match.log)
        self._told: object = None
        # One that the cursor only moves on is not described again.
        self._piece: int | None = None

    def repeat(self) -> None:
        self._told = self._hand = self._mutation = self._piece = None

    def update(self) -> None:
        session = self._session
        commanded, self._commands = len(session.match.log) != self._commands, len(session.match.log)
        self._tell_hand(commanded)
        cell = None if session.by_mouse else session.cursor
        subject = cell and (session.spot or cell, session.hand and session.hand.id, session.mutation)
        # The result of a drop or a change has been told already.
        if subject != self._told and cell and not (commanded and self._told and not session.hand):
            self._agenda.post("cursor", self._at(cell), Rank.ANSWER)
        self._told = subject

    def columns(self, columns: Iterable[int]) -> str:
        """As "columns 3 to 5 and 8"."""
        numbers = sorted({column + 1 for column in columns})
        runs = (
            [number for _, number in run]
            for _, run in groupby(enumerate(numbers), lambda one: one[1] - one[0])
        )
        spans = (self._say("span", first=run[0], last=run[-1]) if run[1:] else str(run[0]) for run in runs)
        return self._say("columns", count=len(numbers), columns=self._text.series(spans))

    def place(self, cells: Iterable[Cell]) -> str:
        """Its columns, and its lowest row."""
        columns, rows = zip(*cells, strict=True)
        return self._say("place", columns=self.columns(columns), row=min(rows) + 1)

    def title(self, piece: int) -> str:
        return describe.piece_title(self._text, self._run.state.pieces[piece])

    def synergies(self, edges: Iterable[tuple[str, int]]) -> str:
        return self._text.listed(
            self._say("edges", synergy=describe.name(self._text, "synergy", id_), count=count)
            for id_, count in edges
        )

    def _tell_hand(self, commanded: bool) -> None:
        session, before = self._session, (self._hand, self._mutation)
        hand, mutation = self._hand, self._mutation = session.hand, session.mutation
        words = ""
        if hand and not (before[0] and (before[0].id, before[0].stall) == (hand.id, hand.stall)):
            title = describe.piece_title(self._text, hand.piece)
            words = (
                self._say("lifted")
                if session.fighting
                else sentences(self._say("in_hand", piece=title), self._aim(hand.piece.shape, hand.turns))
            )
        elif hand and before[0] and hand.turns != before[0].turns:
            words = self._aim(hand.piece.shape, hand.turns)
        elif mutation and mutation != before[1] and (offer := mutation.offer(session.state)):
            words = self._say("pick", offer=describe.offer(self._text, self._run.spec, offer).name)
        elif any(before) and not (hand or mutation or commanded):
            words = self._say("put_back")
        self._agenda.post("hand", words, Rank.ANSWER)

    def _aim(self, shape: str, turns: int) -> str:
        return self._say("aims", way=describe.aim(self._text, self._run.spec, shape, turns))

    def _at(self, cell: Cell) -> str:
        session = self._session
        if session.hand and (preview := session.preview):
            return sentences(self.place(preview.cells), *self._if_dropped(preview))
        piece, known = session.pointed, self._piece
        self._piece = piece
        said = [self.place([cell]), "" if piece is None else self.title(piece)]
        if piece is not None and session.mutation and (preview := session.preview):
            said += self._if_changed(preview)
        elif piece is not None and piece != known:
            said += self._details(piece)
        marked = self._say("marked") if cell in glance.struck(self._run) else ""
        return sentences(marked, *said, self._above([cell[0]]))

    def _details(self, id_: int) -> list[str]:
        run, piece = self._run, self._run.state.pieces[id_]
        if self._session.fighting:
            states = {"dark": glance.dark(run), "petrified": glance.petrified(run)}
            return [
                describe.name(self._text, "status", name) for name, pieces in states.items() if id_ in pieces
            ]
        damage = previews.rating(run, piece, stats.standing(run, id_))
        return [
            self._text("bastion.say.level", level=piece.level) if piece.level > 1 else "",
            self._text.listed(describe.name(self._text, "trait", each) for each in piece.traits),
            self._aim(piece.shape, piece.spot.turns if piece.spot else 0),
            self.synergies(run.network.edges.get(id_, ())),
            self._say("deals", damage=self._session.kit.whole(damage)),
        ]

    def _if_dropped(self, preview: Preview) -> list[str]:
        if not preview.verdict.allowed:
            return [self._session.reason(preview.verdict)]
        marked = "" if glance.struck(self._run).isdisjoint(preview.cells) else self._say("marked")
        above = self._above(column for column, _ in preview.cells)
        return [marked, above] if self._session.fighting else [above, *self._gains(preview)]

    def _if_changed(self, preview: Preview) -> list[str]:
        return self._gains(preview) if preview.verdict.allowed else [self._session.reason(preview.verdict)]

    def _gains(self, preview: Preview) -> list[str]:
        before, after = map(self._session.kit.whole, (preview.before, preview.after))
        rows = {*preview.network.full_rows} - {*self._run.network.full_rows}
        return [
            self.synergies(Counter(seam.synergy for seam in preview.seams).items()),
            self._say("fills_a_row") if rows else "",
            self._say("firepower", before=before, after=after) if before != after else "",
        ]

    def _above(self, columns: Iterable[int]) -> str:
        enemies = (glance.falling if self._session.fighting else glance.coming)(self._run)
        count = sum(enemies[column] for column in set(columns))
        return self._say("above", count=count) if count else ""
