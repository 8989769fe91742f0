"""From what the user gives to open files: folders, archives, recordings and lists."""
