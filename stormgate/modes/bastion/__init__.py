"""Bastion: a rampart of tetrominoes, under a sky that falls on the Gate."""
