"""The shapes of the built-in models. `models/generate.py` writes them out."""
