"""English questions, taken apart and turned into statements by rules."""
