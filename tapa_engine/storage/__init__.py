"""What a player stores: records, saved games, results, options and backups."""
