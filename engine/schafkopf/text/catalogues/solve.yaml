# What the command `solve` prints for people.

points:
  en: "{who} is to move. The declaring side’s final points, when all play best with open cards:"
  de: "{who} ist an der Reihe. Die Augen der Spielerpartei am Ende, wenn alle mit offenen Karten am besten spielen:"
tricks:
  en: "{who} is to move. The declarer’s tricks in all, when all play best with open cards:"
  de: "{who} ist an der Reihe. Die Stiche des Spielmachers am Ende, wenn alle mit offenen Karten am besten spielen:"
