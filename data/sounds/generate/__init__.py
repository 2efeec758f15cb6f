"""Synthesises every built-in sound. Run `python -m data.sounds.generate [NAME ...]` in the checkout."""
