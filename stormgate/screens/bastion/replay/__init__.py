"""The viewer of a Bastion's replay."""
