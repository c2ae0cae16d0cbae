"""A saved fault: its case, a report, and a script that shows it without the workbench."""
