"""An answer as people see it: on a terminal, in Markdown, or in a calendar."""
