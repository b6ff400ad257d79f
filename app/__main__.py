"""`python -m clinic_solver` is the `clinic` command."""

from .cli import main

if __name__ == "__main__":
    main()
