"""What lasts between runs. The profile holds only records, so no rewind can be paid twice."""

from stormgate.match.records import WON as WON
from stormgate.match.records import Grants as Grants
from stormgate.match.records import is_open
from stormgate.match.records import wins as wins
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.specs import ExpeditionSpec

QUEST, BEST_WAVE = "quest.", "best_wave"


def quests_done(grants: Grants) -> int:
    return sum(name.startswith(QUEST) and value > 0 for name, value in grants.items())


def cards(spec: ExpeditionSpec, grants: Grants) -> list[str]:
    """The further cards of the draft."""
    won, done = wins(grants), quests_done(grants)
    return [one.card for one in spec.progress.unlocks.values() if one.wins <= won and one.quests <= done]


def tier_open(spec: ExpeditionSpec, grants: Grants, tier: str) -> bool:
    return is_open(grants, spec.tiers[tier].after)


def earned(run: Run, tier: str) -> dict[str, int]:
    state = run.state
    records = {QUEST + name: 1 for name, done in sorted(state.quests.items()) if done}
    return (
        records
        | ({WON + tier: 1} if state.tally.bosses else {})
        | ({BEST_WAVE: state.wave} if state.wave else {})
    )
