"""Fits the network that reads what a reply claims."""

from pathlib import Path

REPLIES = Path(__file__).with_name("replies")
