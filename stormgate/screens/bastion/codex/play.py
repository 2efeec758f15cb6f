"""How a Bastion is played, and with what."""

from collections.abc import Iterator

from stormgate.combat.siege.specs import LEAST_WARNING_SECONDS
from stormgate.screens.bastion import describe
from stormgate.screens.bastion.codex.author import Author
from stormgate.screens.bastion.controls import bastion_bindings
from stormgate.screens.binding_pages import binding_pages
from stormgate.screens.pages import Page, Table

_GESTURES = ("move", "turn", "offer", "change", "stow", "lift", "overload")


def pages(author: Author) -> Iterator[Page]:
    spec, say, text = author.spec, author.say, author.text
    board, progress, powers = spec.board, spec.progress, spec.powers
    phases = Table(
        (), tuple((say(f"phase_{each}"), say(f"phase_{each}_about")) for each in ("break", "wave"))
    )
    start = author.facts(
        gate=board.health, mending=progress.mending, gold=progress.gold, pieces=progress.starting_pieces
    )
    yield author.topic("run", "run gate", phases, start)
    yield author.topic(
        "board",
        "shape T",
        author.facts(
            board=say("size", columns=board.columns, rows=board.rows),
            tray=board.tray,
            piece=spec.pieces.health,
        ),
        dark=describe.about(text, "status", "dark"),
    )
    yield author.topic("waves", "run wave", flurries=spec.waves.flurries, flawless=100 * progress.flawless)
    yield author.topic("draft", "run draft", offered=progress.offered, gold=progress.skip_gold)
    yield author.topic(
        "dodging",
        "run focus",
        warning=LEAST_WARNING_SECONDS,
        focus=describe.power(text, spec, "focus").body,
        move=powers.move_seconds,
    )
    status = powers.overload.status
    facts = author.known_facts(
        strength=say("plain_enemies", count=powers.overload.damage),
        width=say("cells", count=powers.overload.width),
        gives=author.name("status", status) if status else "",
    )
    yield author.entry(
        "overload", author.symbol("run", "overload"), describe.power(text, spec, "overload"), facts
    )
    facts = author.facts(strength=say("row_damage", seconds=powers.row_beam.damage))
    yield author.entry("row", author.symbol("run", "row"), describe.power(text, spec, "row_beam"), facts)


def controls(author: Author) -> Iterator[Page]:
    yield author.mouse_page(_GESTURES)
    yield from binding_pages(author, author.services, bastion_bindings(author.services))
