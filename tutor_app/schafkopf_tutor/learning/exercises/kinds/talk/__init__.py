"""Questions on what is said and done before the play, and on Kontra."""
