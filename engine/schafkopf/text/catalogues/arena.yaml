# What the command `arena` prints for people.

playing:
  en: "{player} against {rival}"
  de: "{player} gegen {rival}"
heading:
  en: "{player} against {rival}, {count:grouped} duplicate deals"
  de: "{player} gegen {rival}, {count:grouped} Verteilungen im Vergleich"
won:
  en: "Games won: {share} (equal players win {half:percent})"
  de: "Gewonnene Spiele: {share} (gleich Starke gewinnen {half:percent})"
gain:
  en: "Payout for each seat and deal, compared with {rival}: {gain}"
  de: "Gewinn je Platz und Verteilung, verglichen mit {rival}: {gain}"
errors:
  en: "± is one standard error."
  de: "± ist ein Standardfehler."

unknown-player:
  en: "There is no player “{name}”. Choose {known:or}."
  de: "Einen Spieler „{name}“ gibt es nicht. Wähle {known:or}."
bad-record:
  en: "Line {number}: {why}"
  de: "Zeile {number}: {why}"
cards-unknown:
  en: "The arena needs all hands, and this record leaves some unknown."
  de: "Die Arena braucht alle Blätter, aber dieses Protokoll nennt nicht alle."
no-game:
  en: "A contest of cards needs a game with two sides that is ready to be played."
  de: "Für einen Vergleich im Ausspielen braucht es ein spielbereites Spiel mit zwei Parteien."
too-few-records:
  en: "The arena needs at least two records."
  de: "Die Arena braucht mindestens zwei Protokolle."
