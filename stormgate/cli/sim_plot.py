"""Charts the gauges of `sim`'s runs over time."""

import io
from collections import Counter
from collections.abc import Sequence

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from stormgate.cli import sim_table
from stormgate.combat.units import TICK_RATE
from stormgate.match.run import Run

# Past this the colours would repeat, so they go by outcome.
_MOST_NAMED_RUNS = 10
_COLOURS = {"won": "#0072b2", "lost": "#d55e00", "stopped": "#6e7781"}
_END_MARKS = {"won": "o", "lost": "X", "stopped": "s"}


def chart(runs: Sequence[Run]) -> bytes:
    """A PNG with a panel for each gauge and a line for each run. A mark shows where and how a run ended."""
    first, last = runs[0].result, runs[-1].result
    named = len(runs) <= _MOST_NAMED_RUNS
    outcomes = Counter(run.result.outcome for run in runs)
    figure = Figure(figsize=(10, 1 + 1.6 * len(first.gauges)), dpi=110, layout="constrained")
    panels = figure.subplots(len(first.gauges), sharex=True, squeeze=False)[:, 0]
    for panel, gauge in zip(panels, first.gauges, strict=True):
        for run in runs:
            result, outcome = run.result, run.result.outcome
            panel.plot(
                [tick / TICK_RATE / 60 for tick in run.history],
                [gauges[gauge] for gauges in run.history.values()],
                label=f"seed {result.seed}: {outcome}, wave {result.wave}"
                if named
                else f"{outcomes[outcome]} {outcome}",
                color=None if named else _COLOURS[outcome],
                alpha=0.9 if named else 0.5,
                linewidth=1.4 if named else 0.9,
                marker=_END_MARKS[outcome],
                markevery=[-1],
                markersize=6,
                clip_on=False,
            )
        panel.set_title(sim_table.gauge_name(gauge), loc="left", fontsize=11)
        # From zero, or a scratch on the Gate would look like its fall.
        panel.set_ylim(0, max(panel.dataLim.ymax * 1.06, 1))
        panel.yaxis.set_major_locator(MaxNLocator(5, integer=True, min_n_ticks=1, steps=[1, 2, 2.5, 5, 10]))
        panel.yaxis.set_major_formatter("{x:,.0f}")
        panel.spines[["top", "right"]].set_visible(False)
        panel.grid(alpha=0.25)
    panels[-1].set_xlim(left=0)
    panels[-1].set_xlabel("Minutes of game time")
    seeds = f"seed {first.seed}" if len(runs) == 1 else f"seeds {first.seed} to {last.seed}"
    figure.suptitle(f"{sim_table.title(first)}, {seeds}")
    handles = {line.get_label(): line for line in panels[0].lines}
    figure.legend(handles=list(handles.values()), loc="outside right center", frameon=False)
    png = io.BytesIO()
    figure.savefig(png, format="png")
    return png.getvalue()
