"""Says why a replay does not play as it was recorded, and where it parts."""

import json
from collections.abc import Iterator
from typing import Any

import msgspec

from stormgate.combat.snapshot import MissingContent
from stormgate.content.library import Library
from stormgate.content.phrase import Phrase
from stormgate.match.commands import Command
from stormgate.match.match import Match
from stormgate.match.mode import Mode
from stormgate.match.recording import snapshot_of
from stormgate.match.replay import About, BadReplay, Mark, Replay, Snapshot

_FIELDS_NAMED = 3


def require_same_rules(library: Library, mode: Mode[Any], about: About) -> None:
    known = mode.recorded.rules_version
    if about.rules != known:
        cause = Phrase("replay_cause.other_rules", game=about.game, version=about.rules, known=known)
        raise BadReplay("other_version", cause)
    try:
        content = mode.content_hashes(library, about.setup)
    except MissingContent as error:
        raise BadReplay("other_content", Phrase("cause.lacks", thing=error.args[0])) from None
    if files := [f"{name}.yaml" for name in sorted(differing(content, about.content))]:
        packs = ", ".join(about.packs)
        then = Phrase("replay_cause.with_packs", packs=packs) if packs else Phrase("replay_cause.no_packs")
        cause = Phrase("replay_cause.other_content", files=_some(files), packs=then)
        raise BadReplay("other_content", cause, fields=files)


def read_log(mode: Mode[Any], replay: Replay) -> list[tuple[int, Command]]:
    try:
        return mode.read_log(replay.log, replay.about.tick)
    except (ValueError, msgspec.ValidationError) as error:
        how = Phrase("replay_cause.bad_commands", detail=str(error))
        raise BadReplay("edited", Phrase("replay_cause.edited", how=how)) from None


def edited(key: str, at: Match | Snapshot | Mark | About, *fields: str, **values: object) -> BadReplay:
    place = {"wave": at.wave, "tick": at.tick}
    how = Phrase(key, fields=_some(list(fields)), **place, **values)
    return BadReplay("edited", Phrase("replay_cause.edited", how=how), **place, fields=list(fields))


def from_snapshot(mode: Mode[Any], match: Match, recorded: Snapshot) -> BadReplay:
    return between(snapshot_of(mode, match), recorded)


def between(rerun: Snapshot, recorded: Snapshot) -> BadReplay:
    """Of two that differ. A hash or a seal is named only if nothing else does."""
    fields = list(differing(json.loads(rerun.state), json.loads(recorded.state)))
    rest = list(differing(msgspec.to_builtins(rerun), msgspec.to_builtins(recorded)))
    fields += [field for field in rest if field not in ("state", "hash", "seal")]
    first = min(rerun, recorded, key=lambda each: each.moment)
    if not fields and rest == ["seal"]:
        return edited("replay_cause.commands", first)
    return edited("replay_cause.parts", first, *(fields or ["hash"]))


def differing(one: Any, other: Any, path: str = "") -> Iterator[str]:
    """The paths at which two values of JSON differ, such as `world.tables.enemies.hp`."""
    if isinstance(one, dict) and isinstance(other, dict):
        for key in sorted(one.keys() | other.keys()):
            yield from differing(one.get(key, ...), other.get(key, ...), f"{path}.{key}" if path else key)
    elif one != other:
        yield path


def _some(names: list[str]) -> str:
    shown = ", ".join(name[:80] for name in names[:_FIELDS_NAMED])
    more = len(names) - _FIELDS_NAMED
    return Phrase("replay_cause.and_more", names=shown, count=more) if more > 0 else shown
