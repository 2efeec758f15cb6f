"""A first start chooses the quality, and never overrules the player."""

import pytest

from stormgate.content.library import Library
from stormgate.screens.quality import QualityTrial, first_guess


@pytest.mark.parametrize(
    ("driver", "quality"),
    [
        ("llvmpipe (LLVM 15.0.6, 256 bits)", "low"),
        ("D3D12 (Microsoft Basic Render Driver)", "low"),
        ("Apple Software Renderer", "low"),
        ("AMD Radeon RX 6600 (radeonsi, navi23, LLVM 15.0.6)", "high"),
    ],
)
def test_a_software_renderer_starts_on_low(driver, quality):
    assert first_guess(Library(), driver) == quality


@pytest.mark.parametrize(
    ("frames", "chosen", "stored"),
    [
        ([0.06] * 60, None, "low"),
        ([0.016] * 200 + [4.0] + [0.016] * 400, None, None),
        ([0.03] * 6200, None, "high"),
        ([0.2] * 100, "high", "high"),
    ],
    ids=["slow", "one stall", "fast for long", "the player's choice"],
)
def test_only_steadily_slow_frames_lower_it(player, frames, chosen, stored):
    services = player.app.services
    player.settings.change(quality=chosen)
    trial = QualityTrial(services.library)
    try:
        for seconds in frames:
            trial.watch(services, seconds)
        assert (player.settings.values.quality, services.stage.quality) == (stored, stored or "high")
    finally:
        services.stage.set_quality("high")
