"""A leg as text, HTML and a data frame. `advisor.render` builds answers from the same parts."""
