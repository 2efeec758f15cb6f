"""The viewer for a replay of Defense."""
