"""Field types for a name that another of Defense's files must define."""

from typing import Annotated

from stormgate.content.spec import KeyOf

EnemyName = Annotated[str, KeyOf("enemy", "enemies", "defense/combat")]
StatusName = Annotated[str, KeyOf("status", "statuses", "defense/combat")]
ImpactName = Annotated[str, KeyOf("impact", "impacts", "defense/combat")]
LinkEffectName = Annotated[str, KeyOf("link", "links", "defense/combat")]
ElementName = Annotated[str, KeyOf("element", "elements", "defense/arsenal")]
UpgradeName = Annotated[str, KeyOf("upgrade", "upgrades", "defense/arsenal")]
UnlockName = Annotated[str, KeyOf("unlock", "unlocks", "defense/progression")]
MilestoneName = Annotated[str, KeyOf("milestone", "milestones", "defense/progression")]
