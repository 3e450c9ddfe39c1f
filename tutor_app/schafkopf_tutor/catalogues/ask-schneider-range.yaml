prompt:
  en: "You count your side’s points. In which range is nobody Schneider, neither you nor the defenders?"
  de: "Du zählst die Augen deiner Partei. In welchem Bereich ist niemand Schneider, weder ihr noch die Gegenspieler?"
range: {en: "{low} to {high}", de: "{low} bis {high}"}
low: {en: "The declaring side is out of Schneider with {low}.", de: "Die Spielerpartei ist mit {low} aus dem Schneider."}
high:
  en: "The defenders are out with {rest}, and that leaves your side {high}."
  de: "Den Gegenspielern reichen {rest}, und dann hat deine Partei {high}."
hint:
  en: "Each side needs about a quarter of the 120 points. What you lack, the defenders have."
  de: "Jede Partei braucht etwa ein Viertel der 120 Augen. Was euch fehlt, haben die Gegenspieler."
wrong-low:
  en: "Look at the lower end: how many points does the declaring side need?"
  de: "Schau auf die untere Grenze: Wie viele Augen braucht die Spielerpartei?"
wrong-high:
  en: "With {given} for you the defenders have {left}. How many do they need?"
  de: "Wenn ihr {given} habt, bleiben den Gegenspielern {left}. Wie viele brauchen sie?"

# For the author

no-schneider:
  en: "This needs a Schafkopf game that is won by points."
  de: "Dafür braucht es ein Schafkopf-Spiel, das nach Augen gewonnen wird."
