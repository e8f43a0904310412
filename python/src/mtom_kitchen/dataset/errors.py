class DatasetError(ValueError):
    """A dataset that cannot be read. The message names the place, the cause and the fix."""
