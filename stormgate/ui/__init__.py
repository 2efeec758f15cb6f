"""The theme, the widgets and the canvas that they are painted on. It knows no mode."""
