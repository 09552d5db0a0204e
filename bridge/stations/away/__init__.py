"""The Away tab."""

from bridge.stations.away.tab import draw_deck

__all__ = ["draw_deck"]
