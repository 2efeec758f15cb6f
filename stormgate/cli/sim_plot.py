"""Charts the gauges of `sim`'s runs over time. The only module that needs matplotlib."""

import io
from collections.abc import Sequence

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from stormgate.combat.units import TICK_RATE
from stormgate.match.run import Run

# Past this the colours repeat, so a legend would mislead.
_MOST_NAMED_RUNS = 10


def chart(runs: Sequence[Run]) -> bytes:
    """A PNG with a panel for each gauge and a line for each run. A dot marks where a run ended."""
    first, last = runs[0].result, runs[-1].result
    named = len(runs) <= _MOST_NAMED_RUNS
    figure = Figure(figsize=(10, 1 + 1.8 * len(first.gauges)), dpi=110, layout="constrained")
    panels = figure.subplots(len(first.gauges), sharex=True, squeeze=False)[:, 0]
    for panel, gauge in zip(panels, first.gauges, strict=True):
        for run in runs:
            panel.plot(
                [tick / TICK_RATE / 60 for tick in run.history],
                [gauges[gauge] for gauges in run.history.values()],
                label=f"seed {run.result.seed}: {run.result.outcome}, wave {run.result.wave}",
                color=None if named else "C0",
                alpha=0.9 if named else 0.3,
                marker="o",
                markevery=[-1],
                markersize=4,
            )
        panel.set_title(gauge.replace("_", " "), loc="left")
        panel.yaxis.set_major_locator(MaxNLocator(5, integer=True, min_n_ticks=1, steps=[1, 2, 5, 10]))
        panel.yaxis.set_major_formatter("{x:,.0f}")
        panel.spines[["top", "right"]].set_visible(False)
        panel.grid(alpha=0.25)
    panels[-1].set_xlabel("minutes of game time")
    seeds = f"seed {first.seed}" if len(runs) == 1 else f"seeds {first.seed} to {last.seed}"
    figure.suptitle(f"{first.bot} in {first.mode}, {seeds}")
    if named:
        figure.legend(handles=panels[0].lines, loc="outside right center", frameon=False)
    png = io.BytesIO()
    figure.savefig(png, format="png")
    return png.getvalue()
