"""One module for each dialog. Each has `show(app, ...)` and is loaded when first opened."""
