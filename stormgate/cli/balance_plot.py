"""Charts the checks of `balance`: each one's target, its runs and what they come to."""

import io
import math
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, MultipleLocator

from stormgate.match.balance.findings import Finding, spell
from stormgate.match.balance.measures import Unit
from stormgate.modes.defense.balance.tool_findings import ToolFinding, damages, wins

_HOLDS, _MISSES, _TARGET, _RUN = "#1a7f37", "#cf222e", "#d8f0dc", "#57606a"
_COLUMNS = 2


def chart(findings: Sequence[Finding], tools: Sequence[ToolFinding], seeds: range) -> bytes:
    """A PNG with a strip for each check, and under them a line for each tool."""
    lines = -(-len(findings) // _COLUMNS)
    heights = [
        height for height, shown in ((0.6 + 0.72 * lines, findings), (1.7 + 0.3 * len(tools), tools)) if shown
    ]
    figure = Figure(figsize=(12, sum(heights)), dpi=100, layout="constrained")
    parts = figure.subfigures(len(heights), squeeze=False, height_ratios=heights).ravel()
    title = f"Seeds {seeds[0]} to {seeds[-1]}."
    if findings:
        strips = parts[0].subplots(lines, _COLUMNS, squeeze=False).T.ravel()
        for strip, finding in zip(strips, findings, strict=False):
            _draw(strip, finding)
        for strip in strips[len(findings) :]:
            strip.set_axis_off()
        parts[0].suptitle(f"{title} Band: the target. Diamond: the measure. Dots: single runs.")
    if tools:
        _draw_tools(parts[-1].subplots(), tools)
        parts[-1].suptitle(
            f"{title} Diamond: the mean with that tool alone. Ring: without it. Dots: single runs."
        )
    png = io.BytesIO()
    figure.savefig(png, format="png")
    return png.getvalue()


def _draw_tools(axes: Axes, tools: Sequence[ToolFinding]) -> None:
    builds = [
        ("every tool", tools[0].every_tool, None, _RUN),
        *((tool.tool, tool.alone, tool.without, _HOLDS if tool.holds else _MISSES) for tool in tools),
        ("no tool", tools[0].no_tool, None, _RUN),
    ]
    for line, (_, stands, without, colour) in enumerate(builds):
        mean = fmean(damages(stands))
        axes.scatter(damages(stands), [line] * len(stands), 14, _RUN, alpha=0.35, linewidths=0)
        if without:
            axes.plot([mean, fmean(damages(without))], [line, line], color=colour, linewidth=1.5)
            axes.scatter(fmean(damages(without)), line, 45, "white", edgecolors=colour, zorder=3)
        axes.scatter(mean, line, 55, colour, marker="D", edgecolors="white", zorder=4)
    axes.set_yticks(range(len(builds)), [f"{name}, wins {sum(wins(stands))}" for name, stands, *_ in builds])
    axes.invert_yaxis()
    axes.set_xlabel("Damage to a Gate that cannot fall, in the Overflow", color=_RUN)
    axes.spines[["top", "left", "right"]].set_visible(False)
    axes.tick_params(axis="y", length=0)


def _draw(strip: Axes, finding: Finding) -> None:
    check, colour = finding.check, _HOLDS if finding.holds else _MISSES
    # A run that is only won or lost, or one side of a ratio, has no place on the scale.
    runs = Counter(
        figure
        for figure in finding.figures
        if not check.over and not isinstance(figure, bool) and math.isfinite(figure)
    )
    value = [finding.value] if finding.value is not None and math.isfinite(finding.value) else []
    marks = [*check.bounds.values(), *runs, *value, *((0, 1) if check.unit is Unit.SHARE else ())]
    marks += [1] if check.unit is Unit.RATIO else []
    margin = (max(marks) - min(marks)) * 0.08 or 1
    left, right = min(marks) - margin, max(marks) + margin
    low, high = (
        next((check.bounds[name] for name in names if name in check.bounds), edge)
        for names, edge in ((("least", "above"), left), (("most", "below"), right))
    )
    strip.axvspan(low, high, color=_TARGET, linewidth=0)
    strip.scatter(
        list(runs), [0] * len(runs), [12 * n**0.7 for n in runs.values()], _RUN, alpha=0.4, linewidths=0
    )
    strip.scatter(value, [0] * len(value), 55, colour, marker="D", edgecolors="white")
    strip.set(xlim=(left, right), yticks=[])
    if check.unit is Unit.SECONDS:
        strip.xaxis.set_major_locator(MultipleLocator(60 * math.ceil((right - left) / 480)))
    else:
        strip.xaxis.set_major_locator(MaxNLocator(6, integer=check.unit is Unit.COUNT, steps=[1, 2, 5, 10]))
    strip.xaxis.set_major_formatter(lambda tick, _: spell(tick, check.unit))
    strip.tick_params(labelsize=8, colors=_RUN)
    strip.spines[["top", "left", "right"]].set_visible(False)
    strip.set_title(f"{finding.row}: {check.says}", loc="left", fontsize=10, pad=3)
    verdict = spell(finding.value, check.unit) + ("" if finding.holds else ", misses")
    strip.set_title(verdict, loc="right", fontsize=10, pad=3, color=colour, weight="bold")
