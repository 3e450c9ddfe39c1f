"""What ``import schafkopf`` offers: plain strings in, and objects that draw themselves out."""
