"""The shape of `data/defense/controls.yaml`."""

from stormgate.content.spec import Count, NonNegative, Positive, PositiveCount, Spec
from stormgate.content.text import Text


def key_name(text: Text, key: str) -> str:
    return text(f"key.{key}") if f"key.{key}" in text else key.capitalize()


class Reach(Spec, frozen=True):
    enemy_margin: NonNegative
    conduit: Positive
    junction: Positive
    gate: Positive
    link: Positive
    drop: Positive
    slip: NonNegative


class Keys(Spec, frozen=True):
    pause: tuple[str, ...]
    call_wave: tuple[str, ...]
    faster: tuple[str, ...]
    slower: tuple[str, ...]
    cancel: tuple[str, ...]
    help: tuple[str, ...]
    codex: tuple[str, ...]
    collapse: tuple[str, ...]
    next_conduit: tuple[str, ...]
    priority: tuple[str, ...]
    link: tuple[str, ...]
    move: tuple[str, ...]
    sell: tuple[str, ...]
    undo: tuple[str, ...]
    overload: tuple[str, ...]
    purify: tuple[str, ...]
    purge: tuple[str, ...]
    overcharge: tuple[str, ...]
    tabs: dict[str, tuple[str, ...]]
    upgrades: dict[str, tuple[str, ...]]
    elements: dict[str, tuple[str, ...]]


class ControlsSpec(Spec, frozen=True):
    speeds: tuple[Positive, ...]
    reach: Reach
    drag_threshold: NonNegative
    keys: Keys
    guided_breaks: Count
    hint_seconds: Positive
    hint_reading_seconds: NonNegative
    defeat_seconds: NonNegative
    prestige_seconds: Positive
    confirm_after_seconds: NonNegative
    breather_seconds: NonNegative
    rate_seconds: PositiveCount
    popups: tuple[str, ...]

    def __post_init__(self) -> None:
        if 1 not in self.speeds:
            raise ValueError("speeds must include 1")
