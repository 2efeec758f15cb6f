"""The title screen, and the menus that open over any screen."""
