"""Weather as HTML for notebooks: escaped, self-contained, and drawn in the page's own text colour."""

from advisor_tools.cards.leg import leg_html

__all__ = ["leg_html"]
