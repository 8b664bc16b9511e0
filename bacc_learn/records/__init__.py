"""Reading and auditing files of recorded coups."""
