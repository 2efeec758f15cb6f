"""How the best stars of each Trial are kept in the profile's grants."""

from collections.abc import Mapping

STARS = 3
PREFIX = "trial."


def best_stars(grants: Mapping[str, int], trial: str) -> int:
    return min(max(grants.get(PREFIX + trial, 0), 0), STARS)


def with_stars(grants: Mapping[str, int], trial: str, stars: int) -> dict[str, int]:
    """They never fall."""
    return {**grants, PREFIX + trial: stars} if stars > best_stars(grants, trial) else dict(grants)
