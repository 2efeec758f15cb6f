"""The event bus and its events."""

import gc
import weakref

import numpy as np
import pytest
from direct.showbase.Messenger import Messenger

from stormgate.match.bus import EventBus
from stormgate.match.events import BatchEvent, Event


class Flash(Event, frozen=True):
    name = "test-flash"
    strength: int = 0


class Thunder(Event, frozen=True):
    name = "test-thunder"


class Drops(BatchEvent, frozen=True):
    name = "test-drops"
    cloud: str
    x: np.ndarray
    size: np.ndarray


class Listener:
    def __init__(self):
        self.heard = []

    def look(self, event):
        self.heard.append("look")

    def duck(self, event):
        self.heard.append("duck")


def send(bus, *events):
    for event in events:
        bus.emit(event)
    bus.drain()


def test_events_wait_for_the_drain_and_come_once_in_order():
    bus, heard = EventBus(), []
    bus.subscribe(Flash, heard.append)
    bus.emit(Flash(1))
    assert heard == []
    send(bus, Thunder(), Flash(2))
    bus.drain()
    assert heard == [Flash(1), Flash(2)]


def test_every_subscriber_hears_a_cause_before_any_hears_its_effect():
    bus, heard = EventBus(), []
    bus.subscribe(Flash, lambda _: bus.emit(Thunder()))
    bus.subscribe(Thunder, heard.append)
    bus.subscribe(Flash, heard.append)
    send(bus, Flash(1), Flash(2))
    assert heard == [Flash(1), Flash(2), Thunder(), Thunder()]


def test_observers_hear_first_and_subscribers_in_the_order_in_which_they_came():
    bus, heard = EventBus(), []
    for place in range(30):
        bus.subscribe(Flash, lambda _, place=place: heard.append(place))
    bus.observe(lambda event: heard.append(event.name))
    send(bus, Flash())
    assert heard == ["test-flash", *range(30)]


def test_two_handlers_of_one_object_both_hear():
    bus, listener = EventBus(), Listener()
    bus.subscribe(Flash, listener.look)
    bus.subscribe(Flash, listener.duck)
    send(bus, Flash())
    assert listener.heard == ["look", "duck"]


def test_private_buses_do_not_hear_each_other():
    one, other, listener = EventBus(), EventBus(), Listener()
    one.subscribe(Flash, listener.look)
    other.subscribe(Flash, listener.duck)
    send(other, Flash())
    assert listener.heard == ["duck"]


def test_closing_drops_subscribers_observers_and_waiting_events():
    bus, heard = EventBus(), []
    bus.subscribe(Flash, heard.append)
    bus.observe(heard.append)
    bus.emit(Thunder())
    bus.close()
    bus.subscribe(Thunder, heard.append)
    send(bus, Flash())
    assert heard == []


def test_closing_leaves_the_messengers_other_listeners_alone():
    messenger, listener = Messenger(), Listener()
    old, new = EventBus(messenger), EventBus(messenger)
    old.subscribe(Flash, listener.look)
    new.subscribe(Flash, listener.duck)
    old.close()
    send(new, Flash())
    assert listener.heard == ["duck"]


def test_a_messenger_that_outlives_a_closed_bus_keeps_no_listener_alive():
    messenger, listener = Messenger(), Listener()
    bus, alive = EventBus(messenger), weakref.ref(listener)
    bus.subscribe(Flash, listener.look)
    del listener
    bus.close()
    gc.collect()
    assert alive() is None
    assert messenger.isEmpty()


def test_a_handlers_failure_is_not_swallowed():
    bus = EventBus()
    bus.subscribe(Flash, lambda event: 1 / event.strength)
    with pytest.raises(ZeroDivisionError):
        send(bus, Flash(0))


def test_a_listener_cannot_rewrite_an_event_for_the_next():
    with pytest.raises(AttributeError):
        Flash(1).strength = 2


def test_an_event_is_one_record_and_a_batch_one_for_each_item():
    assert list(Flash(3).records()) == [{"strength": 3}]
    assert list(Drops("low", np.array([1, 2]), np.array([0.5, 1.5])).records()) == [
        {"cloud": "low", "x": 1, "size": 0.5},
        {"cloud": "low", "x": 2, "size": 1.5},
    ]


def test_a_bus_takes_its_subscriptions_to_another_messenger_in_their_order():
    bus, shared, heard = EventBus(), Messenger(), []
    for name in ("first", "second"):
        bus.subscribe(Thunder, lambda _, name=name: heard.append(name))
    shared.send(Thunder.name, [Thunder()])
    bus.move_to(shared)
    shared.send(Thunder.name, [Thunder()])
    bus.emit(Thunder())
    bus.drain()
    bus.close()
    shared.send(Thunder.name, [Thunder()])
    assert heard == ["first", "second"] * 2
