"""What each rule does on an annotated corpus."""
