"""The parts that the HUDs of the modes share."""
