"""The final exam: a rehearsal for the pub, without any aid."""
