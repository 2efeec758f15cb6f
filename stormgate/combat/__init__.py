"""The combat core that every mode shares. It knows no mode, grid, currency or screen.

A mode fills a `World`, calls `tick.step` once a tick and reads the `Report`.
"""
