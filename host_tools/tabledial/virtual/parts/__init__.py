"""The parts on a simulated board, each as its datasheet or its driver's source has it."""
