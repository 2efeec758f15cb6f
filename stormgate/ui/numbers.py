"""Numbers as the player reads them, in the language in use."""

from stormgate.content.numerals import in_use

# Below this the plain number is the shorter one.
_SCIENTIFIC_FROM = 10_000


def whole(value: float, scientific: bool = False) -> str:
    """With separators up to 999,999, then cut short to a tenth of a million, billion or trillion."""
    count, marks = int(value + 0.5), in_use()
    if scientific and count >= _SCIENTIFIC_FROM:
        digits = str(count)
        return f"{digits[0]}{marks.point}{digits[1:3]}e{len(digits) - 1}"
    for size, pattern in ((10**12, marks.trillion), (10**9, marks.billion), (10**6, marks.million)):
        if count >= size:
            return pattern.replace("{number}", marks.written(f"{count * 10 // size / 10:,.1f}"))
    return marks.written(f"{count:,}") if abs(count) > 999 else str(count)


def decimal(value: float, places: int = 2) -> str:
    """A stat, with no more decimals than it has, up to that many."""
    digits = f"{value:,.{places}f}"
    return in_use().written(digits.rstrip("0").rstrip(".") if places else digits)


def fixed(value: float, places: int) -> str:
    """With exactly that many decimals, for a figure that runs."""
    return in_use().written(f"{value:,.{places}f}")


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def percent(share: float) -> str:
    return decimal(100 * share)


def change(factor: float) -> str:
    """As a signed percentage: 1.5 is +50."""
    return ("+" if factor >= 1 else "-") + percent(abs(factor - 1))


def with_percent_sign(number: object) -> str:
    """For a percentage that stands alone. In a sentence, the catalogue has the sign."""
    return in_use().percent.replace("{number}", str(number))


def round_up(value: float) -> int:
    """The top of a chart's axis: a round number whose half is whole too."""
    step = 2 * int(10 ** max(len(str(int(value))) - 2, 0))
    return max(-(-int(value) // step), 1) * step
