"""Numbers as the player reads them."""

_SUFFIXES = ((10**12, "T"), (10**9, "B"), (10**6, "M"))


def whole(value: float) -> str:
    """With separators up to 999,999, then cut short to a tenth of a million, billion or trillion."""
    count = int(value + 0.5)
    for size, suffix in _SUFFIXES:
        if count >= size:
            return f"{count * 10 // size / 10:,.1f}{suffix}"
    return f"{count:,}"


def decimal(value: float) -> str:
    """A stat, with no more decimals than it has, up to two."""
    return f"{value:,.2f}".rstrip("0").rstrip(".")


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"
