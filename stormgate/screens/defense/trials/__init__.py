"""What a Trial adds to the Defense screen, and the drawings that its menu shares."""
