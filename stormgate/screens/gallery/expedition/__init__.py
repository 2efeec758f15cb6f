"""Expedition's pages of the gallery."""
