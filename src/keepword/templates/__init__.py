"""The approved texts with which an official number can write outside the 24-hour window."""
