"""Bastion on screen."""
