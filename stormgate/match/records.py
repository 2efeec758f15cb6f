"""A profile that holds only bests. Nothing in it is a sum, so no rewind can be paid twice."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping

from stormgate.content.spec_files import Flaw
from stormgate.content.spelling import did_you_mean
from stormgate.match.commands import Rewind, TakeOver
from stormgate.match.match import DEFAULT_DIFFICULTY, Match

# Before the name of a difficulty.
WON = "won."
Grants = Mapping[str, int]


def merged(*records: Grants) -> dict[str, int]:
    return {name: max(each.get(name, 0) for each in records) for some in records for name in some}


def wins(grants: Grants) -> int:
    """The different difficulties that have been won."""
    return sum(name.startswith(WON) and value > 0 for name, value in grants.items())


def is_open(grants: Grants, after: str | None) -> bool:
    """For a difficulty that may come after another."""
    return after is None or grants.get(WON + after, 0) > 0


def order_flaws(file: str, noun: str, afters: Mapping[str, str | None]) -> Iterator[Flaw]:
    """Of difficulties, each with the one that must have been won first."""
    for name, first in afters.items():
        chain, after = [name], first
        while after is not None and after in afters and after not in chain:
            chain.append(after)
            after = afters[after]
        if first is not None and first not in afters:
            yield Flaw(file, (name, "after"), f"there is no {noun} '{first}'{did_you_mean(first, afters)}")
        elif after == name:
            yield Flaw(file, (name, "after"), f"it could never open: {' after '.join([*chain, name])}")
        elif name == DEFAULT_DIFFICULTY and first:
            yield Flaw(file, (name, "after"), f"a first run is on this {noun}, so it must be open")


class RecordsMatch(Match):
    """One that pays into such a profile."""

    # The records that a rewind has brought back from a later moment. They are part of the state.
    _carried: dict[str, int]

    def grants(self) -> dict[str, int]:
        return merged(self.setup.grants, self._carried, self._earned())

    def carried(self) -> tuple[dict[str, int], dict[str, int]]:
        return self.grants(), {}

    def _branch(self, command: Rewind | TakeOver) -> None:
        if isinstance(command, Rewind):
            self._carried = merged(self._carried, command.grants)

    @abstractmethod
    def _earned(self) -> Grants:
        """By this run alone."""
