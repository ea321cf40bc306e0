"""The dialogue with a customer: engines propose, and the loop checks, confirms, acts and records."""
