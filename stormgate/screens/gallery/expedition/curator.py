"""Makes an exhibit of a script on an Expedition."""

from stormgate.screens.gallery.curator import Curator
from stormgate.screens.gallery.expedition.cast import Cast

exhibit = Curator(Cast)
