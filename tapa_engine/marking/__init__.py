"""The kinds of answer, one a file: how each is entered, shown and written. No DOM."""
