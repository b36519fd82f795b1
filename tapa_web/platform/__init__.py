"""The browser: its DOM, storage, clock, clipboard and worker."""
