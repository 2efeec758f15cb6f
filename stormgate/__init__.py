"""Storm Gate Defenders."""

__version__ = "0.1.0"
