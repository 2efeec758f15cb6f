"""The Defense screen: its field, its panels and its input."""
