"""Trials: short, authored levels of Defense, each one file in `data/trials/`."""
