"""Variables, bets, and the sources that answer questions about them."""
