"""What the sound tables of the modes that take turns have in common."""

from collections.abc import Container

from stormgate.content.spec import NonNegative, Share
from stormgate.match.blows import EnemiesHit
from stormgate.screens.sound_table import CrowdThreat, MusicChoice, Named, Table

SHARED_BANK = "sounds/shared_bank"
BLOWS = ["lingering", "critical", "absorbed", "blocked", "plain"]


class TurnMusic(MusicChoice, frozen=True):
    victory: str


class TurnThreat(CrowdThreat, frozen=True):
    wounds: Share
    boss_ahead: Share


class TurnTable(Table, frozen=True):
    music: TurnMusic
    # The intensity of each piece that always plays: in a calm, and at the height of a fight.
    air: dict[str, tuple[NonNegative, NonNegative]]
    threat: TurnThreat
    lift: str
    put_back: str
    aim: str

    def pieces(self) -> Named:
        yield from super().pieces()
        yield from ((("air", piece), piece) for piece in self.air)


def blow(hits: EnemiesHit, statuses: Container[str]) -> str:
    """By the first of them: they land together, and one cue is heard."""
    if hits.cause in statuses:
        return "lingering"
    if hits.critical[0]:
        return "critical"
    return "absorbed" if hits.absorbed[0] else "blocked" if hits.blocked[0] else "plain"
