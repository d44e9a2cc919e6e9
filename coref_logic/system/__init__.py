"""What the operating system is asked for: files, spreadsheets, progress bars and downloads."""
