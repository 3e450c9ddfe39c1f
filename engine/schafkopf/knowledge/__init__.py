"""What a seat can deduce from its view."""
