"""Questions on keeping track of a deal, and on what is likely."""
