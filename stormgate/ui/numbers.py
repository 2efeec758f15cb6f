"""Numbers as the player reads them."""

_SUFFIXES = ((10**12, "T"), (10**9, "B"), (10**6, "M"))
# Below this the plain number is the shorter one.
_SCIENTIFIC_FROM = 10_000


def whole(value: float, scientific: bool = False) -> str:
    """With separators up to 999,999, then cut short to a tenth of a million, billion or trillion."""
    count = int(value + 0.5)
    if scientific and count >= _SCIENTIFIC_FROM:
        digits = str(count)
        return f"{digits[0]}.{digits[1:3]}e{len(digits) - 1}"
    for size, suffix in _SUFFIXES:
        if count >= size:
            return f"{count * 10 // size / 10:,.1f}{suffix}"
    return f"{count:,}"


def decimal(value: float, places: int = 2) -> str:
    """A stat, with no more decimals than it has, up to that many."""
    return f"{value:,.{places}f}".rstrip("0").rstrip(".")


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def percent(share: float) -> str:
    return decimal(100 * share)


def change(factor: float) -> str:
    """As a signed percentage: 1.5 is +50."""
    return ("+" if factor >= 1 else "-") + percent(abs(factor - 1))


def round_up(value: float) -> int:
    """The top of a chart's axis: a round number whose half is whole too."""
    step = 2 * int(10 ** max(len(str(int(value))) - 2, 0))
    return max(-(-int(value) // step), 1) * step
