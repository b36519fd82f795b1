"""All that the page knows, with no DOM: commands in, and a description of what to show out."""
