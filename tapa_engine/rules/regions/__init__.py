"""Rules about islands, rooms, runs and other areas of one colour."""
