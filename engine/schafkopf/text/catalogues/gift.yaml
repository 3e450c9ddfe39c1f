# A ten or an ace thrown on the opponents' trick.

lost:
  en: "{who} holds the trick with {best}, so it goes to the opponents"
  de: "{who} liegt mit {best:dat} vorn, der Stich geht also an die Gegner"
blank:
  en: "{lost}. {card} hands them {points} points, and {cheap} would give them none."
  de: "{lost}. Mit {card:dat} schenkst du ihnen {points} Augen, mit {cheap:dat} keines."
dearer:
  en: "{lost}. {card} hands them {points} points, and {cheap} only {few}."
  de: "{lost}. Mit {card:dat} schenkst du ihnen {points} Augen, mit {cheap:dat} nur {few}."
