"""Makes an exhibit of a script on a Bastion."""

from stormgate.screens.gallery.bastion.cast import Cast
from stormgate.screens.gallery.curator import Curator

exhibit = Curator(Cast)
