"""The editor: its screen, its aids, and the drafts that it keeps."""
