"""What a builder reads: pictures, the Wokwi diagram, the parts list and the tables."""
