"""Tells a player, once, of each attuned Link, of Circuits and of merging, when they first come about."""

from collections.abc import Callable

from stormgate.modes.defense import events, links
from stormgate.screens.defense import link_words, network
from stormgate.screens.defense.session import Session
from stormgate.ui.numbers import decimal
from stormgate.ui.toasts import Toast, ToastQueue


class Discoveries:
    def __init__(self, session: Session, toasts: ToastQueue) -> None:
        # A bot that plays in the player's place is told nothing.
        self.enabled = not session.watching
        self._session = session
        self._text = session.text
        self._toasts = toasts
        self._seconds = session.kit.theme.seconds.discovery
        # By topic. One is remembered only when it shows, since the run may end while it waits.
        self._pending: set[str] = set()
        subscribe = session.match.bus.subscribe
        subscribe(events.LinkAttuned, self._on_attuned)
        subscribe(events.CircuitClosed, self._on_circuit)
        subscribe(events.EnemiesMerged, self._on_merge)

    def update(self) -> None:
        for showing in self._toasts.showing if self._pending else ():
            if (topic := showing.toast.topic) in self._pending:
                self._pending.remove(topic)
                self._session.services.settings.remember_hint(topic)

    def _post(self, write: Callable[[], Toast]) -> None:
        topic = write().topic
        if self.enabled and topic not in self._session.services.settings.values.hints_seen:
            self._pending.add(topic)
            self._toasts.post(write)

    def _on_attuned(self, event: events.LinkAttuned) -> None:
        battle, text, effect = self._session.battle, self._text, event.effect
        hit = network.link_hit(battle, event.link) if event.link in links.all_links(battle) else None
        self._post(
            lambda: Toast(
                f"found-link-{effect}",
                *link_words.link_look(self._session.kit, effect),
                link_words.attunement_name(text, effect),
                link_words.effect_words(text, battle.spec, effect, hit),
                text("toast.attuned"),
                self._seconds,
            )
        )

    def _on_circuit(self, _: events.CircuitClosed) -> None:
        session = self._session
        self._post(
            lambda: Toast(
                "found-circuit",
                "circuit",
                session.kit.theme.colors.circuit,
                self._text("toast.circuit"),
                network.circuit_words(session),
                seconds=self._seconds,
            )
        )

    def _on_merge(self, event: events.EnemiesMerged) -> None:
        text, spec = self._text, self._session.battle.spec.combat
        attack = spec.enemies[event.type].at_size(event.size).attack

        def write() -> Toast:
            detail = text("toast.merged_detail")
            if attack and (stun := link_words.attack_stun(spec, attack)):
                detail += " " + text(
                    "toast.merged_pound", radius=decimal(attack.range), seconds=decimal(stun)
                )
            color = self._session.kit.theme.colors.danger
            return Toast(
                f"found-merge-{event.type}",
                event.type,
                color,
                text("toast.merged"),
                detail,
                seconds=self._seconds,
            )

        self._post(write)
