"""The game itself: cards, the tableau, coups and the shoe. No display code."""
