"""Reading and writing scenario files, and the bundled ones."""
