"""Pure functions from data to SVG, HTML or a matplotlib figure."""
