"""What an editor does with a deck: load it, deal it, import into it, proofread it."""
