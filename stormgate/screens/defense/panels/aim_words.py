"""What the tag beside the mouse or the cursor says."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from stormgate.content.spec import Color
from stormgate.modes.defense import abilities, circuits, formulas, links
from stormgate.modes.defense.commands import (
    CollectCrystal,
    CreateLink,
    MoveConduit,
    Overload,
    PlaceConduit,
    PlaceHammer,
    Zap,
)
from stormgate.modes.defense.corruption import shifted_corruption
from stormgate.modes.defense.state import Conduit
from stormgate.screens.defense import link_words, network
from stormgate.screens.defense.panels.selection import conduit_name, record_line
from stormgate.screens.defense.pointer import PROMPTS
from stormgate.screens.defense.session import Aim, Session
from stormgate.screens.defense.targets import Kind
from stormgate.ui.numbers import decimal


class Note(NamedTuple):
    words: str
    icon: str = ""
    color: Color | None = None
    # It is still worth reading beside the reason for a refusal.
    lasting: bool = False


class Words(NamedTuple):
    title: str
    notes: tuple[Note, ...] = ()


class AimWords:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._text = session.text
        self._battle = session.battle
        self._kit = session.kit

    def of(self, aim: Aim) -> Words | None:
        words = self._command(aim) or self._thing(aim)
        if words is None:
            return None
        notes = [note for note in words.notes if note.words]
        if not aim.verdict.allowed:
            notes = [
                *(note for note in notes if note.lasting),
                self._warning(self._session.reason(aim.verdict)),
            ]
        return words._replace(notes=tuple(notes))

    def _warning(self, words: str) -> Note:
        return Note(words, "warning")

    def _command(self, aim: Aim) -> Words | None:
        session, text, battle = self._session, self._text, self._battle
        match aim.command:
            case PlaceConduit():
                return Words(text("tag.build"))
            case PlaceHammer():
                pound = network.pound_words(session, network.unbuilt_hammer())
                return Words(text("tag.build_hammer"), (Note(pound),))
            case Zap(enemy) if (row := battle.world.enemies.row(enemy)) is not None:
                return self._enemy(enemy, row)
            case CollectCrystal(crystal) if crystal in battle.state.crystals:
                return Words(text("tag.collect", value=battle.state.crystals[crystal].value))
            case Overload():
                return self._overload()
            case CreateLink(first, second):
                return self._new_link(first, second)
            case MoveConduit(conduit, junction):
                broken = links.stretched_by_move(battle, conduit, battle.board.junctions[junction].point)
                warnings = text("tag.move_breaks", count=len(broken)), network.breakage(session, broken)
                return Words(text("tag.move"), tuple(map(self._warning, warnings)) if broken else ())
        return None

    def _thing(self, aim: Aim) -> Words | None:
        session, target = self._session, aim.target
        if session.carry:
            return Words(self._text(PROMPTS[session.carry.purpose]))
        if session.placing:
            return Words(self._text("tag.carry_hammer"))
        if target and target.kind is Kind.LINK and target.id in links.all_links(self._battle):
            return self._link(target.id)
        if target and target.kind is Kind.CONDUIT and (conduit := self._battle.state.conduits.get(target.id)):
            return self._conduit(conduit)
        return None

    def _enemy(self, enemy: int, row: int) -> Words:
        text, world, whole = self._text, self._battle.world, self._kit.whole
        kind, spec = world.kinds[world.enemies.kind[row]], world.enemy_spec(row)
        name, hp = text(f"enemy.{kind}"), whole(math.ceil(world.enemies.hp[row]))
        size = spec.size(int(world.enemies.parts[row]))
        notes = [Note(text("tag.zap", damage=whole(abilities.zap_damage(self._battle))))]
        attack, colors = spec.attack, self._kit.theme.colors
        if attack and (seconds := link_words.attack_stun(world.spec, attack)):
            stun, radius = decimal(seconds), decimal(attack.range)
            notes.append(Note(text("tag.pounds", seconds=stun, radius=radius), "hammer", colors.hammer, True))
        notes.append(self._stun(network.stun_left(world, world.enemies, enemy)))
        title = text("tag.enemy_sized" if spec.merged else "tag.enemy", enemy=name, hp=hp, size=size)
        return Words(title, tuple(notes))

    def _stun(self, seconds: float, key: str = "stunned") -> Note:
        words = self._text(f"tag.{key}", seconds=decimal(seconds)) if seconds else ""
        return Note(words, "stunned", self._kit.theme.colors.stunned, True)

    def _circuit(self, key: str, count: int) -> Note:
        words = network.circuit_bonus(self._session, key, count) if count else ""
        return Note(words, "circuit", self._kit.theme.colors.circuit)

    def _overload(self) -> Words:
        text, battle = self._text, self._battle
        hits = len(abilities.overload_targets(battle))
        shift = formulas.overload_corruption(battle.spec.currencies.corruption, hits)
        change = shifted_corruption(battle, shift) - battle.state.corruption
        key = "miss" if change > 0 else "cleanse" if change < 0 else "hits"
        detail = text(f"tag.overload_{key}", count=hits, change=decimal(abs(change)))
        erupts = self._circuit("erupts", len(circuits.erupting(battle)))
        return Words(text("tag.overload"), (self._warning(detail) if change > 0 else Note(detail), erupts))

    def _new_link(self, first: int, second: int) -> Words:
        text, battle = self._text, self._battle
        preview = links.preview_link(battle, first, second)
        count, effect, hit = len(preview.crossing_points), preview.attunement, preview.crossing_damage
        key = ("link_misses", "link_crossing", "link_crossings")[min(count, 2)]
        detail = text(f"tag.{key}", damage=self._kit.whole(hit), count=count)
        notes = [Note(detail) if count else self._warning(detail)]
        if effect:
            words = link_words.effect_words(text, battle.spec, effect, hit)
            notes.append(Note(words, *link_words.link_look(self._kit, effect), lasting=True))
        notes += [*self._half_attuned(first, second), self._circuit("closes", len(preview.circuits))]
        name = link_words.link_name(text, effect)
        return Words(text("tag.link", link=name, back=battle.spec.currencies.charge.link), tuple(notes))

    def _half_attuned(self, *ends: int) -> Iterator[Note]:
        conduits = [self._battle.state.conduits[end] for end in ends]
        if sum(bool(one.element) for one in conduits) == 1 and not any(one.hammer for one in conduits):
            yield Note(self._text("link.half_attuned"))

    def _link(self, link: int) -> Words:
        session, battle, world = self._session, self._battle, self._battle.world
        effect, ends = network.link_effect(battle, link), links.all_links(battle)[link]
        notes = (
            Note(record_line(session, link)),
            Note(network.link_effect_words(session, link), *link_words.link_look(self._kit, effect)),
            *self._half_attuned(*ends),
            self._circuit("side", network.circuits_through(battle, [link])),
            self._stun(max(network.stun_left(world, world.towers, end) for end in ends), "dark"),
        )
        name, damage = (
            link_words.link_name(self._text, effect),
            self._kit.whole(network.link_hit(battle, link)),
        )
        return Words(self._text("tag.link_standing", link=name, damage=damage), notes)

    def _conduit(self, conduit: Conduit) -> Words | None:
        """The panel has the selected one's record, so its tag says only what is out of the ordinary."""
        session, text, battle, world = self._session, self._text, self._battle, self._battle.world
        states = (
            self._circuit("member", circuits.in_circuit(battle, conduit.id)),
            self._stun(network.stun_left(world, world.towers, conduit.id)),
        )
        name = conduit_name(session, conduit)
        if conduit is session.selected:
            return Words(name, states) if any(note.words for note in states) else None
        effects = (network.link_effect(battle, link) for link in links.links_of(battle, conduit.id))
        names = [link_words.attunement_name(text, effect) for effect in effects if effect]
        attuned = text("link.held", count=len(names), names=text.listed(names)) if names else ""
        return Words(name, (Note(record_line(session, conduit.id)), Note(attuned), *states))
