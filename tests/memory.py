class Memory(dict):
    """A store that lives in a dictionary."""

    put, remove = dict.__setitem__, dict.pop

    def names(self, prefix):
        return [key for key in self if key.startswith(prefix)]
