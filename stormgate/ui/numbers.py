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


def decimal(value: float) -> str:
    """A stat, with no more decimals than it has, up to two."""
    return f"{value:,.2f}".rstrip("0").rstrip(".")


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"
