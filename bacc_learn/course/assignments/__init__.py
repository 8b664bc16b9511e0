"""Setting homework, and marking it."""
