"""The results of `sim`, for a person to read."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from stormgate.match.run import Result


def heading(first: Result, seed_width: int) -> str:
    sources = "".join(f"{source:>12}" for source in first.damage)
    stars = "  stars" if first.trial else ""
    return f"{'seed':>{seed_width}}  {'outcome':<8}{'wave':>5}{'time':>8}{stars}{sources}  hash"


def row(result: Result, seed_width: int) -> str:
    damage = "".join(f"{amount:>12,}" for amount in result.damage.values())
    ending = f"{result.outcome:<8}{result.wave:>5}{_clock(result.seconds):>8}"
    stars = f"{result.stars:>7}" if result.trial else ""
    return f"{result.seed:>{seed_width}}  {ending}{stars}{damage}  {result.hash[:8]}"


def summary(results: Sequence[Result]) -> str:
    outcomes = Counter(result.outcome for result in results)
    waves = [result.wave for result in results]
    damage: Counter[str] = Counter()
    for result in results:
        damage.update(result.damage)
    shares = [f"{source} {amount / damage.total():.0%}" for source, amount in damage.items() if amount]
    ends = [
        f"{gauge_name(gauge)} {median(result.gauges[gauge] for result in results):,.0f}"
        for gauge in results[0].gauges
        if gauge != "wave"
    ]
    lines = {
        "runs": ", ".join(f"{count} {outcome}" for outcome, count in outcomes.most_common()),
        "wave": f"median {median(waves):g}, from {min(waves)} to {max(waves)}",
        "time": f"median {_clock(median(result.seconds for result in results))}",
        "damage": ", ".join(shares) or "none",
        "end": "median " + ", ".join(ends),
    }
    return "\n".join([title(results[0]), *(f"  {name:<8}{text}" for name, text in lines.items())])


def title(result: Result) -> str:
    if result.trial:
        return f"{result.bot} in the Trial {result.trial}"
    return f"{result.bot} in {result.mode}, on {result.difficulty}"


def gauge_name(gauge: str) -> str:
    return gauge.replace("_", " ").capitalize().replace(" hp", " HP")


def _clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))
