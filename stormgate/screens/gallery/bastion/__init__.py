"""The exhibits of Bastion."""
