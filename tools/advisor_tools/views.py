"""The views that Python, pandas and Jupyter ask of a value itself.

Renderers import values, and never the reverse. So a value names its view here, and the renderer is loaded
when that view is first asked for.
"""

from enum import Enum
from pkgutil import resolve_name


class View(Enum):
    FRAME = "advisor_tools.render.frame:frame"
    LEG_TEXT = "advisor_tools.render.summary:summarise"
    LEG_HTML = "advisor_tools.render.card:leg_html"
    ANSWER_HTML = "advisor.render.html:answer_html"

    def of(self, value: object) -> object:
        return resolve_name(self.value)(value)
