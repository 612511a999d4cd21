"""What panels and questions are made of."""
