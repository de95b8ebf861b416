"""What the staff's inbox reads. Every call blocks."""
