"""What only macOS or Windows can answer, against stand-ins that are called through ctypes as theirs are."""

import ctypes
import os
import sys
from ctypes import CFUNCTYPE, c_char_p, c_uint64, c_void_p
from types import SimpleNamespace

import pytest

from stormgate.desktop import console
from stormgate.desktop.cocoa import Cocoa

# Too large for the int that ctypes assumes.
VIEW, WINDOW, SELECTORS = 0x6000_0000_1000, 0x6000_0000_2000, 0x7FFF_0000_0000
TITLED, FULLSCREEN = 0xF, 0x4000


class AppKit:
    def __init__(self):
        self.style, self.senders, self._names = TITLED, [], []
        self.sel_registerName = CFUNCTYPE(c_void_p, c_char_p)(self._register)
        self.objc_msgSend = CFUNCTYPE(c_uint64, c_void_p, c_void_p, c_void_p)(self._answer)

    def _register(self, name):
        self._names.append(name)
        return SELECTORS + len(self._names) - 1

    def _answer(self, receiver, selector, argument):
        message = receiver, self._names[selector - SELECTORS]
        if message == (WINDOW, b"toggleFullScreen:"):
            self.style ^= FULLSCREEN
            self.senders.append(argument)
        return {(VIEW, b"window"): WINDOW, (WINDOW, b"styleMask"): self.style}.get(message, 0)


def test_fullscreen_on_macos_is_that_of_the_green_button(monkeypatch, tmp_path):
    kit = AppKit()
    monkeypatch.setattr(ctypes, "CDLL", lambda _: kit)
    system = Cocoa(SimpleNamespace(get_display_width=lambda: 1440, get_display_height=lambda: 900))
    handle = SimpleNamespace(get_int_handle=lambda: VIEW)
    system.attach(SimpleNamespace(get_window_handle=lambda: handle), tmp_path)
    for wanted in (False, True, True, False):
        system.ask_for_fullscreen(wanted)
        assert (system.fullscreen, kit.style) == (wanted, TITLED | FULLSCREEN * wanted)
    assert kit.senders == [None, None]
    kit.style |= FULLSCREEN
    assert system.fullscreen


@pytest.mark.parametrize(("processes", "read"), [(1, False), (2, True)])
def test_nobody_reads_a_windows_console_that_closes_with_the_game(monkeypatch, processes, read):
    kernel = SimpleNamespace(GetConsoleProcessList=lambda ids, room: processes * (0 < room <= len(ids)))
    with monkeypatch.context() as patch, open(os.devnull, "w") as stream:  # noqa: PTH123
        patch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
        patch.setattr(os, "get_terminal_size", lambda _: os.terminal_size((80, 25)))
        patch.setattr(sys, "stderr", stream)
        patch.setattr(sys, "platform", "win32")
        found = console.has_reader()
    assert found == read
