"""An unofficial referee, optimiser and prover for Clinic: Deluxe Edition."""
