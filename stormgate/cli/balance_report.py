"""What `balance` prints: tables, or lines of JSON."""

import json
import math
from collections.abc import Sequence
from statistics import fmean

from stormgate.match.balance.findings import Finding, spell
from stormgate.modes.defense.balance.ablation import Stand
from stormgate.modes.defense.balance.tool_findings import ToolFinding, damages, wins

_CHECK_HEADS = "row", "check", "target", "measured", "holds", ""
_TOOL_HEADS = (
    *("tool", "built", "Gate damage", "without it", "saves", "helps"),
    *("wins alone", "needs others", "in the expert's builds"),
)


def tables(findings: Sequence[Finding], tools: Sequence[ToolFinding]) -> list[str]:
    lines = _aligned([_CHECK_HEADS, *map(_check_cells, findings)]) if findings else []
    if tools:
        lines += [""] * bool(lines) + _aligned([_TOOL_HEADS, *map(_tool_cells, tools)])
        for label, stands in (("every tool", tools[0].every_tool), ("no tool", tools[0].no_tool)):
            lines.append(f"With {label}: Gate damage {fmean(damages(stands)):.0f}, wins {_won(stands)}")
    return lines


def json_lines(findings: Sequence[Finding], tools: Sequence[ToolFinding]) -> list[str]:
    return [*map(_check_json, findings), *map(_tool_json, tools)]


def _check_cells(finding: Finding) -> tuple[str, ...]:
    check = finding.check
    value = spell(finding.value, check.unit)
    return finding.row, check.says, finding.target, value, _verdict(finding.holds), finding.detail


def _tool_cells(finding: ToolFinding) -> tuple[str, ...]:
    mean, error = finding.saves
    having = sum(stand.uses.get(finding.tool, 0) > 0 for stand in finding.every_tool)
    return (
        finding.tool,
        f"{finding.built:.1f}",
        f"{fmean(damages(finding.alone)):.0f}",
        f"{fmean(damages(finding.without)):.0f}",
        f"{mean:.0f}" + (f" +- {error:.0f}" if math.isfinite(error) else ""),
        _verdict(finding.helps),
        _won(finding.alone),
        _verdict(finding.needs_others),
        f"{having} of {len(finding.every_tool)}",
    )


def _check_json(finding: Finding) -> str:
    check = finding.check
    return json.dumps(
        {
            "row": finding.row,
            "check": check.says,
            "target": check.bounds,
            "value": _plain(finding.value),
            "unit": check.unit,
            "holds": finding.holds,
            "runs": list(map(_plain, finding.figures)),
            "rival_runs": list(map(_plain, finding.rival_figures)),
        }
    )


def _tool_json(finding: ToolFinding) -> str:
    builds = {name: getattr(finding, name) for name in ("alone", "without", "every_tool", "no_tool")}
    return json.dumps(
        {
            "tool": finding.tool,
            "saves": _plain(finding.saves.mean),
            "error": _plain(finding.saves.error),
            "helps": finding.helps,
            "needs_others": finding.needs_others,
            "holds": finding.holds,
        }
        | {name: [stand._asdict() for stand in stands] for name, stands in builds.items()}
    )


def _plain(value: float | None) -> float | None:
    return round(float(value), 4) if value is not None and math.isfinite(value) else None


def _verdict(holds: bool) -> str:
    return "yes" if holds else "NO"


def _won(stands: Sequence[Stand]) -> str:
    return f"{sum(wins(stands))} of {len(stands)}"


def _aligned(cells: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, line, widths)).rstrip() for line in cells]
