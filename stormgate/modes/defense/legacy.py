"""What outlasts a run, and how it is kept in the profile's grants."""

from collections.abc import Mapping
from typing import Self

import msgspec

_PERK, _MILESTONE, _LEGENDARY = "perk.", "milestone.", "legendary."


def mastery(element: str) -> str:
    """The name of that element's perk."""
    return f"mastery.{element}"


class Legacy(msgspec.Struct):
    """All but Resonance, which is a balance."""

    prestiges: int = 0
    overflows: int = 0
    perks: dict[str, int] = {}  # levels, by name
    milestones: list[str] = []  # reached in any run
    legendary: str | None = None  # its element
    auto_overcharge: bool = False

    @classmethod
    def granted(cls, grants: Mapping[str, int]) -> Self:
        def under(prefix: str) -> dict[str, int]:
            keys = sorted(key for key, value in grants.items() if key.startswith(prefix) and value > 0)
            return {key.removeprefix(prefix): grants[key] for key in keys}

        return cls(
            prestiges=grants.get("prestiges", 0),
            overflows=grants.get("overflows", 0),
            perks=under(_PERK),
            milestones=list(under(_MILESTONE)),
            legendary=next(iter(under(_LEGENDARY)), None),
            auto_overcharge=bool(grants.get("auto_overcharge")),
        )

    def grants(self) -> dict[str, int]:
        return (
            {
                "prestiges": self.prestiges,
                "overflows": self.overflows,
                "auto_overcharge": int(self.auto_overcharge),
            }
            | {_PERK + perk: level for perk, level in self.perks.items()}
            | {_MILESTONE + milestone: 1 for milestone in self.milestones}
            | ({_LEGENDARY + self.legendary: 1} if self.legendary else {})
        )
