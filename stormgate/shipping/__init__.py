"""Makes the packaged builds, for `build_apps.py`. Neither the wheel nor the builds hold this package."""
