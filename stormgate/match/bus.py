"""The event bus: Panda3D's messenger, made orderly."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from direct.showbase.Messenger import Messenger

from stormgate.match.events import Event

E = TypeVar("E", bound=Event)


class _Subscription:
    """The messenger keeps one handler for each object and event, so each handler gets its own object."""


class EventBus:
    """Give it the global messenger and `DirectObject.accept` hears the match; by default it is private."""

    def __init__(self, messenger: Messenger | None = None) -> None:
        self._messenger = messenger or Messenger()
        self._queue: deque[Event] = deque()
        self._subscriptions: dict[Any, tuple[str, Callable[[Any], object]]] = {}
        self._observers: list[Callable[[Event], None]] = []

    def subscribe(self, kind: type[E], handler: Callable[[E], object]) -> None:
        """Handlers hear an event in the order in which they subscribed."""
        subscription: Any = _Subscription()
        self._subscriptions[subscription] = kind.name, handler
        self._messenger.accept(kind.name, subscription, handler)

    @contextmanager
    def subscribing(self) -> Iterator[Callable[[], None]]:
        """Gives a function that ends the subscriptions made in the block."""
        first = len(self._subscriptions)
        made: list[Any] = []

        def unsubscribe() -> None:
            for subscription in made:
                self._messenger.ignoreAll(subscription)
                self._subscriptions.pop(subscription, None)

        yield unsubscribe
        made += list(self._subscriptions)[first:]

    def move_to(self, messenger: Messenger) -> None:
        """So that a match can be made ready in private, and go on screen once the last one has left."""
        for subscription, (name, handler) in self._subscriptions.items():
            self._messenger.ignoreAll(subscription)
            messenger.accept(name, subscription, handler)
        self._messenger = messenger

    def observe(self, observer: Callable[[Event], None]) -> None:
        """Hears every event, before its subscribers do."""
        self._observers.append(observer)

    def emit(self, event: Event) -> None:
        """Only queues. A nested send would let an effect be heard before its cause."""
        self._queue.append(event)

    def waiting(self, kind: type[E]) -> tuple[E, ...]:
        return tuple(event for event in self._queue if isinstance(event, kind))

    def drain(self) -> None:
        while self._queue:
            event = self._queue.popleft()
            for observer in self._observers:
                observer(event)
            self._messenger.send(event.name, [event])

    def close(self) -> None:
        for subscription in self._subscriptions:
            self._messenger.ignoreAll(subscription)
        self._subscriptions.clear()
        self._observers.clear()
        self._queue.clear()
