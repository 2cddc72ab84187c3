"""An answer as people see it: on a terminal, in a notebook, as a page, in Markdown or in a calendar."""
