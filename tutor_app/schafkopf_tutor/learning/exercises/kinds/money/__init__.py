"""Questions on who has won a deal, and what is paid."""
